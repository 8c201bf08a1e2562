# Tab completion of life for bash, from "life --completion bash".
# shellcheck shell=bash

_life() {
	local line=${COMP_LINE:0:COMP_POINT} candidate plain=yes
	COMPREPLY=()
	# Variables and redirections are bash's own business.
	if [[ $2 == *\$* || $3 == *[\<\>] ]]; then
		compopt -o bashdefault -o default 2>/dev/null
		return
	fi
	while IFS= read -r candidate; do
		COMPREPLY+=("${candidate%/}") # bash puts it back, outside any quotes
		[[ $candidate == *[^[:alnum:]._:=-]* ]] && plain=
	done < <("${1/#\~/$HOME}" --tab-kept="${line%"$2"}" --tab-word="$2" 2>/dev/null </dev/null)
	# As file names they are quoted, but a command would be taken for a folder of its name.
	if [[ $plain ]]; then
		compopt +o filenames 2>/dev/null
	fi
}

complete -o filenames -F _life life
