package cli

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

const manDescription = `.SH DESCRIPTION
.B life
draws and steps worlds of cells, explains why each lives or dies, gives lessons, marks homework, and
judges students' own Life programs.
At its prompt, type
.B tour
or
.B lesson
to begin.
The same commands work in scripts and pipes.
.PP
Results go to standard output; errors, warnings and progress go to standard error.
An error stops a script, and a command that fails changes nothing.
`

const manEnvironment = `.SH ENVIRONMENT
.TP
.B LIFE_PATH
Folders of further patterns for the library, divided as in PATH.
.TP
.B NO_COLOR
If not empty, there is no colour unless \fB\-\-color always\fR asks for it.
.TP
.BR XDG_CONFIG_HOME ", " XDG_STATE_HOME
Stand for \fI\(ti/.config\fR and \fI\(ti/.local/state\fR below.
.SH FILES
.TP
.I \(ti/.config/life/startup.life
Runs before the prompt, and never before a script.
On macOS it is in \fI\(ti/Library/Application Support/life\fR.
.TP
.I \(ti/.local/state/life/
The prompt's history, and progress in lessons.
.SH SEE ALSO
The manual that starts at README.md, which the Debian package puts in \fI/usr/share/doc/life\fR.
`

// manPage returns life(1). The reference is that of shell.Shell.Reference.
func manPage(build Build, reference string) string {
	var page strings.Builder
	date := ""
	if !build.Committed.IsZero() {
		date = build.Committed.Format(time.DateOnly)
	}
	// Hyphenation would break names that are to be typed.
	fmt.Fprintf(&page, ".TH LIFE 1 %q life \"User Commands\"\n.nr HY 0\n.nh\n.ad l\n", date)
	fmt.Fprintf(&page, ".SH NAME\nlife \\- %s\n.SH SYNOPSIS\n", summary)
	for _, call := range calls {
		writeItem(&page, strings.TrimSpace("life "+call.arguments), call.effect)
	}
	page.WriteString(manDescription + ".SH OPTIONS\n")
	for _, flag := range publicFlags() {
		form, effect := describeFlag(flag)
		writeItem(&page, form, effect)
	}
	page.WriteString(".SH COMMANDS\n")
	writeMarkdown(&page, reference)
	fmt.Fprintf(&page, ".SH EXIT STATUS\n%s\n%s", exitStatuses, manEnvironment)
	return page.String()
}

var (
	markdownHeading = regexp.MustCompile(`^(#+) (.*)`)
	markdownOption  = regexp.MustCompile("^- `(.*?)`: (.*)")
	markdownEscape  = regexp.MustCompile(`\\(.)`)
	markdownLink    = regexp.MustCompile(`\[(.*?)\]\(.*?\)`)
)

// writeMarkdown translates the little of Markdown that the reference uses.
func writeMarkdown(page *strings.Builder, markdown string) {
	plain := func(s string) string { return markdownEscape.ReplaceAllString(s, "$1") }
	for i, part := range strings.Split(markdown, "\n```\n") {
		if isCode := i%2 == 1; isCode {
			fmt.Fprintf(page, ".IP \"\" 4\n.EX\n%s\n.EE\n", roff(part))
			continue
		}
		for paragraph := range strings.SplitSeq(strings.TrimSpace(part), "\n\n") {
			lines := strings.Split(paragraph, "\n")
			switch heading := markdownHeading.FindStringSubmatch(paragraph); {
			case paragraph == "":
			case heading != nil && heading[1] == "##":
				fmt.Fprintf(page, ".SS\n%s\n", roff(strings.ToUpper(heading[2])))
			case heading != nil:
				fmt.Fprintf(page, ".SS\n%s\n", roff(heading[2]))
			case strings.HasPrefix(paragraph, "|"):
				for _, row := range lines[2:] {
					group, members, _ := strings.Cut(strings.Trim(row, "| "), " | ")
					writeItem(page, group, markdownLink.ReplaceAllString(members, "$1"))
				}
			case markdownOption.MatchString(paragraph):
				for _, line := range lines {
					option := markdownOption.FindStringSubmatch(line)
					writeItem(page, option[1], plain(option[2]))
				}
			default:
				fmt.Fprintf(page, ".PP\n%s\n", roff(plain(paragraph)))
			}
		}
	}
}

func writeItem(page *strings.Builder, term, meaning string) {
	fmt.Fprintf(page, ".TP\n\\fB%s\\fR\n%s\n", roff(term), roff(meaning))
}

// roff escapes text, so that it is neither taken for requests nor typeset into
// characters that cannot be pasted into a shell.
func roff(s string) string {
	var escaped strings.Builder
	for i, r := range s {
		switch special := roffCharacters[r]; {
		case special != "":
			escaped.WriteString(special)
		case r == '.' && (i == 0 || s[i-1] == '\n'):
			escaped.WriteString(`\&.`)
		case r > '~':
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

var roffCharacters = map[rune]string{'\\': `\e`, '-': `\-`, '\'': `\(aq`, '"': `\(dq`, '`': `\(ga`, '^': `\(ha`, '~': `\(ti`}
