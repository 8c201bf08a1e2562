package formats

import (
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// An apgcode cuts a pattern into strips five rows high, and spells each column
// of a strip as one of the first 32 digits. The last four stand for gaps.
const (
	apgDigits   = "0123456789abcdefghijklmnopqrstuvwxyz"
	stripHeight = 5
	longestGap  = 4 + 35 // "yz"
)

// Apgcode returns the strips of g as it lies: an apgcode without its prefix.
// Its length grows with the bounds of g, so it is for small objects.
func Apgcode(g engine.Grid) string {
	if g.Empty() {
		return "0"
	}
	bounds := g.Bounds()
	var strips []string
	for top := bounds.Min.Y; top < bounds.Max.Y; top += stripHeight {
		var columns []byte
		for cell := range g.Cells(engine.Box(bounds.Min.X, top, int64(bounds.Width()), stripHeight)) {
			x := int(cell.X - bounds.Min.X)
			columns = append(columns, make([]byte, max(x+1-len(columns), 0))...)
			columns[x] |= 1 << (cell.Y - top)
		}
		strips = append(strips, spellStrip(columns))
	}
	return strings.Join(strips, "z")
}

func spellStrip(columns []byte) string {
	var strip []byte
	gap := 0
	for _, column := range columns {
		if column == 0 {
			gap++
			continue
		}
		for gap >= 4 {
			part := min(gap, longestGap)
			strip = append(strip, 'y', apgDigits[part-4])
			gap -= part
		}
		strip = append(strip, [...]string{"", "0", "w", "x"}[gap]...)
		strip, gap = append(strip, apgDigits[column]), 0
	}
	return string(strip)
}

// readApgcodeFile reads a file that holds one apgcode, and perhaps comments.
func (r *reader) readApgcodeFile(content string) (err error) {
	found := false
	for number, line := range scan.Lines(r.ctx, content) {
		switch line = scan.Unindent(line); {
		case line == "":
		case isComment(line):
			err = r.comment(number, line)
		case found:
			err = scan.At(number, words.Of("apgcode.more", "line", text.Quote(line)))
		default:
			found, err = true, scan.At(number, r.readApgcode(line))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readApgcode(code string) error {
	code = strings.ToLower(code)
	prefix, strips, _ := strings.Cut(code, "_")
	if prefix[0] != 'x' {
		return words.Of("apgcode.kind")
	}
	if err := readStrips(strips, r.cells); err != nil {
		return err
	}
	cells, err := r.cells.Grid()
	if err != nil {
		return err
	}
	if population := cells.Population().String(); prefix[1] == 's' && prefix[2:] != population {
		return words.Of("apgcode.population", "prefix", text.Quote(prefix), "population", population)
	}
	if r.notes.Name == "" {
		r.notes.Name = code
	}
	r.pattern.Cells, err = cells.Normalize()
	return err
}

func readStrips(strips string, cells *scan.Cells) error {
	if strips == "" || strings.Trim(strips, apgDigits) != "" {
		return words.Of("apgcode.characters")
	}
	var x, top int64
	longGap := false
	for _, symbol := range strips {
		switch digit := int64(strings.IndexRune(apgDigits, symbol)); {
		case longGap:
			x, longGap = x+4+digit, false
		case symbol == 'w':
			x += 2
		case symbol == 'x':
			x += 3
		case symbol == 'y':
			longGap = true
		case symbol == 'z':
			x, top = 0, top+stripHeight
		default:
			if err := addColumn(cells, x, top, digit); err != nil {
				return err
			}
			x++
		}
	}
	if longGap {
		return words.Of("apgcode.cut_off")
	}
	return nil
}

func addColumn(cells *scan.Cells, x, top, column int64) error {
	for y := range int64(stripHeight) {
		if column>>y&1 != 0 {
			if err := cells.Add(x, top+y, 1); err != nil {
				return err
			}
		}
	}
	return nil
}
