# Tab completion of life for fish, from "life --completion fish".

function __life_candidates
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l program (string replace -r -- '^~' "$HOME" $words[1])
    set -l kept (string escape -n -- $words)
    command -q $program
    and $program --tab-kept="$kept " --tab-word="$word" 2>/dev/null </dev/null
end

complete -c life -f -a '(__life_candidates)'
# Variables are fish's own business.
complete -c life -F -n 'string match -q -- "*\$*" (commandline -ct)'
