package shell

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"

	"life/internal/system/text"
	"life/internal/words"
)

// Help writes the page about a command, a subcommand ("set size", or only
// "size") or a topic. With no subject it writes the overview.
func (s *Shell) Help(w io.Writer, subject string) error {
	lines := s.helpPage(strings.ToLower(subject))
	if lines == nil {
		return words.Of("help.none", "subject", text.Quote(subject), "hint", words.DidYouMean(subject, s.HelpSubjects()))
	}
	fmt.Fprintln(w, strings.Join(lines, "\n"))
	return nil
}

// HelpSubjects returns the single words that Help knows.
func (s *Shell) HelpSubjects() []string {
	subjects := append(s.Names(), "all")
	for _, topic := range s.config.Topics {
		subjects = append(subjects, topic.Name)
	}
	for _, name := range s.Names() {
		if command := s.lookup(name); command.ArgumentsOf == "" {
			subjects = append(subjects, command.subcommandNames()...)
		}
	}
	return subjects
}

func (s *Shell) helpPage(subject string) []string {
	if subject == "" || subject == "all" {
		return s.overview(subject == "all")
	}
	if command := s.lookup(subject); command != nil {
		command = cmp.Or(command.declared, command)
		return s.commandPage(command, command.usage())
	}
	for _, topic := range s.config.Topics {
		if topic.Name == subject {
			return append([]string{s.paint(color.Bold, s.language().Declared(topic.Summary)), ""}, s.paragraphs(s.language().Declared(topic.Text))...)
		}
	}
	for _, name := range s.Names() {
		if sub := s.lookup(name).subcommand(strings.TrimPrefix(subject, name+" ")); sub != nil {
			name = cmp.Or(s.lookup(name).ArgumentsOf, name)
			return s.commandPage(sub, []string{sub.form(name + " " + sub.Name)})
		}
	}
	return nil
}

// overview gives each command a line if the screen has room, or if asked to.
func (s *Shell) overview(all bool) []string {
	var basics, full, names [][]string
	for _, name := range s.config.Basics {
		basics = append(basics, []string{"  " + s.paint(color.FgCyan, name), s.language().Declared(s.lookup(name).Summary)})
	}
	for _, group := range s.config.Groups {
		title := s.paint(color.Bold, s.language().Declared(group.Title))
		full = append(full, []string{title, ""})
		var members []string
		for _, command := range group.Commands {
			if slices.Contains(s.config.Basics, command.Name) {
				continue
			}
			full = append(full, []string{"  " + s.paint(color.FgCyan, command.Name), s.language().Declared(command.Summary)})
			members = append(members, command.Name)
		}
		names = append(names, []string{title, strings.Join(members, " ")})
	}
	var topics []string
	for _, topic := range s.config.Topics {
		topics = append(topics, topic.Name)
	}
	footer := s.language().Declared(s.config.FirstSteps) + "\n" + s.language().Text("help.command")
	lines := text.Definitions(full, s.textWidth())
	if _, rows := s.size(); !all && s.config.Size != nil && len(lines)+10 > rows {
		lines = text.Definitions(names, s.textWidth())
		footer += " " + s.language().Text("help.all")
	}
	if len(topics) > 0 {
		footer += " " + s.language().Text("help.topics", "topics", words.And(topics))
	}
	if len(basics) > 0 {
		lines = slices.Concat(text.Definitions(basics, s.textWidth()), []string{""}, lines)
	}
	return slices.Concat(lines, []string{""}, s.paragraphs(strings.TrimLeft(footer, "\n")))
}

func (s *Shell) commandPage(command *Command, forms []string) []string {
	var lines []string
	if len(command.Subcommands) == 0 {
		lines = append(lines, s.paint(color.Bold, forms[0]))
	} else {
		lines = append(lines, s.paint(color.Bold, command.Name))
	}
	lines = append(lines, s.paragraphs(command.description(s.language()))...)
	if len(command.Subcommands) > 0 {
		var rows [][]string
		if command.Run != nil {
			rows, forms = append(rows, []string{"  " + forms[0], ""}), forms[1:]
		}
		for i, sub := range command.Subcommands {
			// A form with many options would leave the summaries no room; the subcommand's own page has them.
			form := forms[i]
			if short, _, found := strings.Cut(form, " [--"); found && text.Width(form) > s.textWidth()/2 {
				form = short + " ..."
			}
			rows = append(rows, []string{"  " + form, s.language().Declared(sub.Summary)})
		}
		lines = slices.Concat(lines, []string{""}, text.Definitions(rows, s.textWidth()))
	}
	if len(command.Options) > 0 {
		var rows [][]string
		for _, option := range command.Options {
			rows = append(rows, []string{"  " + option.form(), s.language().Declared(option.Summary)})
		}
		lines = slices.Concat(lines, []string{""}, text.Definitions(rows, s.textWidth()))
	}
	if len(command.Examples) > 0 {
		lines = append(lines, "", s.language().Text("help.examples"))
	}
	for _, example := range command.Examples {
		for line := range strings.SplitSeq(example, "\n") {
			lines = append(lines, "  "+s.paint(color.FgCyan, line))
		}
	}
	return lines
}

// description returns the command's paragraphs, starting with its summary.
func (c *Command) description(l words.Language) string {
	description := l.Declared(c.Summary) + "."
	if len(c.Aliases) > 0 {
		description += " " + l.Text("help.aliases", "names", words.Or(c.Aliases))
	}
	if c.Help != "" {
		description += "\n\n" + l.Declared(c.Help)
	}
	return description
}

func (s *Shell) size() (columns, rows int) {
	if s.config.Size == nil {
		return 80, 24
	}
	return s.config.Size()
}

// textWidth is narrow enough to read on the widest screen.
func (s *Shell) textWidth() int {
	columns, _ := s.size()
	return min(columns-1, 100)
}

func (s *Shell) paragraphs(prose string) []string {
	var lines []string
	for i, paragraph := range strings.Split(prose, "\n\n") {
		if i > 0 {
			lines = append(lines, "")
		}
		if isIndented(paragraph) {
			lines = append(lines, strings.Split(paragraph, "\n")...)
		} else {
			lines = append(lines, text.Wrap(paragraph, s.textWidth())...)
		}
	}
	return lines
}

func isIndented(paragraph string) bool { return strings.HasPrefix(paragraph, " ") }
