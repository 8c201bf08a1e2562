package commands

import (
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
	"time"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/trait"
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
			fmt.Fprintln(c.Out, text.Printable(s.fillIn(strings.Join(shell.Args[string](c, "WORD"), " "))))
			return nil
		},
	}, {
		Name:     "repeat",
		Summary:  "Run the commands up to \"end\" N times",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Block},
		Examples: []string{"load blinker; repeat 2; step; show; end"},
		Syntax:   shell.Block,
		Params:   []shell.Param{{Name: "N", Type: countType}},
		Run:      s.repeat,
	}, {
		Name:     "source",
		Summary:  "Run a script in this shell",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Block},
		Help:     `".life" may be left off. "demo" is built in.`,
		Examples: []string{"source demo"},
		Params:   []shell.Param{{Name: "FILE", Type: fileType}},
		Run:      s.source,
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

func (s *session) source(c *shell.Call) error {
	name := shell.Arg[string](c, "FILE")
	file, err := s.files.Open(name, c.Script.Dir, lesson.Extension)
	if err == nil {
		return s.runFile(c.Context, file, files.Cancellable(c.Context, file))
	}
	if script := lesson.FindBuiltIn(name); script != nil && files.Absent(err) {
		return s.runBuiltIn(c.Context, script)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w%s", err, text.DidYouMean(name, s.files.Suggestions(name)))
	}
	return err
}

func (s *session) runBuiltIn(ctx context.Context, script *lesson.File) error {
	return s.shell.RunScript(ctx, script.Source, bytes.NewReader(script.Text))
}

// runFile runs a script, whose content is that of file, and closes the file.
func (s *session) runFile(ctx context.Context, file *os.File, content io.Reader) error {
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(s.running, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
		return fmt.Errorf("%s is already running: a script cannot source itself", text.Quote(file.Name()))
	}
	s.running = append(s.running, info)
	defer func() { s.running = s.running[:len(s.running)-1] }()
	return s.shell.RunScript(ctx, &shell.Script{Name: file.Name(), Dir: filepath.Dir(file.Name())}, content)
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
