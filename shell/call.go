package shell

import (
	"context"
	"io"
	"slices"

	"github.com/fatih/color"

	"life/internal/words"
)

// A Call is one run of a command, with its arguments parsed.
type Call struct {
	Statement
	// Context ends when the user interrupts the command.
	Context context.Context
	// Out takes results. Write errors are the shell's to notice.
	Out io.Writer

	shell     *Shell
	command   *Command
	sub       *Command // the command itself if it has no subcommand
	arguments []argument
	unknown   []string // the positional words that cannot be filled in yet
}

type argument struct {
	name  string
	value any
}

// Traits returns those that the command was declared with.
func (c *Call) Traits() any {
	if c.sub.Traits != nil {
		return c.sub.Traits
	}
	return c.command.Traits
}

// Has reports whether the parameter or option with the given name was given.
func (c *Call) Has(name string) bool {
	return slices.ContainsFunc(c.arguments, func(a argument) bool { return a.name == name })
}

// Arg returns the value of a parameter or option, or the zero value without one.
func Arg[T any](c *Call, name string) T {
	var zero T
	return ArgOr(c, name, zero)
}

// ArgOr returns the value of a parameter or option, or fallback without one.
func ArgOr[T any](c *Call, name string, fallback T) T {
	for _, a := range c.arguments {
		if a.name == name {
			fallback = a.value.(T)
		}
	}
	return fallback
}

// Args returns the values of a repeated parameter.
func Args[T any](c *Call, name string) []T {
	var values []T
	for _, a := range c.arguments {
		if a.name == name {
			values = append(values, a.value.(T))
		}
	}
	return values
}

// Warnf tells the user, on standard error, of something that may be a mistake.
func (c *Call) Warnf(format string, args ...any) {
	c.remark(words.Of("label.warning"), format, args...)
}

// Notef tells the user, on standard error, of something that is good to know.
func (c *Call) Notef(format string, args ...any) {
	c.remark(words.Of("label.note"), format, args...)
}

func (c *Call) remark(label words.Sentence, format string, args ...any) {
	l := c.shell.language()
	c.shell.complain(color.FgYellow, place(c.Script, c.Line)+l.Say(label)+" ", l.Sprintf(format, args...))
}
