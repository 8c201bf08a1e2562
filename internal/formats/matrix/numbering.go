package matrix

import (
	"strconv"
	"strings"

	"life/internal/formats/scan"
)

// withoutNumbering takes off the numbers that count the rows from 0 or 1, and the headings
// above them, as pandas and R write a table.
func withoutNumbering(content string) string {
	const longestHeading = 4096
	start := 0
	for heading := range strings.Lines(content) {
		if !isBlank(heading) {
			if rows, ok := cutNumbers(content[start+len(heading):]); ok {
				return content[:start] + "\n" + rows
			}
		}
		start += len(heading)
		if start > longestHeading {
			break
		}
	}
	return content
}

func isBlank(line string) bool { return strings.Trim(line, scan.Blanks+",;\n") == "" }

// cutNumbers takes the numbers off the lines for as long as they count up. It is ok with
// three or more, which cannot be the two symbols of a board.
func cutNumbers(content string) (rows string, ok bool) {
	var cut strings.Builder
	next, count := 0, 0
	for line := range strings.Lines(content) {
		row := strings.TrimLeft(line, " ")
		if !isBlank(line) {
			end := max(strings.IndexAny(row, ",;\t "), 0)
			number, err := strconv.Atoi(plain(row[:end]))
			if count == 0 {
				next = min(number, 1)
			}
			if err != nil || number != next {
				break
			}
			row, next, count = row[end+1:], next+1, count+1
		}
		cut.WriteString(row)
		content = content[len(line):]
	}
	if count < 3 {
		return "", false
	}
	return cut.String() + content, true
}
