// Package matrix reads a board as programming courses hand it out: perhaps a
// title and the size, then rows of any two symbols, with any usual separator, in
// brackets or in a frame. It spells the board as Plaintext.
package matrix

import (
	"context"
	"errors"
	"slices"
	"strings"

	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// ErrNone reports a text that has no rows of two symbols.
var ErrNone = errors.New("no rows of two symbols")

// A Board is what was read.
type Board struct {
	Plaintext string  // with the text around the rows as comments
	Sized     bool    // numbers stand above full rows, and so are no short rows of 0 and 1
	Warnings  []error // each a *scan.Error
}

// Read finds the rows in content. The symbol of a live cell is guessed if alive is "".
func Read(ctx context.Context, content, alive string) (Board, error) {
	if strings.Contains(content, "…") { // three dots that a word processor has joined
		return Board{}, ErrNone
	}
	content = withoutMargins(ctx, withoutNumbering(text.UTF8(content)))
	var r reader
	board, err := r.readAny(alive, source{ctx, content, true}, source{ctx, content, false})
	f, framed := findFrame(content)
	// Bars alone may be cells or separators, and a frame beside the rows is not theirs.
	if !framed || err == nil && (!f.ruled || f.divided() && !f.table && !r.tookSide() || r.firstLine < f.first-1 || r.firstLine > f.lastLine()+1) {
		return board, err
	}
	return readFramed(ctx, f, alive)
}

// readFramed takes all the rows of a frame, or none.
func readFramed(ctx context.Context, f frame, alive string) (Board, error) {
	r := reader{framed: true}
	board, err := r.readAny(alive, source{ctx, f.unframed(), false})
	switch {
	case err != nil:
		return Board{}, err
	case r.firstLine != f.first || r.height != len(f.rows):
		return Board{}, ErrNone
	case r.uneven != nil:
		return Board{}, r.uneven
	}
	if doubt := widthDoubt(board.Plaintext, f.blankIsDead()); doubt.ID != "" && !f.divided() && r.separator == none && !r.sizeAgrees() {
		board.Warnings = append(board.Warnings, scan.At(f.first, doubt))
	}
	return board, nil
}

// A reader goes through the lines once. It keeps each cell as the index of its
// symbol, since only the whole board can tell which symbol is alive.
type reader struct {
	layout
	framed   bool // so an empty line among the rows was a line of the frame
	notes    scan.Notes
	comments strings.Builder

	numbers      []int64 // all that stand above the rows
	sizeLine     int     // the first line above them that has only numbers
	titled       bool    // other text stands above them
	cells        []byte  // the rows, each ended by a line end
	counts       [2]int
	width        int
	height       int // in rows that are not empty
	uneven       error
	pendingEmpty int // empty lines since the last row
	emptyLine    int // the first between two rows
	emptyLines   int
	emptyFields  bool // a row ends in one, or has no others
	trailingLine int  // the first text below the rows
	secondBoard  int
}

// readAny reads the first source that has rows.
func (r *reader) readAny(alive string, sources ...source) (Board, error) {
	for _, source := range sources {
		if l, found := findLayout(source); found {
			r.layout = l
			return r.read(source, alive)
		}
	}
	return Board{}, ErrNone
}

// tookSide reports whether an upright line has passed for a cell.
func (r *reader) tookSide() bool { return strings.ContainsAny(strings.Join(r.symbols, ""), sides) }

func (r *reader) read(s source, alive string) (Board, error) {
	index := 0
	for number, line := range s.lines {
		err := r.line(number, line, index >= r.start)
		if err != nil && (r.lone || r.arePairs()) {
			return Board{}, ErrNone
		}
		if err != nil {
			return Board{}, scan.At(number, err)
		}
		if r.secondBoard > 0 {
			break
		}
		index++
	}
	// Whoever names the live symbol has said that these are rows, however few or narrow.
	if named := alive != "" && slices.Contains(r.symbols, alive) && !r.arePairs(); !named && !r.plausible() {
		return Board{}, ErrNone
	}
	if r.uneven != nil && r.separator != none && !r.hasBlankSymbol() {
		return Board{}, r.uneven
	}
	live, err := r.chooseAlive(alive)
	if err != nil {
		return Board{}, scan.At(r.firstLine, err)
	}
	r.noteDoubts(alive != "")
	plaintext := r.spell(live)
	// With no frame, only a solid symbol is commonly drawn two wide: "##" over "##" is a block.
	if !r.framed && r.separator == none && !r.sizeAgrees() && slices.Contains(r.symbols, "█") {
		if doubt := widthDoubt(plaintext, false); doubt.ID != "" {
			r.notes.Doubt(r.firstLine, doubt)
		}
	}
	likelySize := r.sizeAgrees() || min(r.width, r.height) > 4 || slices.Contains(r.numbers, int64(r.width))
	return Board{plaintext, r.sizeLine > 0 && r.uneven == nil && likelySize, r.notes.Warnings}, nil
}

func (r *reader) line(number int, line string, started bool) error {
	trimmed := strings.Trim(line, scan.Blanks)
	switch {
	case r.separator.isEmpty(line):
		r.pendingEmpty++
		r.emptyFields = r.emptyFields || r.separator.endsEmpty(line)
	case isComment(trimmed) && strings.Contains(trimmed, "1 character = "): // as show prints it
		return words.Of("read.zoomed")
	case isComment(trimmed):
		if r.height == 1 && r.pendingEmpty == 0 && !slices.Contains(r.cells, 1) && r.symbols[0] == "#" && len(r.notes.Warnings) == 0 {
			r.notes.Doubt(r.firstLine, words.Of("read.banner"))
		}
		r.comment(strings.TrimPrefix(trimmed, "#"))
	case !started:
		return r.heading(number, line)
	case r.trailingLine > 0:
		if symbols, width := r.separator.survey(line); width == r.width && r.takes(symbols) {
			r.secondBoard = number
		}
	case !r.row(number, line):
		if err := r.slip(line); err != nil {
			return err
		}
		r.trailingLine = number
	}
	return nil
}

// comment keeps a line for the Plaintext reader, which acts on "Name:" and "Rule:".
func (r *reader) comment(line string) {
	if syntax().rule.MatchString(line) {
		line = "Rule: " + strings.TrimPrefix(line, "R ")
	}
	r.comments.WriteString("!" + strings.TrimPrefix(line, "!") + "\n")
}

func (r *reader) heading(number int, line string) error {
	numbers, only := Numbers(line)
	r.numbers = append(r.numbers, numbers...)
	if only {
		if r.sizeLine == 0 {
			r.sizeLine = number
		}
		return nil
	}
	if line != endOfList {
		r.titled = true
		r.comment(strings.TrimSpace(line))
	}
	return r.slip(line)
}

// row takes a line as the next row, if it is one.
func (r *reader) row(number int, line string) bool {
	before, symbols, counts := len(r.cells), r.symbols, r.counts
	empty := 0
	if r.height > 0 && !r.bracketed {
		empty = r.pendingEmpty
		r.cells = append(r.cells, strings.Repeat(string(rune(emptyRow)), empty)...)
	}
	for cell := range r.separator.cells(line) {
		i := slices.Index(symbols, cell)
		if i < 0 && len(symbols) < 2 && r.separator.allows(cell) {
			i, symbols = len(symbols), append(symbols, cell)
		}
		if i < 0 {
			r.cells = r.cells[:before]
			return false
		}
		counts[i]++
		r.cells = append(r.cells, byte(i))
	}
	width := len(r.cells) - before - empty
	r.emptyFields = r.emptyFields || r.separator.endsEmpty(line)
	if r.height > 0 && width != r.width && r.uneven == nil {
		r.uneven = scan.At(number, words.Of("read.uneven", "count", width, "others", r.width))
	}
	if empty > 0 && r.emptyLines == 0 {
		r.emptyLine = number - 1
	}
	r.cells, r.symbols, r.counts = append(r.cells, '\n'), symbols, counts
	r.width, r.height = max(r.width, width), r.height+1
	r.emptyLines, r.pendingEmpty = r.emptyLines+empty, 0
	return true
}

// emptyRow stands in a reader's cells for an empty line between two rows.
const emptyRow = 2

// slip returns an error if a line that is no row was meant to be one.
func (r *reader) slip(line string) error {
	if _, only := Numbers(line); only && r.separator == none && len(line) != r.width || line == endOfList || syntax().border.MatchString(line) {
		return nil
	}
	known, all, third := 0, 0, ""
	for cell := range r.separator.cells(line) {
		all++
		if slices.Contains(r.symbols, cell) {
			known++
		} else if all == known+1 {
			third = cell
		}
	}
	symbols, _ := r.separator.survey(line)
	switch {
	case known == all, 2*known < all && len(symbols) > 2, known == 0 && (all == 1 || r.separator != none && all < 3):
		return nil
	case third == "":
		return words.Of("read.gap")
	}
	return words.Of("read.third", "symbol", text.Quote(third), "one", text.Quote(r.symbols[0]), "other", text.Quote(r.symbols[len(r.symbols)-1]))
}

// hasBlankSymbol reports whether cells may be missing at the end of a row unseen.
func (r *reader) hasBlankSymbol() bool {
	return slices.Contains(r.symbols, "") || slices.Contains(r.symbols, " ") || len(r.symbols) == 1 && r.emptyFields
}

// sizeAgrees reports whether the numbers above the rows include their size, in either order.
func (r *reader) sizeAgrees() bool {
	width, height := int64(r.width), int64(r.height)
	shortRows, fewRows := r.hasBlankSymbol() || r.uneven != nil, r.hasBlankSymbol()
	isWidth := func(n int64) bool { return n == width || shortRows && n > width }
	isHeight := func(n int64) bool { return n == height || n == height+int64(r.emptyLines) || fewRows && n > height }
	if len(r.numbers) == 1 {
		return isHeight(r.numbers[0])
	}
	for i, n := range r.numbers {
		others := slices.Concat(r.numbers[:i], r.numbers[i+1:])
		if isHeight(n) && (n == width || slices.ContainsFunc(others, isWidth)) {
			return true
		}
	}
	return false
}

func (r *reader) arePairs() bool {
	return r.width == 2 && r.separator != none && r.isNumeric() && !r.isBinary()
}

// plausible keeps a few lines of prose, or of a script, from passing as a board.
func (r *reader) plausible() bool {
	known := slices.ContainsFunc(r.symbols, func(s string) bool { return deadness(s) > 0 })
	switch {
	case r.arePairs():
		return false
	case len(r.symbols) == 1 && !known && (!looksAlive(r.symbols[0]) || r.symbols[0] == "#" && r.comments.Len() > 0):
		return false
	case r.sizeAgrees():
		return true
	case r.titled || r.trailingLine > 0 && !r.bracketed:
		return len(r.symbols) == 2 && min(r.width, r.height) >= 3
	}
	return (r.height > 1 || r.sizeLine > 0 || r.emptyFields && r.hasBlankSymbol() || r.separator == none && known && r.width > 2) && (known || len(r.symbols) == 1 || r.width > 2)
}

func (r *reader) noteDoubts(chosen bool) {
	sized := r.sizeAgrees()
	if r.sizeLine > 0 && !sized {
		r.notes.Doubt(r.sizeLine, words.Of("read.size", "width", r.width, "height", r.height))
	}
	if r.width == 2 && r.separator != none && r.isBinary() && !sized && !chosen {
		r.notes.Doubt(r.firstLine, words.Of("read.not-pairs"))
	}
	if r.emptyLines > 0 && r.uneven == nil && !r.hasBlankSymbol() && !r.skipsEmptyLines() {
		r.notes.Doubt(r.emptyLine, words.Of("read.empty-line"))
	}
	if r.secondBoard > 0 {
		r.notes.Doubt(r.trailingLine, words.Of("read.more-rows"))
	} else if r.trailingLine > 0 && !sized && !r.bracketed {
		r.notes.Doubt(r.trailingLine, words.Of("read.trailing"))
	}
}

// skipsEmptyLines reports whether the empty lines between the rows only space them out.
func (r *reader) skipsEmptyLines() bool {
	return r.framed || r.uneven == nil && !r.hasBlankSymbol() && (r.emptyLines == r.height-1 && r.height > 2 || slices.Contains(r.numbers, int64(r.height)))
}

// spell writes the board as Plaintext, in which the rows keep their line numbers where they can.
func (r *reader) spell(live int) string {
	letters := map[byte]string{0: ".", 1: ".", '\n': "\n", emptyRow: ".\n"}
	if r.skipsEmptyLines() {
		letters[emptyRow] = ""
	}
	// Plaintext knows when spaces may only stand between the cells.
	if space := slices.Index(r.symbols, " "); space >= 0 && !r.sizeAgrees() {
		letters[byte(space)], letters[emptyRow] = " ", "\n"
	}
	if live >= 0 {
		letters[byte(live)] = "O"
	}
	var replacements []string
	for index, letter := range letters {
		replacements = append(replacements, string(rune(index)), letter)
	}
	comments := r.comments.String()
	padding := strings.Repeat("\n", max(r.firstLine-1-strings.Count(comments, "\n"), 0))
	return comments + padding + strings.NewReplacer(replacements...).Replace(string(r.cells))
}
