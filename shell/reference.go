package shell

import (
	"fmt"
	"strings"

	"life/internal/system/text"
	"life/internal/system/text/roff"
	"life/internal/words"
)

// Reference returns all the help as Markdown sections.
func (s *Shell) Reference() string {
	escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", `\<`, "#", `\#`, "$", `\$`, "~", `\~`).Replace
	return "| Group | Commands |\n|---|---|\n" + s.reference(markup{
		link:     func(name string) string { return fmt.Sprintf("[%s](#%[1]s)", name) },
		contents: func(group, links string) string { return "| " + group + " | " + links + " |\n" },
		chapter:  func(title string) string { return "\n## " + title + "\n" },
		section: func(name string) string {
			return "\n###" + strings.Repeat("#", strings.Count(name, " ")) + " " + name + "\n"
		},
		code:      func(lines string) string { return "\n```\n" + lines + "\n```\n" },
		paragraph: func(prose string) string { return "\n" + fill(escape(prose)) + "\n" },
		listStart: "\n",
		option:    func(form, summary string) string { return "- `" + form + "`: " + escape(summary) + "\n" },
	})
}

// ManReference returns all the help as subsections of a man page.
func (s *Shell) ManReference() string {
	return s.reference(markup{
		link:      func(name string) string { return name },
		chapter:   func(title string) string { return roff.Heading(strings.ToUpper(title)) },
		paragraph: func(prose string) string { return roff.Paragraph(fill(prose)) },
		contents:  roff.Item, section: roff.Heading, code: roff.Code, option: roff.Item,
	})
}

func fill(prose string) string { return strings.Join(text.Wrap(prose, 110), "\n") }

// A markup spells the parts of the reference in one format.
type markup struct {
	link, chapter, section, code, paragraph func(string) string
	contents, option                        func(term, meaning string) string
	listStart                               string
}

func (s *Shell) reference(m markup) string {
	var contents, body string
	for _, group := range s.config.Groups {
		var links []string
		body += m.chapter(group.Title)
		for _, command := range group.Commands {
			links = append(links, m.link(command.Name))
			body += m.command(command.Name, &command, command.usage()...)
			for _, sub := range command.Subcommands {
				name := command.Name + " " + sub.Name
				body += m.command(name, &sub, sub.form(name))
			}
		}
		contents += m.contents(group.Title, strings.Join(links, ", "))
	}
	for _, topic := range s.config.Topics {
		body += m.chapter(topic.Summary) + m.prose(topic.Text)
	}
	return contents + body
}

func (m markup) command(name string, command *Command, forms ...string) string {
	page := m.section(name) + m.code(strings.Join(forms, "\n")) + m.prose(command.description(words.English))
	if len(command.Options) > 0 {
		page += m.listStart
	}
	for _, option := range command.Options {
		page += m.option(option.form(), option.Summary)
	}
	if len(command.Examples) > 0 {
		page += m.paragraph("Examples:") + m.code(strings.Join(command.Examples, "\n"))
	}
	return page
}

func (m markup) prose(prose string) (page string) {
	for paragraph := range strings.SplitSeq(prose, "\n\n") {
		if isIndented(paragraph) {
			page += m.code(paragraph)
		} else {
			page += m.paragraph(paragraph)
		}
	}
	return page
}
