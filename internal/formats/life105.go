package formats

import (
	"life/engine"
	"life/internal/formats/scan"
	"life/internal/words"
)

// readLife105 reads blocks of rows, each placed by the "#P x y" before it.
func (r *reader) readLife105(content string) error {
	rows := block{cells: r.cells}
	lastLine := 1
	for number, line := range scan.Lines(r.ctx, content) {
		unindented := scan.Unindent(line)
		if unindented == "" {
			continue
		}
		var err error
		switch tag, place := cutTag(unindented); {
		case !isComment(unindented):
			err = scan.At(number, rows.read(line, len(line)-len(unindented)))
		case tag == 'P':
			err = scan.At(number, rows.restart(place))
		default:
			err = r.comment(number, unindented)
		}
		if err != nil {
			return err
		}
		lastLine = number
	}
	return r.placeCollected(lastLine, true)
}

// A block is the rows that follow one "#P".
type block struct {
	cells  *scan.Cells
	start  engine.Point
	height int64
	indent int
}

func (b *block) restart(place string) (err error) {
	*b = block{cells: b.cells}
	if place != "" {
		b.start, err = scan.Point(place)
	}
	return err
}

func (b *block) read(line string, indent int) error {
	if b.height > 0 && indent != b.indent {
		return words.Of("life105.indent")
	}
	for i := indent; i < len(line); i++ {
		switch line[i] {
		case '.':
		case '*', 'O', 'o':
			if err := b.cells.Add(b.start.X+int64(i-indent), b.start.Y+b.height, 1); err != nil {
				return err
			}
		default:
			return words.Of("life105.symbol", "place", scan.Unexpected(line, i))
		}
	}
	b.indent, b.height = indent, b.height+1
	return nil
}
