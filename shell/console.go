package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/fatih/color"

	"life/internal/system/term"
	"life/internal/system/text"
)

// A Console is where a person types commands and answers.
type Console struct {
	// Terminal gives a prompt and line editing. Without one, lines come from Stdin.
	Terminal *term.Terminal
	// Stdin is read line by line where the terminal cannot edit a line.
	Stdin io.Reader
	// Piped has lines read from Stdin, with no prompt, even where there is a terminal.
	Piped bool
	// History is the path of the file that keeps typed lines, or "".
	History string
	// After is called after each command that was typed.
	After func(w io.Writer)
	// Pasted may name a TextBlock command to take what was pasted or typed at an
	// empty prompt as its rows.
	Pasted func(text string) (command string)
	// Shortcut is offered "PageUp" and "PageDown", and until something is typed on the line "Enter",
	// "Space", "Left" and "Right". If it takes the key, the reading ends as at the end of the input.
	Shortcut func(key string) (taken bool)
	// Pane, if set, is where the prompt is.
	Pane Pane

	editor    *editor
	plainLine func(bool) (string, error)
	script    *parser // of the commands that are piped in, while they run
	awaited   chan typedLine
	pasted    []string // whole lines still to be read, then the start of another
}

func (c *Console) terminal() *term.Terminal {
	if c.Terminal == nil {
		c.Terminal = term.Open(nil, nil)
	}
	return c.Terminal
}

// Interact runs what is typed at a prompt with the given name, until a command
// quits, the input ends, or done, which may be nil, reports true after a command.
// Errors are printed, and Ctrl-C cancels only the line or the running command.
func (s *Shell) Interact(ctx context.Context, console *Console, name string, done func() bool) error {
	p := &parser{shell: s, script: &Script{Interactive: true}}
	p.readLine = func(inBlock bool) (string, error) { return s.readCommand(ctx, console, name, inBlock) }
	for ctx.Err() == nil && s.out.err == nil && (done == nil || !done()) {
		st, err := p.next()
		if paste, ok := errors.AsType[pastedBlock](err); ok {
			st, err = paste.statement(p.script), nil
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, context.Canceled): // Ctrl-C has dropped the line
		case err == nil:
			err = s.runTyped(ctx, console, &st)
		case p.broken && (console.editor == nil || console.Piped):
			return err
		default:
			s.printTypedError(err)
		}
		p.broken = false
		if errors.Is(err, ErrQuit) {
			return err
		}
		if err != nil {
			p.rest = "" // the rest of the line relied on this command
		}
	}
	return errors.Join(ctx.Err(), s.out.err)
}

// RunPiped runs the console's Stdin as a script. A command in it that reads from
// the console gets the lines that follow its own.
func (s *Shell) RunPiped(ctx context.Context, console *Console, script *Script) error {
	console.script = s.newParser(script, console.Stdin)
	defer func() { console.script = nil }()
	return s.runAll(ctx, console.script)
}

// RunTyped runs one line as the prompt would, and so prints its error. It returns
// only ErrQuit.
func (s *Shell) RunTyped(ctx context.Context, console *Console, line string) error {
	statements, err := s.Parse(&Script{Interactive: true}, strings.NewReader(line))
	s.printTypedError(err)
	for i := 0; err == nil && i < len(statements); i++ {
		if err = s.runTyped(ctx, console, &statements[i]); errors.Is(err, ErrQuit) {
			return err
		}
	}
	return nil
}

func (s *Shell) runTyped(ctx context.Context, console *Console, st *Statement) error {
	ctx, stop := console.terminal().Interruptible(ctx)
	defer stop()
	err := s.Run(ctx, st)
	if errors.Is(err, ErrQuit) || s.out.err != nil && ctx.Err() != nil { // a closed pipe ends it quietly
		return err
	}
	s.printTypedError(s.after(console))
	if errors.Is(err, context.Canceled) {
		console.pasted = nil
		s.printError(err, "")
	} else {
		s.printTypedError(err)
	}
	return err
}

func (s *Shell) after(console *Console) (err error) {
	defer s.survive("showing the result", &err)
	if console.After != nil {
		console.After(s.out)
	}
	return nil
}

// A pastedBlock travels up through the parser as an error, since it must not be
// split into words.
type pastedBlock struct{ command, text string }

func (p pastedBlock) Error() string { return "a pasted block" }

func (p pastedBlock) statement(script *Script) Statement {
	st := Statement{Script: script, Text: p.command, words: []word{{text: p.command}}}
	for i, row := range strings.Split(p.text, "\n") {
		st.Rows = append(st.Rows, Row{i + 1, row})
	}
	return st
}

func (s *Shell) readCommand(ctx context.Context, console *Console, name string, inBlock bool) (string, error) {
	prompt := name + "> "
	if inBlock {
		prompt = strings.Repeat(".", len(name)) + "> "
	}
	prompt = s.paint(color.FgGreen, prompt)
	asBlock := func(typed string) error {
		if !inBlock && console.Pasted != nil {
			if command := console.Pasted(typed); command != "" {
				return pastedBlock{command, typed}
			}
		}
		return nil
	}
	line, err := s.readLine(ctx, console, prompt, asBlock)
	if err != nil {
		return "", err
	}
	console.entered(ansi.Strip(prompt), line, inBlock)
	if console.editor != nil && !console.Piped && len(line) <= 4*longestEchoedPaste {
		console.editor.remember(text.Printable(trim(line)))
		if trim(line) != "" {
			history(console.History).append(trim(line))
		}
	}
	return line, asBlock(line)
}

// Ask prints a question and returns the line typed in answer. The error is
// context.Canceled for Ctrl-C and io.EOF at the end of the input.
func (s *Shell) Ask(ctx context.Context, console *Console, question string) (string, error) {
	answer, err := s.readLine(ctx, console, text.Printable(question), func(string) error { return nil })
	if err == nil {
		console.entered(question, answer, false)
	}
	return trim(answer), err
}

// readLine returns the next line. A paste of several lines is first offered to
// intercept, whose error is returned, and otherwise read as if it were typed.
func (s *Shell) readLine(ctx context.Context, console *Console, prompt string, intercept func(string) error) (string, error) {
	keys := console.terminal().Keyboard()
	if keys == nil || console.Piped {
		return s.readPlainLine(ctx, console, prompt)
	}
	if console.editor == nil {
		var err error
		if console.editor, err = newEditor(s, keys, history(console.History).load()); err != nil {
			return "", err
		}
	}
	console.editor.isBlock = func(pasted string) bool { return intercept(text.Normalize(pasted)) != nil }
	for len(console.pasted) < 2 {
		start := text.Printable(strings.Join(console.pasted, ""))
		console.pasted = nil
		line, pasted, err := console.editor.edit(ctx, prompt, start, console)
		line, pasted = text.Normalize(line), text.Normalize(pasted)
		if pasted == "" {
			return line, err
		}
		lines := strings.Split(line+pasted, "\n")
		if err := intercept(line + pasted); err != nil {
			fmt.Fprintln(s.out, prompt+s.language().Text("shell.pasted", "count", strings.Count(trim(pasted), "\n")+1))
			return "", err
		}
		if len(lines[len(lines)-1]) > longestEchoedPaste {
			lines = append(lines, "")
		}
		console.pasted = lines
	}
	line := console.pasted[0]
	console.pasted = console.pasted[1:]
	if console.Pane == nil {
		fmt.Fprintln(s.out, prompt+text.Printable(line))
	}
	return line, nil
}

// readPlainLine reads on another goroutine so that ctx can end the wait. The
// line that was waited for then goes to the next call.
func (s *Shell) readPlainLine(ctx context.Context, console *Console, prompt string) (string, error) {
	if console.terminal().Attached() && !console.Piped {
		fmt.Fprint(s.out, prompt)
	}
	if p := console.script; p != nil {
		p.line++
		return p.readLine(false)
	}
	if console.plainLine == nil {
		console.plainLine = s.newParser(nil, console.Stdin).readLine
	}
	if !console.Piped { // there Ctrl-C is meant for the command that is reading
		var stop func()
		ctx, stop = console.terminal().Interruptible(ctx)
		defer stop()
	}
	if console.awaited == nil {
		awaited := make(chan typedLine, 1)
		console.awaited = awaited
		go func() {
			line, err := console.plainLine(false)
			awaited <- typedLine{line, err}
		}()
	}
	select {
	case typed := <-console.awaited:
		console.awaited = nil
		return typed.line, typed.err
	case <-ctx.Done():
		if console.terminal().Attached() {
			fmt.Fprintln(s.out)
		}
		return "", ctx.Err()
	}
}

type typedLine struct {
	line string
	err  error
}
