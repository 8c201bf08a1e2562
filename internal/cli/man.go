package cli

import (
	"fmt"
	"strings"
	"time"

	"life/internal/system/text/roff"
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

// manPage returns life(1). The reference is that of shell.Shell.ManReference.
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
		page.WriteString(roff.Item(strings.TrimSpace("life "+call.arguments), call.effect))
	}
	page.WriteString(manDescription + ".SH OPTIONS\n")
	for _, flag := range publicFlags() {
		page.WriteString(roff.Item(describeFlag(flag)))
	}
	fmt.Fprintf(&page, ".SH COMMANDS\n%s.SH EXIT STATUS\n%s\n%s", reference, exitStatuses, manEnvironment)
	return page.String()
}
