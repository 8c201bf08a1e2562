package formats

import (
	"strconv"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// An rleReader reads RLE in three parts: comments and the header line, the
// runs up to "!", and more comments.
type rleReader struct {
	*reader
	size       engine.Point // from the header; it may be wrong, and serves only to centre
	headerLine int
	runs       *runs // nil before the first
	ended      bool
}

func (r *reader) readRLE(content string) error {
	file := rleReader{reader: r}
	lastLine := 1
	for number, line := range scan.Lines(r.ctx, content) {
		if line == "" {
			continue
		}
		if err := file.line(number, line); err != nil {
			return err
		}
		lastLine = number
	}
	switch {
	case file.ended:
	case file.runs == nil && file.size.X > 0 && file.size.Y > 0:
		return scan.At(lastLine, words.Of("rle.no_cells"))
	default:
		r.notes.Doubt(lastLine, words.Of("rle.no_end"))
	}
	return r.placeCollected(lastLine, r.position != nil)
}

func (r *rleReader) line(number int, line string) error {
	switch unindented := scan.Unindent(line); {
	case r.ended:
		r.trailingText(number, unindented)
		return nil
	case r.runs != nil && unindented[0] == '#':
		r.trailingText(number, unindented)
		return nil
	case unindented[0] == '#', unindented[0] == '!' && r.runs == nil && r.headerLine == 0:
		return r.comment(number, unindented)
	case r.runs == nil && r.headerLine == 0 && isRLEHeader(unindented):
		return r.header(number, unindented)
	}
	return r.data(number, line)
}

func isRLEHeader(line string) bool {
	return line[0]|0x20 == 'x' && syntax().rleHeader.MatchString(line)
}

func (r *rleReader) header(number int, line string) error {
	// A pasted pattern may have lost its line ends.
	const longest = 1024
	parts := syntax().rleSize.FindStringSubmatch(line[:min(len(line), longest)])
	if parts == nil || len(line) > longest && parts[4] == "" {
		return scan.At(number, words.Of("rle.header", "line", text.Quote(line)))
	}
	r.headerLine = number
	// A size that overflows reads as the largest int64, which is as good.
	r.size.X, _ = strconv.ParseInt(parts[1], 10, 64)
	r.size.Y, _ = strconv.ParseInt(parts[2], 10, 64)
	if parts[3] != "" {
		if err := r.setRule(number, parts[3]); err != nil {
			return err
		}
	}
	if parts[4] == "" {
		return nil
	}
	return r.data(number, line[min(len(line), longest)-len(parts[4]):])
}

func (r *rleReader) data(number int, line string) error {
	if r.runs == nil {
		r.runs = newRuns(r.cells, r.topLeft(), r.rule.history)
	}
	line, after, ended := strings.Cut(line, "!")
	if err := r.runs.read(line); err != nil {
		return scan.At(number, err)
	}
	r.ended = ended
	if after = scan.Unindent(after); after != "" {
		r.trailingText(number, after)
	}
	return nil
}

// topLeft returns where Golly starts the runs.
func (r *rleReader) topLeft() engine.Point {
	grid := r.rule.Space
	switch {
	case r.position != nil:
		return *r.position
	case grid.Board.Empty():
		return engine.Point{}
	case r.size.X > 0 && r.size.Y > 0 && grid.Area().Covers(engine.Rect{Max: r.size}):
		return engine.Point{X: -r.size.X / 2, Y: -r.size.Y / 2}
	}
	return engine.Point{}.Sub(gollyOrigin(grid))
}

// trailingText keeps text that follows the first run. It can no longer change the pattern.
func (r *rleReader) trailingText(number int, line string) {
	if line[0] == '#' {
		_, line = cutTag(line)
	} else if isRLEHeader(line) {
		r.notes.Doubt(number, words.Of("rle.second"))
	}
	r.notes.Comment(number, line)
}
