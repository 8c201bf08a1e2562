package scan

import (
	"strings"

	"life/internal/system/text"
	"life/internal/words"
)

// A file of nothing but short comments would otherwise take many times its size.
const (
	maxComments     = 100_000
	maxCommentBytes = 1 << 20
	maxWarnings     = 10
)

// MaxSettings is how often a file may give its rule and the like. A file of
// nothing else would take minutes.
const MaxSettings = 1000

// ErrManySettings reports a file past MaxSettings.
var ErrManySettings = error(new(words.Of("scan.settings")))

// Notes collects what a file says besides its cells, made safe to print.
type Notes struct {
	Name, Author string
	Comments     []string
	Warnings     []error // each an *Error
	full         bool
}

// Comment adds a comment. The first that starts "Name:" or "Author:" gives that instead.
func (n *Notes) Comment(line int, comment string) {
	if len(comment) > maxCommentBytes {
		comment = strings.ToValidUTF8(comment[:maxCommentBytes], "")
		n.Doubt(line, words.Of("scan.long_comment"))
	}
	switch label, value := Label(comment); {
	case label == "name" && n.Name == "" && value != "":
		n.Name = printable(value)
	case label == "author" && n.Author == "" && value != "":
		n.Author = printable(value)
	case len(n.Comments) < maxComments:
		n.Comments = append(n.Comments, printable(comment))
	case !n.full:
		n.full = true
		n.Doubt(line, words.Of("scan.comments", "most", maxComments))
	}
}

// printable also copies s, which would otherwise keep the whole file in memory.
func printable(s string) string { return strings.Clone(text.Printable(text.Normalize(s))) }

// Doubt adds a warning, unless there are many already.
func (n *Notes) Doubt(line int, warning error) {
	if len(n.Warnings) < maxWarnings {
		n.Warnings = append(n.Warnings, At(line, warning))
	}
}

// Label splits a comment such as "Name: Glider" into a lower-case label and
// its value. Other comments have the label "".
func Label(comment string) (label, value string) {
	const longest = 20
	label, value, found := strings.Cut(comment, ":")
	if label = strings.TrimSpace(label); !found || len(label) > longest {
		return "", ""
	}
	return strings.ToLower(label), strings.TrimSpace(value)
}

// OneLine returns users' text in a form that cannot break out of a comment.
func OneLine(s string) string { return strings.TrimRight(text.OneLine(s), Blanks) }
