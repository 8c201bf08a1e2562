package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"life/internal/cli"
	"life/internal/library"
	"life/internal/system/files"
	"life/internal/system/term"
	"life/internal/view/render"
	"life/internal/words"
	"life/shell"
)

const greeting = `Conway's Game of Life. New here? Type "tour" (five minutes) or "lesson".
Tab completes, "help" lists the commands, and Ctrl-D quits.`

// start does what the options say, and returns the exit status.
func (s *session) start(ctx context.Context, o cli.Options) (status int) {
	defer func() {
		err := s.stopRecording(s.files)
		s.shell.Report(err)
		status = max(status, shell.Status(err))
	}()
	batch, stop := s.terminal.Interruptible(ctx)
	prompt, err := s.runBatch(batch, o)
	stop()
	if ctx.Err() == nil {
		s.shell.Report(err)
	}
	if !prompt || errors.Is(err, shell.ErrQuit) {
		return s.shell.ExitStatus()
	}
	s.files.Root = "."
	s.greet()
	err = s.shell.Interact(ctx, s.console, "life", nil)
	if ctx.Err() == nil {
		s.shell.Report(err)
	}
	return shell.Status(err)
}

// runBatch runs all that comes before the prompt, and says whether that follows.
func (s *session) runBatch(ctx context.Context, o cli.Options) (prompt bool, err error) {
	if page, asked := cli.Describe(o, s.Language, s.shell, completeInput); asked {
		_, err := io.WriteString(s.program.Stdout, page)
		return false, err
	}
	if o.Golf != nil {
		return false, s.playGolf(ctx, *o.Golf)
	}
	if o.Mark {
		return false, s.serveMarker(ctx)
	}
	if o.Pupil {
		return false, s.servePupil(ctx)
	}
	if o.Check {
		return false, s.checkOnly(ctx, o)
	}
	inputs, err := s.openInputs(ctx, o.Files)
	if err != nil {
		return false, err
	}
	scripted := len(o.Lines)+len(o.Command) > 0 || slices.ContainsFunc(inputs, func(in input) bool { return in.script })
	typed := s.stdinIsTyped()
	s.stdinIsTaken = !scripted || o.Interactive
	prompt = s.stdinIsTaken && typed || o.Interactive && s.terminal.Keyboard() != nil

	if s.stdinIsTaken && term.IsHidden(fileOf(s.program.Stdin)) {
		s.remark(words.Of("label.note"))("%s", s.Language.Text("terminal.hidden"))
	}

	// The start-up script's settings apply to a pattern, but never to a script.
	if prompt && typed && !scripted {
		s.runStartUp(ctx)
	} else if prompt {
		defer s.runStartUp(context.WithoutCancel(ctx))
	}
	var steps []func() error
	for _, in := range inputs {
		steps = append(steps, func() error { return in.run(ctx) })
	}
	for _, line := range o.Lines {
		steps = append(steps, func() error { return s.runText(ctx, "-c", strings.NewReader(line)) })
	}
	if len(o.Command) > 0 {
		steps = append(steps, func() error { return s.runCommand(ctx, o.Command) })
	}
	if s.stdinIsTaken && !typed {
		steps = append(steps, func() error { return s.runPiped(ctx) })
	}
	for _, step := range steps {
		if err := step(); o.KeepGoing && ctx.Err() == nil && (shell.Status(err) == 1 || shell.Status(err) == 2) {
			s.shell.Report(err)
		} else if err != nil {
			return prompt && o.Interactive, err
		}
	}
	return prompt, nil
}

// runCommand runs "life COMMAND ...", where "life analyze glider" and "life lesson 1 --language de" are natural slips.
func (s *session) runCommand(ctx context.Context, args []string) error {
	err := s.shell.RunWords(ctx, args...)
	if i := slices.IndexFunc(args, cli.IsFlag); i > 0 && errors.Is(err, words.Sentence{ID: "shell.unknown_option"}) {
		return words.Of("call.flag_first", "flag", args[i], "command", args[0])
	}
	if len(args) > 1 && errors.Is(err, shell.ErrExtraWord) && filepath.Ext(args[1]) != ".life" {
		_, inLibrary := library.Find(args[1])
		if inLibrary || slices.Contains(s.files.Suggestions(args[1]), args[1]) {
			command := strings.Join(slices.Concat(args[:1], args[2:]), " ")
			return words.Of("call.load_first", "error", err, "pattern", shell.Quote(args[1]), "command", shell.Quote(command))
		}
	}
	return err
}

func (s *session) runText(ctx context.Context, name string, r io.Reader) error {
	s.files.Root = "."
	return s.shell.RunScript(ctx, &shell.Script{Name: name}, r)
}

func (s *session) runPiped(ctx context.Context) error {
	// Go collects each time the heap has doubled, which for a small world is every
	// thousand commands. These bytes count towards the heap, but are never touched.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	s.files.Root, s.console.Stdin = ".", files.Cancellable(ctx, s.program.Stdin)
	return s.shell.RunPiped(ctx, s.console, &shell.Script{Name: "stdin"})
}

// runStartUp runs the user's start-up script. A mistake in it is reported, and
// does not keep them from the prompt.
func (s *session) runStartUp(ctx context.Context) {
	file, err := os.Open(files.ConfigPath("startup.life"))
	if err != nil {
		return
	}
	ctx, stop := s.terminal.Interruptible(ctx)
	defer stop()
	s.shell.Report(s.runFile(ctx, file, file))
	if s.Now().Cells.Empty() {
		s.SetShown(s.Now())
	}
}

func (s *session) greet() {
	if !s.terminal.Attached() {
		return
	}
	greeting := s.Language.Declared(greeting)
	if now := s.Now(); s.Autoshow && s.Shown() != now {
		s.show(s.program.Stdout, render.Scene{State: now}, now.Frame(), strings.Count(greeting, "\n")+2)
	}
	fmt.Fprintln(s.program.Stdout, greeting)
}
