package shell

import (
	"slices"
	"strings"
)

// A Command is declared once. Parsing, usage errors, help, completion and the
// reference manual all come from the declaration.
type Command struct {
	Name    string
	Aliases []string
	Summary string // one line, with no full stop
	Help    string // further paragraphs, divided by empty lines; indented lines are kept as they are
	// Examples are lines that can be typed as they stand.
	Examples []string

	Syntax  Syntax
	Params  []Param
	Options []Option

	// Subcommands are chosen by the first argument if that starts with a letter.
	// They inherit the Options. Kind is what one is called, such as "setting".
	Subcommands []Command
	Kind        string
	// ArgumentsOf names a command whose Subcommands and Options this one reads in place of
	// its Params, which then serve only for the usage. Its own Run runs them all.
	ArgumentsOf string

	// FillsLater has the shell treat the values in braces as unknown. Run binds its statement again, once Filled.
	FillsLater bool
	// StartsPrograms has the shell ask Config.MayStartPrograms first.
	StartsPrograms bool
	// Traits are for the program's own use; Call.Traits returns them. Subcommands without any inherit them.
	Traits any
	Run    func(*Call) error

	declared *Command // if this one has been given the ArgumentsOf another
}

// Syntax says how the text after a command's name is read.
type Syntax int

// The kinds of syntax.
const (
	Plain     Syntax = iota // words, of which those that start with -- are options
	Literal                 // words, none of which is an option
	Prose                   // the rest of the line as typed, as one word
	Block                   // Plain, then the commands up to "end", in Statement.Body
	TextBlock               // Plain, then the lines up to "end", in Statement.Rows
	Prefix                  // a subcommand, or else another command, if there is one, in Statement.Body
	Branches                // Block, but the commands after an "else" are in Statement.Else
)

// A Param is a positional argument.
type Param struct {
	Name     string // as shown in the usage, such as "N" or "X Y"
	Type     Type
	Optional bool
	Repeat   bool
}

// An Option is a named argument. Without a Value it is a switch.
type Option struct {
	Name    string // with its dashes: "--seed"
	Value   string // as shown in the usage, such as "WORD"
	Type    Type
	Summary string
	// Pair has the option take two words, which Args returns one after the other.
	Pair bool
}

// A Group is a heading in the help and the commands under it.
type Group struct {
	Title    string
	Commands []Command
}

// A Topic is a page of help that is not about one command. Its Text is written
// like Command.Help.
type Topic struct {
	Name, Summary, Text string
}

// usage returns the command's forms, one for itself and one per subcommand.
func (c *Command) usage() []string {
	var forms []string
	if c.Run != nil {
		forms = append(forms, c.form(c.Name))
	}
	for i := range c.Subcommands {
		forms = append(forms, c.Subcommands[i].form(c.Name+" "+c.Subcommands[i].Name))
	}
	return forms
}

// form returns the usage of c when it is called by the given words.
func (c *Command) form(name string) string {
	words := []string{c.brief(name)}
	for _, option := range c.Options {
		words = append(words, "["+option.form()+"]")
	}
	switch c.Syntax {
	case Block, TextBlock:
		words = append(words, "... end")
	case Branches:
		words = append(words, "... [else ...] end")
	}
	return strings.Join(words, " ")
}

// brief is form without the options.
func (c *Command) brief(name string) string {
	words := []string{name}
	for _, param := range c.Params {
		word := param.Name
		if param.Repeat {
			word += " ..."
		}
		if param.Optional {
			word = "[" + word + "]"
		}
		words = append(words, word)
	}
	if c.Syntax == Prefix {
		words = append(words, "[COMMAND]")
	}
	return strings.Join(words, " ")
}

func (o Option) form() string { return strings.TrimSpace(o.Name + " " + o.Value) }

func (c *Command) subcommand(name string) *Command {
	i := slices.IndexFunc(c.Subcommands, func(sub Command) bool { return strings.EqualFold(sub.Name, name) })
	if i < 0 {
		return nil
	}
	return &c.Subcommands[i]
}

func (c *Command) subcommandNames() []string {
	names := make([]string, len(c.Subcommands))
	for i, sub := range c.Subcommands {
		names[i] = sub.Name
	}
	return names
}

// withArgumentsOf returns the command as it is bound. Help shows it as it was declared.
func (c *Command) withArgumentsOf(lender *Command) *Command {
	whole := *c
	whole.declared = c
	whole.Kind, whole.Options, whole.Subcommands = lender.Kind, lender.Options, slices.Clone(lender.Subcommands)
	for i := range whole.Subcommands {
		whole.Subcommands[i].Run, whole.Subcommands[i].Traits = c.Run, nil
	}
	return &whole
}
