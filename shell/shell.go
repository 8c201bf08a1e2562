// Package shell is a small line language: words, blocks, typed arguments, help,
// completion, scripts and a readline prompt. It knows nothing about Life; a
// table of commands gives it its meaning.
package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"

	"life/internal/text"
)

// Config describes a Shell. Only Groups, Stdout and Stderr are needed.
type Config struct {
	Name   string // of the program, for the prompt and for errors that have no place
	Groups []Group
	Topics []Topic
	// FirstSteps is shown at the end of the help's overview.
	FirstSteps string

	Stdout, Stderr io.Writer
	// ColorStdout and ColorStderr allow colour on each stream.
	ColorStdout, ColorStderr bool
	// Size returns the columns and rows of the screen; nil means there is none.
	Size func() (columns, rows int)

	Echo      bool // print each command before it runs
	KeepGoing bool // report an error in a script, and carry on
	Safe      bool // refuse Unsafe commands

	// Hint may explain a line that starts with no known command.
	Hint func(line string) string
}

// A Shell runs commands. It is not safe for concurrent use.
type Shell struct {
	config      Config
	commands    map[string]*Command // by name and by alias
	out         *stickyWriter
	stderr      io.Writer
	depth       int
	worstStatus int
}

// New returns a Shell with the given commands.
func New(config Config) *Shell {
	s := &Shell{
		config:   config,
		commands: map[string]*Command{},
		out:      &stickyWriter{w: config.Stdout},
		stderr:   config.Stderr,
	}
	for _, group := range config.Groups {
		for i := range group.Commands {
			command := &group.Commands[i]
			for _, name := range append([]string{command.Name}, command.Aliases...) {
				if s.commands[name] != nil {
					panic("shell: two commands are called " + name)
				}
				s.commands[name] = command
			}
		}
	}
	return s
}

func (s *Shell) lookup(name string) *Command { return s.commands[strings.ToLower(name)] }

func (s *Shell) syntax(name string) Syntax {
	if command := s.lookup(name); command != nil {
		return command.Syntax
	}
	return Plain
}

// Knows reports whether name is a command or an alias.
func (s *Shell) Knows(name string) bool { return s.lookup(name) != nil }

// Names returns the names of the commands, in the order of the help.
func (s *Shell) Names() []string {
	var names []string
	for _, group := range s.config.Groups {
		for _, command := range group.Commands {
			names = append(names, command.Name)
		}
	}
	return names
}

// RunScript runs the commands in r, each as soon as it has been read.
func (s *Shell) RunScript(ctx context.Context, script *Script, r io.Reader) error {
	p := s.newParser(script, r)
	for {
		st, err := p.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = s.run(ctx, &st)
		}
		if p.broken || !s.carryOn(script, err) {
			return err
		}
	}
}

// RunBlock runs statements, such as the Body of a block, in order.
func (s *Shell) RunBlock(ctx context.Context, body []Statement) error {
	for i := range body {
		if err := s.run(ctx, &body[i]); !s.carryOn(body[i].Script, err) {
			return err
		}
	}
	return nil
}

// RunWords runs one command whose words are already split, as a program's
// arguments are.
func (s *Shell) RunWords(ctx context.Context, words ...string) error {
	st := Statement{Script: &Script{}, Text: strings.Join(words, " ")}
	switch s.syntax(words[0]) {
	case Plain, Literal:
		for _, w := range words {
			st.words = append(st.words, word{text: w})
		}
		return s.run(ctx, &st)
	default:
		return s.RunScript(ctx, st.Script, strings.NewReader(st.Text))
	}
}

// carryOn reports whether a script goes on after a command's result.
func (s *Shell) carryOn(script *Script, err error) bool {
	if err == nil {
		return true
	}
	if !s.config.KeepGoing || script.Interactive || s.out.err != nil || errors.Is(err, ErrQuit) || errors.Is(err, context.Canceled) {
		return false
	}
	s.Report(err)
	return true
}

// run is the one path by which any command is run.
func (s *Shell) run(ctx context.Context, st *Statement) error {
	if err := ctx.Err(); err != nil {
		return st.locate(err)
	}
	if s.config.Echo && !st.Script.Interactive {
		fmt.Fprintln(s.out, s.paint(color.Faint, "> "+text.Printable(st.Text)))
	}
	c, err := s.bind(st)
	switch {
	case errors.Is(err, errWantsHelp):
		err = s.Help(s.out, c.name())
	case err != nil:
	case s.config.Safe && (c.command.Unsafe || c.sub.Unsafe):
		err = fmt.Errorf("%s starts programs, which --safe forbids", c.name())
	case s.depth >= 2*maxNesting:
		err = fmt.Errorf("blocks and scripts together nest at most %d deep", 2*maxNesting)
	default:
		c.Context, c.Out = ctx, s.out
		err = s.call(c)
	}
	if s.out.err != nil {
		err = fmt.Errorf("cannot write the output: %w", s.out.err)
	}
	return st.locate(err)
}

func (s *Shell) call(c *Call) (err error) {
	s.depth++
	defer func() {
		s.depth--
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%s has hit a bug in %s itself: %v", c.name(), s.config.Name, fault)
		}
	}()
	return c.sub.Run(c)
}
