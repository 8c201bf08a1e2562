package matrix

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"life/internal/formats/scan"
)

type expressions struct{ size, number, word, border, rule, sheetError *regexp.Regexp }

var syntax = sync.OnceValue(func() expressions {
	return expressions{
		size:       regexp.MustCompile(`^\s*(?:0|[1-9]\d{0,8})(?:(?:\s*[,;x×]\s*|\s+)(?:0|[1-9]\d{0,8})){0,3}[\s,;]*$`),
		number:     regexp.MustCompile(`\d+`),
		word:       regexp.MustCompile(`[\pL\d][\pL\d .:]*[\pL\d]`),
		border:     regexp.MustCompile(`^\s*(?:[\s=]+|#+\s*|\+[-+]+\+\s*|` + "```.*" + `)$`),
		sheetError: regexp.MustCompile(`^#(?:N/A|[A-Z/0]+[!?])\s*[,;\t]`),
		rule:       regexp.MustCompile(`^(?:R )?[Bb]\d*/[Ss]\d*$`),
	}
})

// Numbers returns the whole numbers in a line of a heading. If only is true the
// line has at most four and nothing else, as in "10 x 12".
func Numbers(line string) (numbers []int64, only bool) {
	const longest = 200
	if len(line) > longest {
		return nil, false
	}
	for _, digits := range syntax().number.FindAllString(line, -1) {
		n, _ := strconv.ParseInt(digits, 10, 64) // one that overflows is no size either way
		numbers = append(numbers, n)
	}
	return numbers, syntax().size.MatchString(line) && slices.Max(numbers) > 1
}

// isComment tells "# a glider" from a row that is drawn with "#".
func isComment(trimmed string) bool {
	if !strings.HasPrefix(trimmed, "#") && !strings.HasPrefix(trimmed, "//") {
		return strings.HasPrefix(trimmed, "!")
	}
	if syntax().sheetError.MatchString(trimmed) { // as "#REF!" in a row's first cell
		return false
	}
	word := syntax().word.FindString(trimmed[:min(len(trimmed), 200)])
	lone := len(strings.TrimSpace(trimmed[1:])) == 1 && strings.Trim(trimmed, "#OoXx0.-_, ") != "" // as in "#C"
	return lone || word != "" && strings.Trim(word, word[:1]+" .") != ""
}

// A source is a text, in which a row is either a line or what stands in the innermost brackets.
type source struct {
	ctx       context.Context
	content   string
	bracketed bool
}

// endOfList is yielded where a list of rows is closed.
const endOfList = "end of the list"

// lines yields what may be rows, with their line numbers. Blanks at the end are
// kept, since they may be dead cells.
func (s source) lines(yield func(int, string) bool) {
	if s.bracketed {
		s.groups(yield)
		return
	}
	number := 0
	for line := range strings.Lines(s.content) {
		number++
		if number%1024 == 0 && s.ctx.Err() != nil || !yield(number, strings.TrimSuffix(line, "\n")) {
			return
		}
	}
}

func (s source) groups(yield func(int, string) bool) {
	number, open := 1, false
	for rest := s.content; s.ctx.Err() == nil; {
		i := strings.IndexAny(rest, "[({])}")
		if i < 0 {
			if open { // the file is cut off, which shows as a short row
				yield(number, strings.ReplaceAll(rest, "\n", " "))
			}
			return
		}
		before, opens := rest[:i], strings.IndexByte("[({", rest[i]) >= 0
		rows := []string{endOfList}
		if open {
			rows = rowsOf(strings.ReplaceAll(before, "\n", " "))
		}
		if !opens && slices.ContainsFunc(rows, func(row string) bool { return !yield(number, row) }) {
			return
		}
		number, open, rest = number+strings.Count(before, "\n"), opens, rest[i+1:]
	}
}

// rowsOf returns the one row in a pair of brackets, or the rows of a list of strings such as ".O.", "..O".
func rowsOf(group string) []string {
	symbols, _ := comma.survey(group)
	if !strings.ContainsAny(group, `"'`) || len(symbols) <= 2 {
		return []string{group}
	}
	var rows []string
	for field := range strings.SplitSeq(group, ",") {
		rows = append(rows, strings.Trim(strings.TrimSpace(field), `"'`))
	}
	return rows
}

// withoutMargins takes off the indentation that all lines share, and the blanks at their ends,
// if the rows have two other symbols. In any other board those blanks may be dead cells.
func withoutMargins(ctx context.Context, content string) string {
	indent, padded := len(content), false
	for line := range strings.Lines(content) {
		line = strings.TrimSuffix(line, "\n")
		if row := strings.TrimRight(line, scan.Blanks); row != "" {
			indent = min(indent, len(row)-len(strings.TrimLeft(row, scan.Blanks)))
			padded = padded || row != line
		}
	}
	if !padded && indent == 0 {
		return content
	}
	var bare strings.Builder
	for line := range strings.Lines(content) {
		row := strings.TrimRight(line, scan.Blanks+"\n")
		bare.WriteString(row[min(indent, len(row)):])
		bare.WriteByte('\n')
	}
	l, found := findLayout(source{ctx, bare.String(), false})
	if found && l.separator == none && len(l.symbols) == 2 && !slices.Contains(l.symbols, " ") {
		return bare.String()
	}
	return content
}
