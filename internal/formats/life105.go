package formats

import (
	"fmt"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
)

// readLife105 reads blocks of rows, each placed by the "#P x y" before it.
func (r *reader) readLife105(content string) error {
	var at engine.Point
	lastLine := 1
	for number, line := range scan.Lines(content) {
		row := scan.Unindent(line)
		var err error
		switch {
		case row == "":
			continue
		case !isComment(row):
			err = r.readLife105Row(line, len(line)-len(row), at)
			at.Y++
		default:
			tag, place := cutTag(row)
			if tag != 'P' {
				if err := r.comment(number, row); err != nil {
					return err
				}
			} else if at = (engine.Point{}); strings.TrimSpace(place) != "" {
				at, err = scan.Point(place)
			}
		}
		if err != nil {
			return scan.At(number, err)
		}
		lastLine = number
	}
	return r.placeCollected(lastLine, true)
}

func (r *reader) readLife105Row(line string, indent int, at engine.Point) error {
	for i := indent; i < len(line); i++ {
		switch line[i] {
		case '.':
		case '*', 'O', 'o':
			if err := r.cells.Add(at.X+int64(i-indent), at.Y, 1); err != nil {
				return err
			}
		default:
			return fmt.Errorf("%s; Life 1.05 has . for a dead cell and * for a live one", scan.Unexpected(line, i))
		}
	}
	return nil
}
