package formats

import (
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/words"
)

// readList reads a list of pairs that declares no format, and so may be something else.
func (r *reader) readList(s start) error {
	rows := binaryRows(s.content)
	err := r.readUndeclared(s, func(content string) error {
		if err := r.readPairs(content); err != nil {
			return err
		}
		r.doubtFirstPair(s)
		return nil
	})
	// No list names a cell twice. Lines of "x y" stay pairs, as they are in Life 1.06.
	if err == nil && r.listed && strings.ContainsAny(s.line, "[,;") && int64(rows) > r.pattern.Cells.Population().Int64() {
		grid := newReader(r.ctx, r.memory)
		if grid.readMatrix(s.content) == nil {
			*r = *grid
		}
	}
	return err
}

// readPairs is readCoordinates, with a warning if the pairs would also do as a grid.
func (r *reader) readPairs(content string) error {
	switch {
	case binaryRows(content) < 2:
	case strings.Contains(content, "["):
		r.notes.Doubt(1, words.Of("read.not-matrix"))
	default:
		r.notes.Doubt(1, words.Of("read.not-grid"))
	}
	err := r.readCoordinates(content)
	r.listed = err == nil
	return err
}

// binaryRows returns the number of lines or square brackets, if each holds two of 0 and 1.
func binaryRows(content string) (rows int) {
	if strings.Trim(content, `01,;[]".eE+`+"\n"+scan.Blanks) != "" {
		return 0
	}
	content = courseSyntax().decoration.ReplaceAllString(content, "")
	ends := "\n"
	if strings.Contains(content, "[") {
		ends = "[]"
	}
	for row := range strings.FieldsFuncSeq(content, func(r rune) bool { return strings.ContainsRune(ends, r) }) {
		if pair, isPair := scan.Integers(row, 2, ",;\n"); isPair && max(pair[0], pair[1]) <= 1 {
			rows++
		} else if strings.ContainsAny(row, "01") {
			return 0
		}
	}
	return rows
}

// doubtFirstPair warns of a first line that is more likely the board's size: a
// pair that has no neighbours and lies beyond all the others, or that counts the rows of 0 and 1 below it.
func (r *reader) doubtFirstPair(s start) {
	pair, isPair := scan.Integers(s.line, 2, ",;")
	_, below, _ := strings.Cut(s.content, "\n")
	if rows := int64(binaryRows(below)); isPair && rows > 1 && min(pair[0], pair[1]) == 2 && max(pair[0], pair[1]) == rows {
		r.notes.Doubt(s.number, words.Of("read.first-pair", "x", pair[0], "y", pair[1]))
		return
	}
	cells := r.pattern.Cells
	if !isPair || cells.Bounds().Min.X < 0 || cells.Bounds().Min.Y < 0 || cells.Population().Int64() < 4 {
		return
	}
	first := engine.Box(pair[0], pair[1], 1, 1)
	others := cells.Minus(cells.Clip(first)).Bounds()
	within := func(width, height int64) bool { return others.Max.X <= width+1 && others.Max.Y <= height+1 }
	if (within(pair[0], pair[1]) || within(pair[1], pair[0])) && cells.Clip(first.Grow(1)).Population().Int64() == 1 {
		r.notes.Doubt(s.number, words.Of("read.first-pair", "x", pair[0], "y", pair[1]))
	}
}
