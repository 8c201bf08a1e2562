package shell

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"life/internal/system/text"
	"life/internal/words"
)

var errWantsHelp = errors.New("--help")

// bind matches a statement's words to its command's declaration.
func (s *Shell) bind(st *Statement) (*Call, error) {
	name := st.words[0].text
	command := s.lookup(name)
	if command == nil {
		return nil, words.Of("shell.unknown_command", "name", text.Quote(name), "hint", s.hintFor(st))
	}
	room := &struct { // one allocation serves a short command
		Call
		first [1]argument
		words [2]string
	}{Call: Call{Statement: *st, shell: s, command: command, sub: command}}
	c := &room.Call
	c.arguments = room.first[:0]
	if fill := s.config.Fill; fill != nil {
		if command.FillsLater {
			fill = func(string) (string, error) { return "", ErrUnknownValue }
		}
		var err error
		if st, err = st.Filled(fill); err != nil {
			return c, err
		}
	}
	positional, awaited, err := c.sortWords(st.words[1:], room.words[:0])
	switch {
	case errors.Is(err, ErrUnknownValue):
		return c, nil
	case err != nil:
		return c, err
	case awaited != nil:
		return c, words.Of("shell.needs_value", "command", c.Name(), "option", awaited.Name, "form", awaited.form())
	case c.sub.Run == nil, c.sub == command && command.ArgumentsOf != "":
		return c, words.Of("shell.needs_subcommand", "command", command.Name, "kind", words.Declared(command.Kind), "choices", words.Or(command.subcommandNames()))
	}
	return c, c.bindParams(positional)
}

func (s *Shell) hintFor(st *Statement) error {
	if s.config.Hint != nil {
		if hint := s.config.Hint(st.Text); hint != "" {
			return errors.New("; " + hint)
		}
	}
	typed := st.words[0].text
	for _, name := range s.Names() {
		if sub := s.lookup(name).subcommand(typed); sub != nil && s.lookup(name).ArgumentsOf == "" {
			return words.Of("shell.did_you_mean", "name", name+" "+sub.Name)
		}
	}
	if suggestion := words.DidYouMean(typed, s.Names()); suggestion.ID != "" {
		return suggestion
	}
	return words.Of("shell.try_help")
}

// Name returns the declared name of the command, and of its subcommand after a space.
func (c *Call) Name() string {
	if c.sub == c.command {
		return c.command.Name
	}
	return c.command.Name + " " + c.sub.Name
}

func (c *Call) options() []Option {
	if c.sub == c.command {
		return c.command.Options
	}
	return slices.Concat(c.sub.Options, c.command.Options)
}

// sortWords picks the subcommand and binds the options. It returns the other
// words, and the last option if its value is still to come.
func (c *Call) sortWords(args []word, room []string) (positional []string, awaited *Option, err error) {
	literal := c.command.Syntax == Literal
	positional = room
	for _, w := range args {
		switch {
		case awaited != nil && isOption(w) && slices.Contains(optionNames(c.options()), w.text):
			return positional, awaited, nil // or "--csv --json" would write a file called --json
		case awaited != nil && awaited.Pair && len(Args[any](c, awaited.Name))%2 == 0:
			err = c.bindOption(awaited, w.text, w.unknown)
		case awaited != nil:
			awaited, err = nil, c.bindOption(awaited, w.text, w.unknown)
		case !literal && !w.quoted && !w.value && w.text == "--":
			literal = true
		case !literal && isOption(w):
			awaited, err = c.readOption(w)
		case c.awaitsSubcommand(positional) && w.unknown:
			err = ErrUnknownValue
		case c.awaitsSubcommand(positional) && w.text != "" && unicode.IsLetter([]rune(w.text)[0]):
			err = c.pickSubcommand(w.text)
		default:
			positional = append(positional, w.text)
			if w.unknown {
				c.unknown = append(c.unknown, w.text)
			}
		}
		if err != nil {
			return nil, nil, err
		}
	}
	return positional, awaited, nil
}

// isOption allows quotes only around the value, as in --seed="two words".
func isOption(w word) bool {
	return strings.HasPrefix(w.text, "--") && !w.value && (!w.quoted || strings.Contains(w.text, "="))
}

func (c *Call) awaitsSubcommand(positional []string) bool {
	return len(c.command.Subcommands) > 0 && c.sub == c.command && len(positional) == 0
}

func (c *Call) pickSubcommand(name string) error {
	sub := c.command.subcommand(name)
	if sub == nil {
		names := c.command.subcommandNames()
		hint := words.DidYouMean(name, names)
		if hint.ID == "" {
			hint = words.Of("shell.there_are", "names", words.And(names))
		}
		return words.Of("shell.unknown_subcommand", "command", c.command.Name, "kind", words.Declared(c.command.Kind), "name", text.Quote(name), "hint", hint)
	}
	c.sub = sub
	return nil
}

// readOption binds an option, or returns it if its value is the next word.
func (c *Call) readOption(w word) (awaited *Option, err error) {
	name, value, hasValue := strings.Cut(w.text, "=")
	options := c.options()
	i := slices.IndexFunc(options, func(o Option) bool { return strings.EqualFold(o.Name, name) })
	switch {
	case i < 0 && strings.EqualFold(name, "--help"):
		return nil, errWantsHelp
	case i < 0:
		unknown := words.Of("shell.unknown_option", "name", text.Quote(name))
		if suggestion := words.DidYouMean(name, optionNames(options)); suggestion.ID != "" {
			return nil, fmt.Errorf("%s: %w%w", c.Name(), unknown, suggestion)
		}
		return nil, c.usageError(unknown)
	case options[i].Value == "" && hasValue:
		return nil, words.Of("shell.takes_no_value", "command", c.Name(), "option", options[i].Name)
	case options[i].Value == "":
		c.arguments = append(c.arguments, argument{options[i].Name, true})
		return nil, nil
	case hasValue && options[i].Pair:
		return &options[i], c.bindOption(&options[i], value, w.unknown)
	case hasValue:
		return nil, c.bindOption(&options[i], value, w.unknown)
	}
	return &options[i], nil
}

func optionNames(options []Option) []string {
	names := make([]string, len(options))
	for i, option := range options {
		names[i] = option.Name
	}
	return names
}

func (c *Call) bindOption(option *Option, typed string, unknown bool) error {
	value, _, err := option.Type.parse([]string{typed})
	if err != nil && unknown {
		return nil
	}
	if err != nil {
		return fmt.Errorf("%s %s: %w%w", c.Name(), option.Name, err, c.bracesHint([]string{typed}))
	}
	c.arguments = append(c.arguments, argument{option.Name, value})
	return nil
}

func (c *Call) bindParams(args []string) error {
	for _, param := range c.sub.Params {
		if len(args) == 0 && !param.Optional {
			return c.usageError(words.Of("shell.missing", "name", param.Name))
		}
		for more := true; more && len(args) > 0; more = param.Repeat {
			value, used, err := param.Type.parse(args)
			if (err != nil || used == 0) && slices.ContainsFunc(args, func(w string) bool { return slices.Contains(c.unknown, w) }) {
				return nil // which words belong to which parameter depends on the value
			}
			if err != nil {
				return fmt.Errorf("%s: %w%w", c.Name(), err, c.bracesHint(args))
			}
			if used == 0 {
				break
			}
			c.arguments, args = append(c.arguments, argument{param.Name, value}), args[used:]
		}
	}
	if len(args) > 0 {
		var hint words.Sentence
		if params := c.sub.Params; len(params) > 0 && params[len(params)-1].Type.Parse == nil {
			hint = words.Of("shell.quotes")
		}
		return c.usageError(extraWord{words.Of("shell.extra_word", "word", text.Quote(args[0]), "hint", hint)})
	}
	return nil
}

func (c *Call) usageError(fault error) error {
	return words.Of("shell.usage", "command", c.Name(), "fault", fault, "form", c.sub.form(c.Name()))
}
