package commands

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

func (s *session) scriptCommands() []shell.Command {
	return []shell.Command{{
		Name:     "echo",
		Summary:  "Print words, with {generation} and {population} filled in",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
		Examples: []string{"echo there are {population} cells in generation {generation}"},
		Syntax:   shell.Literal,
		Params:   []shell.Param{{Name: "WORD", Optional: true, Repeat: true}},
		Run: func(c *shell.Call) error {
			fmt.Fprintln(c.Out, text.Printable(strings.Join(shell.Args[string](c, "WORD"), " ")))
			return nil
		},
	}, {
		Name:     "repeat",
		Summary:  "Run the commands up to \"end\" N times",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Block, Statements: repeated},
		Examples: []string{"load blinker; repeat 2; step; show; end"},
		Syntax:   shell.Block,
		Params:   []shell.Param{{Name: "N", Type: countType}},
		Run:      s.repeat,
	}, {
		Name:     "source",
		Summary:  "Run a script in this shell",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Block, Sources: "FILE", Statements: s.sourced},
		Help:     `".life" may be left off. "demo" is built in.`,
		Examples: []string{"source demo"},
		Params:   []shell.Param{{Name: "FILE", Type: fileType}},
		Run: func(c *shell.Call) error {
			return s.source(c, func(script *shell.Script, r io.Reader) error { return s.shell.RunScript(c.Context, script, r) })
		},
	}, {
		Name:     "pause",
		Summary:  "Wait for Enter, if there is a terminal",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Pause, Recorded: true},
		Examples: []string{"pause"},
		Run:      s.pause,
	}, {
		Name:     "sleep",
		Summary:  "Wait for a time, if there is a terminal",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Sleep, Recorded: true},
		Help:     "A bare number is milliseconds.",
		Examples: []string{"sleep 1.5s"},
		Params:   []shell.Param{{Name: "TIME", Type: shell.Duration(24 * time.Hour)}},
		Run:      func(c *shell.Call) error { return s.wait(c, shell.Arg[time.Duration](c, "TIME")) },
	}}
}

func (s *session) repeat(c *shell.Call) error {
	if len(c.Body) == 0 {
		return nil
	}
	for range shell.Arg[int64](c, "N") {
		if err := s.shell.RunBlock(c.Context, c.Body); err != nil {
			return err
		}
	}
	return nil
}

func repeated(c *shell.Call) iter.Seq2[*shell.Statement, error] {
	return func(yield func(*shell.Statement, error) bool) {
		for n := shell.Arg[int64](c, "N"); n > 0 && len(c.Body) > 0; n-- {
			for i := range c.Body {
				if !yield(&c.Body[i], nil) {
					return
				}
			}
		}
	}
}

func (s *session) sourced(c *shell.Call) iter.Seq2[*shell.Statement, error] {
	return func(yield func(*shell.Statement, error) bool) {
		err := s.source(c, func(script *shell.Script, r io.Reader) error {
			statements, err := s.shell.Parse(script, r)
			for i := range statements {
				if !yield(&statements[i], nil) {
					return nil
				}
			}
			return err
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

// source opens the script that a call names, and has run go through it.
func (s *session) source(c *shell.Call, run func(*shell.Script, io.Reader) error) error {
	name := shell.Arg[string](c, "FILE")
	file, err := s.access(c).Open(name, c.Script.Dir, lesson.Extension)
	if err == nil {
		return s.whileRunning(file, func(script *shell.Script) error { return run(script, files.Cancellable(c.Context, file)) })
	}
	if script := lesson.FindBuiltIn(s.Language, name); script != nil && files.Absent(err) {
		return run(script.Source, bytes.NewReader(script.Text))
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w%w", err, words.DidYouMean(name, s.files.Suggestions(name)))
	}
	return err
}

func (s *session) runBuiltIn(ctx context.Context, script *lesson.File) error {
	return s.shell.RunScript(ctx, script.Source, bytes.NewReader(script.Text))
}

// runFile runs a script, whose content is that of file, and closes the file.
func (s *session) runFile(ctx context.Context, file *os.File, content io.Reader) error {
	return s.whileRunning(file, func(script *shell.Script) error { return s.shell.RunScript(ctx, script, content) })
}

// whileRunning refuses a script that is running already, and closes its file after run.
func (s *session) whileRunning(file *os.File, run func(*shell.Script) error) error {
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(s.running, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
		return words.Of("script.itself", "name", text.Quote(file.Name()))
	}
	s.running = append(s.running, info)
	defer func() { s.running = s.running[:len(s.running)-1] }()
	return run(&shell.Script{Name: file.Name(), Dir: filepath.Dir(file.Name())})
}

func (s *session) pause(c *shell.Call) error {
	if !s.canAsk() || s.console.Piped {
		return nil
	}
	_, err := s.ask(c, "Press Enter to go on. ")
	if errors.Is(err, io.EOF) {
		return context.Canceled
	}
	return err
}
