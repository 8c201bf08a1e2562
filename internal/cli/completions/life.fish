# Tab completion of life for fish, from "life --completion fish".

function __life_candidates
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    # Variables are fish's own business.
    if string match -q -- '*$*' "$word"
        __fish_complete_path "$word"
        return
    end
    set -l program (string replace -r -- '^~' "$HOME" $words[1])
    set -l kept (string escape -n -- $words)
    command -q $program
    and $program --tab-kept="$kept " --tab-word="$word" 2>/dev/null </dev/null
end

complete -c life -f -a '(__life_candidates)'
