package shell

import (
	"fmt"
	"strings"

	"life/internal/system/text"
)

// Reference returns all the help as Markdown sections.
func (s *Shell) Reference() string {
	var page strings.Builder
	page.WriteString("| Group | Commands |\n|---|---|\n")
	for _, group := range s.config.Groups {
		var links []string
		for _, command := range group.Commands {
			links = append(links, fmt.Sprintf("[%s](#%[1]s)", command.Name))
		}
		fmt.Fprintf(&page, "| %s | %s |\n", group.Title, strings.Join(links, ", "))
	}
	for _, group := range s.config.Groups {
		fmt.Fprintf(&page, "\n## %s\n", group.Title)
		for i := range group.Commands {
			command := &group.Commands[i]
			writeSection(&page, "### "+command.Name, command, command.usage())
			for j := range command.Subcommands {
				sub := &command.Subcommands[j]
				name := command.Name + " " + sub.Name
				writeSection(&page, "#### "+name, sub, []string{sub.form(name)})
			}
		}
	}
	for _, topic := range s.config.Topics {
		fmt.Fprintf(&page, "\n## %s\n", topic.Summary)
		writeParagraphs(&page, topic.Text)
	}
	return page.String()
}

func writeSection(page *strings.Builder, heading string, command *Command, forms []string) {
	fmt.Fprintf(page, "\n%s\n", heading)
	writeCode(page, strings.Join(forms, "\n"))
	writeParagraphs(page, command.description())
	if len(command.Options) > 0 {
		page.WriteString("\n")
	}
	for _, option := range command.Options {
		fmt.Fprintf(page, "- `%s`: %s\n", option.form(), escapeMarkdown(option.Summary))
	}
	if len(command.Examples) > 0 {
		page.WriteString("\nExamples:\n")
		writeCode(page, strings.Join(command.Examples, "\n"))
	}
}

func writeCode(page *strings.Builder, code string) { fmt.Fprintf(page, "\n```\n%s\n```\n", code) }

func writeParagraphs(page *strings.Builder, prose string) {
	for paragraph := range strings.SplitSeq(prose, "\n\n") {
		if isIndented(paragraph) {
			writeCode(page, paragraph)
		} else {
			fmt.Fprintf(page, "\n%s\n", strings.Join(text.Wrap(escapeMarkdown(paragraph), 110), "\n"))
		}
	}
}

func escapeMarkdown(prose string) string {
	return strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", `\<`, "#", `\#`, "$", `\$`, "~", `\~`).Replace(prose)
}
