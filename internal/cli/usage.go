package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"life/internal/words"
	"life/shell"
)

// summary says what life is, after its name.
const summary = "a shell for teaching Conway's Game of Life"

// calls are the ways to start life.
var calls = []struct{ arguments, effect string }{
	{"", "the prompt, or the commands piped in"},
	{"PATTERN", "the same, with a file or library name loaded"},
	{"SCRIPT ...", "run scripts and exit"},
	{"-c 'load glider; step 4'", "run these commands and exit"},
	{"COMMAND [ARGUMENT ...]", `run one command, such as "life help"`},
	{"--coords X,Y ... --rounds N", "print the cells N generations on, normalized"},
}

const exitStatuses = "0 all went well, 1 a check failed, 2 an error, 130 interrupted."

// Describe returns what life says about itself, if the options ask for that.
// inputs offers the files and library names that may be named as arguments.
func Describe(o Options, l words.Language, sh *shell.Shell, inputs func(typed string) []string) (page string, asked bool) {
	switch {
	case o.Help:
		return usage(l), true
	case o.Version:
		return versionLine(thisBuild()), true
	case o.Man:
		return manPage(thisBuild(), sh.ManReference()), true
	case o.Completion != "":
		return completionScript(o.Completion), true
	case o.Tab != nil:
		return o.Tab.answer(sh, inputs), true
	}
	return "", false
}

func usage(l words.Language) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%s\n\n%s\n", l.Declared("life is "+summary+"."), l.Declared("Usage:"))
	for _, call := range calls {
		fmt.Fprintf(&page, "  life %-27s %s\n", call.arguments, l.Declared(call.effect))
	}
	fmt.Fprintf(&page, "\n%s\n", l.Declared("Flags:"))
	for _, flag := range publicFlags() {
		form, effect := describeFlag(flag)
		fmt.Fprintf(&page, "  %-22s  %s\n", form, l.Declared(effect))
	}
	fmt.Fprintf(&page, "\n%s\n", l.Declared("Exit status: "+exitStatuses))
	return page.String()
}

// describeFlag stands in for pflag's own help, which puts [=true|false] after every switch.
func describeFlag(flag *pflag.Flag) (form, effect string) {
	form, effect = "--"+flag.Name, flag.Usage
	if flag.Shorthand != "" {
		form = "-" + flag.Shorthand + ", " + form
	}
	if value, rest, takesValue := strings.Cut(flag.Usage, "\t"); takesValue {
		form, effect = form+" "+value, rest
	}
	return form, effect
}
