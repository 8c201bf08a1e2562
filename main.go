// Life is a shell for teaching Conway's Game of Life. See README.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"life/commands"
	"life/internal/term"
	"life/internal/text"
)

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

func main() {
	options, err := parseArguments(os.Args[1:], os.Stdout)
	switch {
	case errors.Is(err, pflag.ErrHelp):
		os.Exit(0)
	case err != nil:
		fmt.Fprintf(os.Stderr, "life: %s\n", text.Printable(err.Error()))
		os.Exit(2)
	}
	os.Exit(run(options))
}

// run restores the terminal however the shell ends, and returns the exit status.
func run(options commands.Options) int {
	terminal := term.Open(os.Stdin, os.Stdout)
	defer terminal.Close()
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for received := range signals {
			if received == os.Interrupt {
				terminal.Interrupt()
				continue
			}
			status := killed(128 + received.(syscall.Signal))
			cancel(status)
			// The command gets a moment to tidy up, and so does a stuck terminal.
			time.AfterFunc(time.Second, terminal.Close)
			time.AfterFunc(2*time.Second, func() { os.Exit(int(status)) })
		}
	}()

	status := commands.Run(ctx, terminal, options)
	if signalled, ok := errors.AsType[killed](context.Cause(ctx)); ok {
		return int(signalled)
	}
	return status
}

// killed is the exit status for a fatal signal.
type killed int

func (killed) Error() string { return "killed by a signal" }

// parseArguments returns pflag.ErrHelp once it has printed help or the version.
func parseArguments(args []string, stdout io.Writer) (commands.Options, error) {
	var o commands.Options
	flags := pflag.NewFlagSet("life", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetInterspersed(false)
	flags.SetOutput(io.Discard)
	flags.StringArrayVarP(&o.Lines, "command", "c", nil, "run these `COMMANDS`, after any files")
	flags.BoolVarP(&o.Interactive, "interactive", "i", false, "go on to the prompt afterwards")
	flags.BoolVar(&o.Echo, "echo", false, "print each command before it runs")
	flags.BoolVar(&o.KeepGoing, "keep-going", false, "carry on after an error")
	flags.BoolVar(&o.Safe, "safe", false, "write no file, start no program, read only near the script")
	flags.BoolVar(&o.Check, "check", false, "look for mistakes in the scripts, and run nothing")
	flags.StringVar(&o.Color, "color", "auto", "`WHEN` to use colour: auto, always or never")
	flags.Bool("coords", false, "the live cells follow, as X,Y words")
	rounds := flags.String("rounds", "1", "`N` generations for --coords")
	version := flags.Bool("version", false, "print the version")
	help := flags.BoolP("help", "h", false, "print this help")

	flags.BoolVar(&o.Mark, commands.MarkFlag, false, "")
	flags.Lookup(commands.MarkFlag).Hidden = true

	var coords []string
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
			return o, explainFlagError(err, flags)
		}
		switch args = slices.Concat(flags.Args(), args[end:]); {
		case len(args) == 0:
		case flags.Changed("coords"):
			coords, args = append(coords, strings.Fields(args[0])...), args[1:]
		case len(o.Files) == 0 && !o.Check && commands.IsCommand(args[0]):
			o.Command, args = args, nil
		default:
			o.Files, args = append(o.Files, args[0]), args[1:]
		}
	}

	switch {
	case *help:
		fmt.Fprintf(stdout, usage, flags.FlagUsagesWrapped(80))
		return o, pflag.ErrHelp
	case *version:
		fmt.Fprintln(stdout, "life", buildVersion())
		return o, pflag.ErrHelp
	case !slices.Contains([]string{"auto", "always", "never"}, o.Color):
		return o, fmt.Errorf("--color is auto, always or never, not %s", text.Quote(o.Color))
	case !flags.Changed("coords") && !flags.Changed("rounds"):
		return o, nil
	case len(o.Files)+len(o.Lines)+len(o.Command) > 0 || o.Interactive:
		return o, errors.New("--coords and --rounds go with no files, commands or prompt")
	}
	o.Golf = &commands.Golf{Coords: coords, Rounds: *rounds}
	return o, nil
}

func isNegativePoint(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && arg[1] >= '0' && arg[1] <= '9' && strings.Contains(arg, ",")
}

func explainFlagError(err error, flags *pflag.FlagSet) error {
	hint := ""
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		flags.VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		hint = text.DidYouMean("--"+unknown.GetSpecifiedName(), names)
	}
	if hint == "" {
		hint = `; "life --help" lists the flags`
	}
	return fmt.Errorf("%w%s", err, hint)
}

// buildVersion is the tag or commit that the Go tools recorded, if they did.
func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
