package matrix

import (
	"slices"
	"strings"
	"unicode/utf8"

	"life/internal/formats/scan"
	"life/internal/words"
)

// A frame is a box of lines around a board, as programs print it.
type frame struct {
	above, below string
	rows         []string // what stands between the sides
	first        int      // the number of the first row's line
	ruled        bool     // it has a top and a bottom, and not only sides
	table        bool     // there are lines between the rows too
}

const (
	sides     = "|│┃║"
	strokes   = "-=_‾¯─━═"
	crossings = "+*./\\' ┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╭╮╰╯╟╢╤╧"
)

func isSide(r rune) bool { return strings.ContainsRune(sides, r) }

func trimLine(line string) string { return strings.Trim(line, scan.Blanks+"\n") }

// isRule reports whether a line runs across a frame.
func isRule(line string) bool {
	return strings.ContainsAny(line, strokes) && strings.Trim(trimLine(line), strokes+crossings) == ""
}

// between returns what stands between the sides of a line, with "|" for any upright line in it.
func between(line string) (row string, ok bool) {
	line = trimLine(line)
	left, _ := utf8.DecodeRuneInString(line)
	right, _ := utf8.DecodeLastRuneInString(line)
	if !isSide(left) || !isSide(right) || len(line) <= utf8.RuneLen(left)+utf8.RuneLen(right) {
		return "", false
	}
	return strings.Map(func(r rune) rune {
		if isSide(r) {
			return '|'
		}
		return r
	}, line[utf8.RuneLen(left):len(line)-utf8.RuneLen(right)]), true
}

// findFrame looks near the start for the first frame of several rows. One with a single row holds a title.
func findFrame(content string) (f frame, found bool) {
	const lines = 100
	number, offset, previous := 0, 0, ""
	for line := range strings.Lines(content) {
		if number++; number > lines {
			break
		}
		if _, ok := between(line); ok {
			f = frame{above: content[:offset], first: number, ruled: isRule(previous)}
			if f.ruled {
				f.above = content[:offset-len(previous)] + "\n"
			}
			if closed := f.take(content[offset:]); len(f.rows) > 1 {
				return f, closed
			}
		}
		offset, previous = offset+len(line), line
	}
	return f, false
}

// take reads the rows at the start of a text, and reports whether the frame ends as it began.
func (f *frame) take(rest string) (closed bool) {
	for afterRule := false; ; {
		line, next, _ := strings.Cut(rest, "\n")
		row, isRow := between(line)
		f.table = f.table || isRow && afterRule && len(f.rows) == 1 && strings.Contains(row, "|") && strings.Contains(f.rows[0], "|")
		switch {
		case isRow && (len(f.rows) == 0 || afterRule == f.table):
			f.rows, afterRule = append(f.rows, row), false
		case isRule(line) && !afterRule:
			afterRule = true
		default:
			f.below = rest
			if afterRule {
				f.below = "\n" + rest
			}
			return afterRule == f.ruled
		}
		rest = next
	}
}

func (f frame) lastLine() int {
	if f.table {
		return f.first + 2*len(f.rows) - 2
	}
	return f.first + len(f.rows) - 1
}

func (f frame) divided() bool { return strings.Contains(f.rows[0], "|") }

// blankIsDead reports whether the rows show only one symbol, which is not a dead cell's.
func (f frame) blankIsDead() bool {
	var seen []string
	for _, row := range f.rows {
		characters(row, func(c string) bool {
			if c != " " && c != "|" && !slices.Contains(seen, c) {
				seen = append(seen, c)
			}
			return len(seen) < 2
		})
	}
	return len(seen) == 0 || len(seen) == 1 && deadness(seen[0]) == 0
}

// unframed returns the text with the frame's lines emptied, its sides gone, and each dead cell written out.
func (f frame) unframed() string {
	dead, rows := f.blankIsDead(), slices.Clone(f.rows)
	for i, row := range rows {
		switch {
		case f.divided():
			fields := strings.Split(row, "|")
			for i, field := range fields {
				if fields[i] = strings.TrimSpace(field); fields[i] == "" && dead {
					fields[i] = "."
				}
			}
			rows[i] = strings.Join(fields, "|")
		case dead:
			rows[i] = strings.ReplaceAll(row, " ", ".")
		default:
			rows[i] = strings.TrimSpace(row)
		}
	}
	lineEnd := "\n"
	if f.table {
		lineEnd = "\n\n"
	}
	return f.heading() + strings.Join(rows, lineEnd) + "\n" + f.below
}

// heading returns the text above the frame with its words as comments, so that "Generation 0" is no row with a slip.
func (f frame) heading() string {
	var heading strings.Builder
	for line := range strings.Lines(f.above) {
		_, isSize := Numbers(trimLine(line))
		switch {
		case isRule(line):
			line = "\n"
		case !isSize && !isComment(trimLine(line)) && isComment("# "+trimLine(line)):
			line = "!" + line
		}
		heading.WriteString(line)
	}
	return heading.String()
}

// widthDoubt names the two ways in which programs make cells square, if the rows could be either.
// A row of them cannot be told from one with twice as many cells.
func widthDoubt(plaintext string, blankIsDead bool) (doubt words.Sentence) {
	var starts, ends [2]int // of the runs of live cells, in even and in odd columns
	firstStart, oneColumn := -1, true
	for line := range strings.Lines(plaintext) {
		for x := 0; line[0] != '!' && x < len(line); x++ {
			switch alive, before := line[x] == 'O', x > 0 && line[x-1] == 'O'; {
			case alive && !before:
				starts[x%2]++
				if firstStart < 0 {
					firstStart = x
				}
				oneColumn = oneColumn && x == firstStart
			case before && !alive:
				ends[x%2]++
			}
		}
	}
	switch aligned := min(starts[0], starts[1]) == 0 && firstStart >= 0; {
	case aligned && starts == ends:
		return words.Of("read.doubled")
	case aligned && !oneColumn && !strings.Contains(plaintext, "OO") && blankIsDead:
		return words.Of("read.spaced")
	}
	return doubt
}
