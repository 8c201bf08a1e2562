package commands

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"life/internal/cli"
	"life/internal/files"
	"life/internal/formats"
	"life/internal/render"
	"life/internal/text"
	"life/scripts"
	"life/shell"
)

const greeting = `Conway's Game of Life. New here? Type "tour" (five minutes) or "lesson".
Tab completes, "help" lists the commands, and Ctrl-D quits.`

// start does what the options say, and returns the exit status.
func (s *session) start(ctx context.Context, o cli.Options) (status int) {
	defer func() {
		err := s.stopRecording()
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
	if err = s.shell.Interact(ctx, s.console, "life", nil); ctx.Err() == nil {
		s.shell.Report(err)
	}
	return shell.Status(err)
}

func (s *session) close() {
	if stepper, ok := s.world.Stepper.(io.Closer); ok {
		_ = stepper.Close() // the program is ending; there is nothing left to do about it
	}
}

// runBatch runs all that comes before the prompt, and says whether that follows.
func (s *session) runBatch(ctx context.Context, o cli.Options) (prompt bool, err error) {
	if page, asked := cli.Describe(o, s.shell, completeInput); asked {
		_, err := io.WriteString(s.program.Stdout, page)
		return false, err
	}
	if o.Golf != nil {
		return false, s.playGolf(ctx, *o.Golf)
	}
	if o.Mark {
		return false, s.serveMarker(ctx)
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
		steps = append(steps, func() error { return s.shell.RunWords(ctx, o.Command...) })
	}
	if s.stdinIsTaken && !typed {
		steps = append(steps, func() error { return s.runPiped(ctx) })
	}
	for _, step := range steps {
		if err := step(); o.KeepGoing && (shell.Status(err) == 1 || shell.Status(err) == 2) {
			s.shell.Report(err)
		} else if err != nil {
			return prompt && o.Interactive, err
		}
	}
	return prompt, nil
}

func (s *session) runText(ctx context.Context, name string, r io.Reader) error {
	s.files.Root = "."
	return s.shell.RunScript(ctx, &shell.Script{Name: name}, r)
}

func (s *session) runPiped(ctx context.Context) error {
	s.files.Root, s.console.Stdin = ".", files.Cancellable(ctx, s.program.Stdin)
	return s.shell.RunPiped(ctx, s.console, &shell.Script{Name: "stdin"})
}

// An input is a file named on the command line.
type input struct {
	script bool
	run    func(context.Context) error
}

// completeInput offers what openInput takes. The library would bury the files
// and commands, so it waits for a first letter.
func completeInput(typed string) []string {
	names := builtInScripts()
	if typed == "" {
		return append(names, files.Siblings(typed)...)
	}
	return append(names, completePattern(typed)...)
}

func builtInScripts() []string {
	names, _ := fs.Glob(scripts.Files, "*"+scriptExtension) // the pattern is valid
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, scriptExtension)
	}
	return names
}

// openInputs looks at every file first, so that a mistyped name runs nothing.
func (s *session) openInputs(ctx context.Context, names []string) ([]input, error) {
	inputs := make([]input, len(names))
	for i, name := range names {
		var err error
		if inputs[i], err = s.openInput(ctx, name); err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

func (s *session) openInput(ctx context.Context, name string) (input, error) {
	// The user has named this file, so safe mode does not confine it.
	trusted := finder{session: s, ctx: ctx, notef: s.remark("note:"), warnf: s.remark("warning:")}
	if name == "-" {
		return s.openStdin(trusted), nil
	}
	file, err := trusted.open(name)
	if files.Absent(err) {
		if script, scriptErr := trusted.access.Open(name+scriptExtension, ""); scriptErr == nil {
			file, err = script, nil
		}
	}
	if files.Absent(err) {
		if script, ok := builtInScript(name); ok {
			return input{script: true, run: func(ctx context.Context) error {
				return s.shell.RunScript(ctx, &shell.Script{Name: name, BuiltIn: true}, script)
			}}, nil
		}
		pattern, err := trusted.fromLibrary(name, err, s.shell.Names()...)
		if err != nil && s.shell.Knows(name) {
			err = fmt.Errorf("%s is a command, not a file; after a file, commands go in -c '%[1]s ...'", name)
		}
		return input{run: func(context.Context) error { return s.install(pattern, "") }}, err
	}
	if err != nil {
		return input{}, err
	}
	content, head := peek(ctx, file)
	// Only its name can tell that an empty file was meant to be a pattern.
	_, namedAsPattern := formats.TargetFor(file.Name())
	if formats.LooksLikePattern(head) || namedAsPattern && len(bytes.TrimSpace(head)) == 0 {
		return input{run: func(context.Context) error {
			pattern, err := trusted.read(content, sourceOf(file))
			if err != nil {
				return err
			}
			return s.install(pattern, file.Name())
		}}, nil
	}
	return input{script: true, run: func(ctx context.Context) error {
		s.files.Root = filepath.Dir(file.Name())
		return s.runFile(ctx, file, content)
	}}, nil
}

// openStdin is openInput for the name "-".
func (s *session) openStdin(trusted finder) input {
	content, head := peek(trusted.ctx, s.program.Stdin)
	if !formats.LooksLikePattern(head) {
		return input{script: true, run: func(ctx context.Context) error { return s.runText(ctx, "stdin", content) }}
	}
	return input{run: func(context.Context) error {
		pattern, err := trusted.read(content, formats.Source{Name: "stdin"})
		if err != nil {
			return err
		}
		return s.install(pattern, "")
	}}
}

// peek returns a reader of all of r, and enough of its start to tell what it is.
func peek(ctx context.Context, r io.Reader) (content io.Reader, head []byte) {
	buffered := bufio.NewReaderSize(files.Cancellable(ctx, r), 1<<16)
	head, _ = buffered.Peek(buffered.Size()) // an error comes again with the reading
	return buffered, head
}

// remark returns a printer of notes or warnings that come from no command.
func (s *session) remark(label string) func(format string, args ...any) {
	return func(format string, args ...any) {
		fmt.Fprintln(s.program.Stderr, label, text.Printable(fmt.Sprintf(format, args...)))
	}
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
	if s.world.Now().Cells.Empty() {
		s.shown = s.world.Now()
	}
}

func (s *session) greet() {
	if !s.terminal.Attached() {
		return
	}
	if now := s.world.Now(); s.autoshow && s.shown != now {
		s.show(s.program.Stdout, render.Scene{State: now}, now.Frame(), strings.Count(greeting, "\n")+2)
	}
	fmt.Fprintln(s.program.Stdout, greeting)
}
