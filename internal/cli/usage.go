package cli

import (
	"fmt"
	"strings"

	"life/shell"
)

// summary says what life is, after its name.
const summary = "a shell for teaching Conway's Game of Life"

// calls are the ways to start life.
var calls = []struct{ arguments, effect string }{
	{"", "the prompt, or the commands that are piped in"},
	{"PATTERN", "the same, after loading a file or library name"},
	{"SCRIPT ...", "run scripts and exit"},
	{"-c 'load glider; step 4'", "run these commands and exit"},
	{"COMMAND [ARGUMENT ...]", `run one command, such as "life help"`},
	{"--coords X,Y ... --rounds N", "print these cells N generations on, normalized"},
}

const exitStatuses = "0 all went well, 1 a check failed, 2 an error, 130 interrupted."

// Describe returns what life says about itself, if the options ask for that.
// inputs offers the files and library names that may be named as arguments.
func Describe(o Options, sh *shell.Shell, inputs func(typed string) []string) (page string, asked bool) {
	switch {
	case o.Help:
		return usage(), true
	case o.Version:
		return versionLine(thisBuild()), true
	case o.Man:
		return manPage(thisBuild(), sh.Reference()), true
	case o.Completion != "":
		return completionScript(o.Completion), true
	case o.Tab != nil:
		return o.Tab.answer(sh, inputs), true
	}
	return "", false
}

func usage() string {
	var page strings.Builder
	fmt.Fprintf(&page, "life is %s.\n\nUsage:\n", summary)
	for _, call := range calls {
		fmt.Fprintf(&page, "  life %-27s %s\n", call.arguments, call.effect)
	}
	flags := flagSet(new(Options), new(Golf), new(Tab))
	fmt.Fprintf(&page, "\nFlags:\n%s\nExit status: %s\n", flags.FlagUsagesWrapped(80), exitStatuses)
	return page.String()
}
