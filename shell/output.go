package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/fatih/color"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/words"
)

// A stickyWriter remembers its first error, so that commands need not check.
type stickyWriter struct {
	w   io.Writer
	err error
}

func (s *stickyWriter) Write(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.w.Write(p)
	}
	return n, s.err
}

// Report prints an error on standard error, and counts it towards ExitStatus.
func (s *Shell) Report(err error) {
	s.worstStatus = max(s.worstStatus, Status(err))
	s.printError(err, s.config.Name+": ")
}

// ExitStatus returns the worst Status of the errors reported so far.
func (s *Shell) ExitStatus() int { return s.worstStatus }

func (s *Shell) language() words.Language {
	if s.config.Language == nil {
		return words.English
	}
	return words.Language(s.config.Language())
}

// printTypedError prints the error, if any, of a line that a person has typed.
func (s *Shell) printTypedError(err error) {
	if errors.Is(err, words.Sentence{ID: "shell.proved"}) { // nothing has gone wrong
		s.printError(err, s.language().Text("label.result")+" ")
	} else if Status(err) != 0 {
		s.printError(err, s.language().Text("label.error")+" ")
	}
}

// printError starts with the error's place, or without one with the given label.
func (s *Shell) printError(err error, label string) {
	if Status(err) == 0 {
		return
	}
	if located, ok := errors.AsType[*Error](err); ok && located.Script.Name != "" {
		// Where a built-in script was interrupted is of no use to anybody.
		err = located.Err
		if !located.Script.BuiltIn || !errors.Is(err, context.Canceled) {
			label = place(located.Script, located.Line)
		}
	}
	message := s.language().Explain(err)
	if errors.Is(err, context.Canceled) {
		message = strings.Replace(message, context.Canceled.Error(), s.language().Text("shell.interrupted"), 1)
	}
	s.complain(color.FgRed, label, message)
}

// complain writes a message on standard error. A terminal would break a long
// line in mid-word, so there it is wrapped; for programs it stays one line.
func (s *Shell) complain(attribute color.Attribute, label, message string) {
	label = text.Printable(label)
	lines := strings.Split(label+text.Printable(message), "\n")
	if file, ok := s.stderr.(*os.File); ok && s.config.Size != nil && term.IsTerminal(file) {
		columns, _ := s.size()
		for i, line := range lines {
			if text.Width(line) > columns {
				lines[i] = strings.Join(text.Wrap(line, columns-1), "\n")
			}
		}
	}
	whole := strings.Join(lines, "\n")
	if rest, intact := strings.CutPrefix(whole, label); intact {
		whole = tint(s.config.ColorStderr, attribute, label) + rest
	}
	fmt.Fprintln(s.stderr, whole)
}

// Capture runs a line as if it were typed at the prompt. It returns all that
// the line printed, error included, without colour.
func (s *Shell) Capture(ctx context.Context, line string) (string, error) {
	var captured limitedBuffer
	config, out, stderr := s.config, s.out, s.stderr
	defer func() { s.config, s.out, s.stderr = config, out, stderr }()
	s.config.ColorStdout, s.config.ColorStderr = false, false
	s.out, s.stderr = &stickyWriter{w: &captured}, &captured
	err := s.RunScript(ctx, &Script{Interactive: true}, strings.NewReader(line))
	s.printTypedError(err)
	return captured.String(), err
}

// A limitedBuffer keeps far more than a screen shows, and drops the rest.
type limitedBuffer struct{ strings.Builder }

func (b *limitedBuffer) Write(p []byte) (int, error) {
	b.Builder.Write(p[:min(len(p), max(1<<20-b.Len(), 0))])
	return len(p), nil
}

// paint colours text that is bound for standard output.
func (s *Shell) paint(attribute color.Attribute, str string) string {
	return tint(s.config.ColorStdout, attribute, str)
}

func tint(enabled bool, attribute color.Attribute, str string) string {
	if !enabled {
		return str
	}
	c := color.New(attribute)
	c.EnableColor()
	return c.Sprint(str)
}
