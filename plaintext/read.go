package plaintext

import (
	"cmp"
	"context"
	"io"
	"strings"
	"unicode"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// Read reads a pattern of up to 128 MiB and 50 million live cells, within a
// memory budget in bytes (0 for engine.DefaultMemory). It takes any line ends,
// UTF-16, and the ways people type a grid: "*", "o" or "X" for live cells, 0
// and 1, indented rows, spaces between cells. Errors name the line and column.
// Control characters in comments are replaced, so they are safe to print.
func Read(ctx context.Context, r io.Reader, memory int64) (Pattern, error) {
	content, err := scan.Text(ctx, r, 0)
	if err != nil {
		return Pattern{}, err
	}
	file := reader{start: usualStart}
	if err = file.survey(ctx, content); err == nil {
		file.Cells, err = file.grid.read(ctx, content, file.start, memory)
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return Pattern{}, err
	}
	return file.finish()
}

// A reader goes through a file twice, because a comment on the last line may
// move all cells, and one row may change what the spaces in the others mean.
type reader struct {
	Pattern
	notes     scan.Notes
	grid      grid
	start     engine.Point
	edgesLine int
	settings  int
	// irregular is set once two lines of text have other than one empty line between them.
	irregular bool
}

// survey takes in the comments and finds the style of the rows.
func (r *reader) survey(ctx context.Context, content string) error {
	previous := 0
	for number, line := range scan.Lines(ctx, content) {
		if line == "" {
			continue
		}
		r.irregular = r.irregular || previous > 0 && number != previous+2
		previous = number
		if comment, ok := cutComment(line); ok {
			if err := r.comment(number, comment); err != nil {
				return scan.At(number, err)
			}
		} else {
			r.grid.survey(number, line)
		}
	}
	if r.grid.firstLine == 0 {
		return scan.At(1, words.Of("plaintext.no_rows"))
	}
	return nil
}

// cutComment also accepts "#" before words, but not in what may be a row drawn with "#".
func cutComment(line string) (comment string, ok bool) {
	line = scan.Unindent(line)
	if line == "" || line[0] != '!' && (line[0] != '#' || strings.Trim(line, "#-_"+cellSymbols+scan.Blanks) == "") {
		return "", false
	}
	return line[1:], true
}

// isSetting reports whether a comment is one of those that Read acts on.
func isSetting(comment string) bool {
	label, _ := scan.Label(comment)
	return label == "position" || label == "board" || label == "edges" || label == "rule"
}

// needsEscape reports whether an ordinary comment is written after a second
// "!", which keeps Read from acting on it.
func needsEscape(comment string) bool { return isSetting(strings.TrimLeft(comment, "!")) }

func (r *reader) comment(number int, comment string) error {
	if !isSetting(comment) {
		if needsEscape(comment) {
			comment = comment[1:]
		}
		r.notes.Comment(number, comment)
		return nil
	}
	r.settings++
	if r.settings > scan.MaxSettings {
		return scan.ErrManySettings
	}
	label, value := scan.Label(comment)
	err := r.set(number, label, value)
	if err != nil && isProse(label, value) {
		r.notes.Doubt(number, words.Of("plaintext.mere_comment", "comment", text.Quote(comment), "error", err))
		r.notes.Comment(number, comment)
		return nil
	}
	return err
}

// isProse tells "Rule: three neighbours give birth" from a mistyped setting.
func isProse(label, value string) bool {
	first, _, more := strings.Cut(value, " ")
	isWord := !strings.ContainsFunc(first, unicode.IsDigit)
	return value == "" || isWord && (more || label == "position" || label == "board")
}

func (r *reader) set(number int, label, value string) error {
	switch label {
	case "position":
		start, err := scan.Point(value)
		if err != nil {
			return err
		}
		r.start = start
	case "board":
		board, err := parseBoard(value)
		if err != nil {
			return err
		}
		r.Board = board
	case "edges":
		edges, err := engine.ParseEdges(value)
		if err != nil {
			return err
		}
		r.Edges, r.edgesLine = &edges, number
	case "rule":
		spelling, _, _ := strings.Cut(value, "(") // as in "B36/S23 (HighLife)"
		rule, err := engine.ParseRule(spelling)
		if err != nil {
			return err
		}
		r.Rule = &rule
	}
	return nil
}

func parseBoard(value string) (engine.Rect, error) {
	n, ok := scan.Integers(value, 4, ",xX×")
	if size, isSize := scan.Integers(value, 2, ",xX×"); isSize {
		n, ok = [5]int64{0, 0, size[0], size[1]}, true
	}
	if ok && n[2] > 0 && n[3] > 0 {
		// A sum that overflows makes the box empty.
		if board := engine.Box(n[0], n[1], n[2], n[3]); !board.Empty() && engine.Plane().Grow(2*engine.Margin).Covers(board) {
			return board, nil
		}
	}
	return engine.Rect{}, words.Of("plaintext.board", "word", text.Quote(value))
}

func (r *reader) finish() (Pattern, error) {
	if one, other, found := r.grid.rivals(); found {
		return Pattern{}, scan.At(r.grid.firstLine, words.Of("read.which", "one", text.Quote(one), "other", text.Quote(other)))
	}
	if r.Board.Empty() {
		r.Board = engine.Box(r.start.X, r.start.Y, r.grid.width, r.grid.height).Grow(engine.Margin)
	}
	if r.bounded() {
		if err := scan.Fit(r.Cells, engine.Space{Edges: *r.Edges, Board: r.Board}); err != nil {
			return Pattern{}, scan.At(r.edgesLine, err)
		}
	}
	if r.grid.isBinary() && r.Cells.Empty() {
		r.notes.Doubt(r.grid.firstLine, words.Of("plaintext.zeros"))
	}
	if r.grid.mayBeSpaced() {
		r.notes.Doubt(r.grid.firstLine, words.Of("read.spaced"))
	}
	if r.grid.isBinary() && r.grid.height == 1 && r.grid.width >= 4*4 {
		r.notes.Doubt(r.grid.firstLine, words.Of("read.one-line", "width", r.grid.width))
	}
	if !r.irregular && r.grid.height >= 5 { // three rows or more; pasting CRLF text can do this
		r.notes.Doubt(r.grid.firstLine+1, words.Of("plaintext.empty_lines"))
	}
	r.Name, r.Author, r.Comments, r.Warnings = r.notes.Name, r.notes.Author, r.notes.Comments, r.notes.Warnings
	return r.Pattern, nil
}
