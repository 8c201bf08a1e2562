// Package shell is a small line language: words, blocks, typed arguments, help,
// completion, scripts and a readline prompt. It knows nothing about Life; a
// table of commands gives it its meaning.
package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"runtime"
	"strings"

	"github.com/fatih/color"

	"life/internal/system/text"
)

// Config describes a Shell. Only Groups, Stdout and Stderr are needed.
type Config struct {
	Name   string // of the program, for errors that have no place
	Groups []Group
	Topics []Topic
	// Basics names the commands that the help's overview leads with.
	Basics []string
	// FirstSteps is shown at the end of the help's overview.
	FirstSteps string

	Stdout, Stderr io.Writer
	// ColorStdout and ColorStderr allow colour on each stream.
	ColorStdout, ColorStderr bool
	// Size returns the columns and rows of the screen; nil means there is none.
	Size func() (columns, rows int)

	Echo      bool // print each command before it runs
	KeepGoing bool // report an error in a script, and carry on

	// MayStartPrograms, if set, can refuse each command that StartsPrograms.
	MayStartPrograms func(command string) error
	// Language, if set, names the language of help and errors, such as "de". The default is English.
	Language func() string
	// Hint may explain a line that starts with no known command.
	Hint func(line string) string
	// Fill, if set, replaces what stands in braces in an argument. The result stays
	// one argument, and is never taken for an option.
	Fill func(argument string) (string, error)
	// Around, if set, is called for every command in place of its Run.
	Around func(c *Call, run func(*Call) error) error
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
	for name, command := range s.commands {
		if lender := s.commands[command.ArgumentsOf]; lender != nil {
			s.commands[name] = command.withArgumentsOf(lender)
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
	return s.runAll(ctx, s.newParser(script, r))
}

// Parse reads a whole script and runs nothing. With an error it returns the
// statements before it.
func (s *Shell) Parse(script *Script, r io.Reader) ([]Statement, error) {
	var statements []Statement
	for p := s.newParser(script, r); ; {
		st, err := p.next()
		if errors.Is(err, io.EOF) {
			return statements, nil
		}
		if err != nil {
			return statements, err
		}
		statements = append(statements, st)
	}
}

// Bind matches a statement to its command's declaration, and runs nothing. The
// Call has no Context and no Out. It has no Name either if it only asks for --help.
func (s *Shell) Bind(st *Statement) (*Call, error) {
	c, err := s.bind(st)
	if errors.Is(err, errWantsHelp) {
		none := &Command{}
		return &Call{Statement: *st, shell: s, command: none, sub: none}, nil
	}
	if err == nil {
		err = s.permit(c)
	}
	return c, st.locate(err)
}

func (s *Shell) permit(c *Call) error {
	if s.config.MayStartPrograms != nil && (c.command.StartsPrograms || c.sub.StartsPrograms) {
		return s.config.MayStartPrograms(c.Name())
	}
	return nil
}

func (s *Shell) runAll(ctx context.Context, p *parser) error {
	for {
		st, err := p.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = s.Run(ctx, &st)
		}
		if p.broken || !s.carryOn(p.script, err) {
			return err
		}
	}
}

// RunBlock runs statements, such as the Body of a block, in order.
func (s *Shell) RunBlock(ctx context.Context, body []Statement) error {
	for i := range body {
		if err := s.Run(ctx, &body[i]); !s.carryOn(body[i].Script, err) {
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
		return s.Run(ctx, &st)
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

// Run is the one path by which any command is run. It returns the error even
// where the shell is to keep going.
func (s *Shell) Run(ctx context.Context, st *Statement) error { return s.RunWith(ctx, st, nil) }

// RunWith is Run, but calls instead, unless that is nil, in place of the command's own Run.
func (s *Shell) RunWith(ctx context.Context, st *Statement, instead func(c *Call, run func(*Call) error) error) error {
	if err := ctx.Err(); err != nil {
		return st.locate(err)
	}
	if s.config.Echo && !st.Script.Interactive {
		fmt.Fprintln(s.out, s.paint(color.Faint, "> "+text.Printable(st.Text)))
	}
	err := s.call(ctx, st, instead)
	if s.out.err != nil {
		err = fmt.Errorf("cannot write the output: %w", s.out.err)
	}
	return st.locate(err)
}

func (s *Shell) call(ctx context.Context, st *Statement, instead func(*Call, func(*Call) error) error) (err error) {
	s.depth++
	defer func() { s.depth-- }()
	defer s.survive(st.words[0].text, &err)
	c, err := s.bind(st)
	if err == nil {
		err = s.permit(c)
	}
	switch {
	case errors.Is(err, errWantsHelp):
		return s.Help(s.out, c.Name())
	case err != nil:
		return err
	case s.depth > 2*maxNesting:
		return fmt.Errorf("blocks and scripts together nest at most %d deep", 2*maxNesting)
	}
	c.Context, c.Out = ctx, s.out
	run := c.sub.Run
	if instead != nil {
		run = func(c *Call) error { return instead(c, c.sub.Run) }
	}
	if s.config.Around != nil {
		return s.config.Around(c, run)
	}
	return run(c)
}

// survive, when deferred, turns a panic into an error that says where it was.
func (s *Shell) survive(doing string, err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("%s has hit a bug in %s itself: %v (%s)", doing, s.config.Name, fault, panicSite())
	}
}

// panicSite names the line that panicked, which is all that a bug report needs.
func panicSite() string {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)]) // past survive
	for {
		frame, more := frames.Next()
		if !more || !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("%s/%s:%d", path.Base(path.Dir(frame.File)), path.Base(frame.File), frame.Line)
		}
	}
}
