// Package cli is life's command line: its flags, and all that is derived from
// them for the operating system's shell.
package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"life/internal/system/text"
	"life/internal/words"
)

// MarkFlag starts the process that marks one answer for grade. It is hidden, and
// no promise to users.
const MarkFlag = "mark-answer"

// PupilFlag starts the process in which one pupil of serve works. It is hidden too.
const PupilFlag = "pupil-process"

// Options is what the command line asks for.
type Options struct {
	Files   []string // scripts, pattern files and library names, in order
	Lines   []string // commands to run after the Files
	Command []string // the words of one command, to run last

	Interactive bool   // go on to the prompt afterwards
	Echo        bool   // print each command before it runs
	KeepGoing   bool   // carry on after an error
	Safe        bool   // write no file, start no program, read only near the script
	Color       string // auto, always or never
	Language    string // a folder of the catalogue, or "" for the default

	// Each of these is done in place of running commands.
	Golf       *Golf
	Tab        *Tab
	Completion string // print the completion script for this shell
	Man        bool
	Check      bool // look for mistakes in the Files and Lines
	Mark       bool // see MarkFlag
	Pupil      bool // see PupilFlag
	Help       bool
	Version    bool
}

// Golf is the code-golf contest's call, with its words as they were typed.
type Golf struct {
	Coords []string // x,y words
	Rounds string
}

// choices are the values of the flags that take only certain ones.
var choices = map[string][]string{
	"color":      {"auto", "always", "never"},
	"completion": {"bash", "zsh", "fish"},
	"language":   words.Names(),
}

// flagSet declares the flags, for parsing, help, completion and the man page. The
// description of one that takes a value starts with the value's name and a tab.
func flagSet(o *Options, golf *Golf, tab *Tab) *pflag.FlagSet {
	flags := pflag.NewFlagSet("life", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetInterspersed(false)
	flags.SetOutput(io.Discard)
	flags.StringArrayVarP(&o.Lines, "command", "c", nil, "COMMANDS\trun these commands, after any files")
	flags.BoolVarP(&o.Interactive, "interactive", "i", false, "go on to the prompt afterwards")
	flags.BoolVar(&o.Echo, "echo", false, "print each command before it runs")
	flags.BoolVar(&o.KeepGoing, "keep-going", false, "carry on after an error")
	flags.BoolVar(&o.Safe, "safe", false, "write no file, start no program, read only nearby")
	flags.BoolVar(&o.Check, "check", false, "look for mistakes in the scripts, and run nothing")
	flags.StringVar(&o.Color, "color", "auto", "WHEN\t"+text.List(choices["color"], "or")+"; auto colours a terminal")
	flags.StringVar(&o.Language, "language", "", "NAME\tthe language, such as de; on a terminal, the system's")
	flags.Bool("coords", false, "the live cells follow, as X,Y words")
	flags.StringVar(&golf.Rounds, "rounds", "1", "N\tgenerations for --coords; 1 by default")
	flags.StringVar(&o.Completion, "completion", "", "SHELL\tprint Tab completion for "+text.List(choices["completion"], "or"))
	flags.BoolVar(&o.Man, "man", false, "print the man page")
	flags.BoolVar(&o.Version, "version", false, "print the version")
	flags.BoolVarP(&o.Help, "help", "h", false, "print this help")

	// Flags with no description are those with which life is called by itself.
	flags.BoolVar(&o.Mark, MarkFlag, false, "")
	flags.BoolVar(&o.Pupil, PupilFlag, false, "")
	flags.StringVar(&tab.Kept, "tab-kept", "", "")
	flags.StringVar(&tab.Word, "tab-word", "", "")
	flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = flag.Usage == "" })
	return flags
}

// publicFlags returns the flags that users are told of, in the order of the help.
func publicFlags() []*pflag.Flag {
	var public []*pflag.Flag
	flagSet(new(Options), new(Golf), new(Tab)).VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			public = append(public, flag)
		}
	})
	return public
}

func flagNames() []string {
	var names []string
	for _, flag := range publicFlags() {
		names = append(names, "--"+flag.Name)
	}
	return names
}

// IsFlag reports whether an argument is one of the long flags, with or without its value.
func IsFlag(arg string) bool {
	name, _, _ := strings.Cut(arg, "=")
	return slices.Contains(flagNames(), name)
}

// Parse reads the arguments that follow the program's name.
func Parse(args []string, isCommand func(word string) bool) (Options, error) {
	var o Options
	var golf Golf
	var tab Tab
	flags := flagSet(&o, &golf, &tab)
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--coords=") }); i >= 0 && strings.HasPrefix(args[0], "-") {
		args = slices.Concat(args[:i], strings.SplitN(args[i], "=", 2), args[i+1:])
	}
	for len(args) > 0 {
		// The flag parser would take a negative coordinate for a flag.
		end := slices.IndexFunc(args, isNegativePoint)
		if end < 0 {
			end = len(args)
		}
		if err := flags.Parse(args[:end]); err != nil {
			return o, explainFlagError(err)
		}
		args = slices.Concat(flags.Args(), args[end:])
		switch {
		case len(args) == 0:
		case flags.Changed("coords"):
			golf.Coords, args = append(golf.Coords, strings.Fields(args[0])...), args[1:]
		case len(o.Files) == 0 && !o.Check && isCommand(args[0]):
			o.Command, args = args, nil
		default:
			o.Files, args = append(o.Files, args[0]), args[1:]
		}
	}

	if flags.Changed("tab-kept") {
		o.Tab = &tab
	}
	if flags.Changed("coords") || flags.Changed("rounds") {
		o.Golf = &golf
	}
	if o.Help || o.Version {
		return o, nil
	}
	return o, validate(o, flags)
}

func validate(o Options, flags *pflag.FlagSet) error {
	for _, name := range slices.Sorted(maps.Keys(choices)) {
		if flag := flags.Lookup(name); flag.Changed && !slices.Contains(choices[name], flag.Value.String()) {
			return words.Of("call.choice", "flag", name, "choices", words.Or(choices[name]), "word", text.Quote(flag.Value.String()))
		}
	}
	runs := len(o.Files)+len(o.Lines)+len(o.Command) > 0 || o.Interactive || o.Check
	switch {
	case o.Golf != nil && runs:
		return words.Of("call.coords_alone")
	case (o.Man || o.Completion != "") && (runs || flags.NFlag() > 1):
		return words.Of("call.man_alone")
	}
	return nil
}

func isNegativePoint(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && arg[1] >= '0' && arg[1] <= '9' && strings.Contains(arg, ",")
}

type missingValue struct {
	words.Sentence
	flag string
}

func explainFlagError(err error) error {
	var hint words.Sentence
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name, letters := unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames()
		err, hint = words.Of("call.unknown_flag", "name", name, "letters", letters), words.DidYouMean("--"+name, flagNames())
	} else if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = missingValue{words.Of("call.needs_value", "name", bare.GetSpecifiedName(), "letters", bare.GetSpecifiedShortnames()), bare.GetFlag().Name}
	}
	if hint.ID == "" {
		hint = words.Of("call.try_help")
	}
	return fmt.Errorf("%w%w", err, hint)
}
