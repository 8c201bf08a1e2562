#compdef life
# Tab completion of life for zsh, from "life --completion zsh".

_life() {
	# Variables are zsh's own business.
	if [[ $PREFIX == *\$* ]]; then
		_files
		return
	fi
	compset -P '*[/=]'
	local program=${(Q)words[1]} kept="${words[1,CURRENT-1]} $QIPREFIX$IPREFIX"
	local -a candidates
	candidates=(${(f)"$(${program/#\~/$HOME} --tab-kept="$kept" --tab-word="$PREFIX" 2>/dev/null </dev/null)"})
	compadd -S '' -- ${(M)candidates:#*/}
	compadd -- ${candidates:#*/}
	(( $#candidates ))
}

# From fpath this file is the body of _life; otherwise it is being sourced.
if [[ $funcstack[1] == _life ]]; then
	_life "$@"
else
	compdef _life life
fi
