package formats

import (
	"cmp"
	"fmt"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// isMCellHeader reports whether a comment is the first line of one of MCell's files.
func isMCellHeader(line string) bool {
	word, _, _ := strings.Cut(strings.ReplaceAll(line, "\t", " "), " ")
	return strings.EqualFold(word, "#MCell") || strings.EqualFold(word, "#MCLife")
}

// An mcellReader reads lines of a keyword and its value. Those after "#L" are the runs of an RLE.
type mcellReader struct {
	*reader
	runs           *runs
	spelling, grid string
	ruleLine       int
	wraps          bool
}

func (r *reader) readMCell(content string) error {
	file := mcellReader{reader: r, runs: newRuns(r.cells, engine.Point{}, false)}
	lastLine := 0
	for number, line := range scan.Lines(r.ctx, content) {
		keyword, value, _ := strings.Cut(strings.ReplaceAll(scan.Unindent(line), "\t", " "), " ")
		if keyword = strings.ToUpper(keyword); keyword == "#L" {
			lastLine = number
		}
		if err := file.line(number, keyword, strings.TrimSpace(value)); err != nil {
			return scan.At(number, err)
		}
	}
	if lastLine == 0 {
		return scan.At(1, words.Of("read.mcell.empty"))
	}
	return file.finish(lastLine)
}

func (r *mcellReader) line(number int, keyword, value string) error {
	switch keyword {
	case "#L":
		if strings.ContainsAny(value, "BCDEFGHIJKLMNOPQRSTUVWX") {
			return words.Of("read.mcell.states")
		}
		return r.runs.read(strings.ToUpper(value))
	case "#GAME":
		if !strings.EqualFold(value, "Life") {
			return words.Of("read.mcell.game", "game", text.Quote(value))
		}
	case "#RULE":
		r.spelling, r.ruleLine = value, number
	case "#BOARD":
		r.grid, r.ruleLine = strings.Replace(strings.ToLower(value), "x", ",", 1), cmp.Or(r.ruleLine, number)
	case "#WRAP":
		r.wraps = value == "1"
	case "#D":
		r.notes.Comment(number, value)
	case "#DIV":
		if strings.Contains(value, "act=1") && !strings.Contains(value, "#SYSTEM") {
			r.notes.Doubt(number, words.Of("read.mcell.diversity"))
		}
	default:
		if keyword != "" && keyword[0] != '#' {
			return words.Of("read.mcell.line")
		}
	}
	return nil
}

// finish centres the cells on the file's board, as MCell and Golly do.
func (r *mcellReader) finish(lastLine int) error {
	spelling := r.spelling
	if r.grid != "" {
		edges := 'P'
		if r.wraps {
			edges = 'T'
		}
		spelling = fmt.Sprintf("%s:%c%s", cmp.Or(spelling, "B3/S23"), edges, r.grid)
	}
	if err := r.setRule(r.ruleLine, spelling); err != nil {
		return err
	}
	cells, err := r.cells.Grid()
	if err == nil {
		box := cells.Bounds()
		cells, err = cells.Translate(engine.Point{X: -int64(box.Width() / 2), Y: -int64(box.Height() / 2)}.Sub(box.Min))
	}
	if err != nil {
		return scan.At(lastLine, err)
	}
	return r.place(cells, false)
}
