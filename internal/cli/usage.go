package cli

import "fmt"

const usage = `life is a shell for teaching Conway's Game of Life.

Usage:
  life                             the prompt, or the commands that are piped in
  life PATTERN                     the same, after loading a file or library name
  life SCRIPT ...                  run scripts and exit
  life -c 'load glider; step 4'    run these commands and exit
  life COMMAND [ARGUMENT ...]      run one command, such as "life help"
  life --coords X,Y ... --rounds N print these cells N generations on, normalized

Flags:
%s
Exit status: 0 all went well, 1 a check failed, 2 an error, 130 interrupted.
`

// Usage returns what --help prints.
func Usage() string {
	return fmt.Sprintf(usage, flagSet(new(Options), new(Golf)).FlagUsagesWrapped(80))
}
