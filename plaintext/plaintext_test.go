package plaintext_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"life/engine"
	"life/plaintext"
)

func read(t testing.TB, file string) (plaintext.Pattern, error) {
	return plaintext.Read(t.Context(), strings.NewReader(file), 0)
}

// describe gives the board and the cells.
func describe(p plaintext.Pattern) string {
	return fmt.Sprintf("%v %dx%d %v", p.Board.Min, p.Board.Width(), p.Board.Height(), slices.Collect(p.Cells.Cells(p.Cells.Bounds())))
}

func TestWaysToTypeAGlider(t *testing.T) {
	for _, file := range []string{
		".O.\n..O\nOOO\n",
		".O\r\n..O\r\nOOO",
		".O\r..O\rOOO\r",
		"\n\n!comment\n\n.O\n! between\n..O\nOOO\n\n \n!end\n",
		"# a glider\n.*\n..o\nXxO\n",
		".0.\n..0\n000\n",
		"010\n001\n111\n",
		"0 1 0\n0 0 1\n1 1 1\n",
		"0\t1\t0\n0\t0\t1\n1\t1\t1\n",
		". O .\n. . O\nO O O\n",
		".  O\n.  .  O\nO  O  O\n",
		"\t .O.  \n\t ..O\t\n\t OOO\n",
		"\u00a0.O.\n\u00a0..O\n\u00a0OOO\n\x1a",
		" O\n  O\nOOO\n",
		"   *\n    *\n  ***\n",
		"\ufeff.O\n..O\nOOO",
	} {
		p, err := read(t, file)
		if got := describe(p); err != nil || got != "0,0 7x7 [3,2 4,3 2,4 3,4 4,4]" || len(p.Warnings) > 0 {
			t.Errorf("%q: got %s, %v, %v", file, got, err, p.Warnings)
		}
	}
}

func TestBoardAndPosition(t *testing.T) {
	for file, want := range map[string]string{
		"O....\n\n\n.O\n.\n":                    "0,0 9x9 [2,2 3,5]",
		"O O\n":                                 "0,0 7x5 [2,2 4,2]",
		".\n":                                   "0,0 5x5 []",
		"!Position: -5,7\nOO\n":                 "-7,5 6x5 [-5,7 -4,7]",
		"OO\n! position : -5 7\n":               "-7,5 6x5 [-5,7 -4,7]",
		"!Board: 1,1 30x20\nO\n":                "1,1 30x20 [2,2]",
		"!BOARD: 30 x 20\nO\n":                  "0,0 30x20 [2,2]",
		"!!Position: 9,9\nO\n":                  "0,0 5x5 [2,2]",
		"! generation 4, population 1\n...\n.O": "0,0 7x6 [3,3]",
	} {
		if p, err := read(t, file); err != nil || describe(p) != want {
			t.Errorf("%q: got %s, %v; want %s", file, describe(p), err, want)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"":                                     "line 1: there are no rows",
		"!only a comment\n":                    "line 1: there are no rows",
		"...\n  .Ö.\n":                         `line 2: column 1: unexpected " "; indent all rows alike`,
		"  ...\n  .Ö.\n":                       `line 2: column 4: unexpected "Ö"`,
		".O. .O\n":                             `line 1: column 4: unexpected " "`,
		". O .\n.   O\n":                       `line 2: column 3: unexpected " "`,
		"#..\n.O.\n":                           `line 1: column 1: unexpected "#"`,
		".1.\n":                                `column 2: unexpected "1"`,
		"O0\n":                                 `column 2: unexpected "0"`,
		"\tO\nO\n":                             `line 1: column 1: unexpected "\t"`,
		"O…O\n":                                "word processor",
		".O. ! top\n":                          "column 4",
		"O\x1b[2J\n":                           `unexpected "\x1b"`,
		"!Rule: WireWorld\nO\n":                `line 1: rule "WireWorld" is not supported`,
		"!Edges: wrpa\nO\n":                    "line 1: edges are open",
		"!Board: 0,0 0x5\nO\n":                 "line 1: a board is written",
		"!Position: 1\nO\n":                    "line 1: a position is",
		"!Board: 2x2\n!Edges: dead\nOOO":       "line 2: the file's 2x2 board has edges, but leaves out 3",
		"!Position: 4611686018427387904,0\nOO": "2^62",
	} {
		if _, err := read(t, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestProseIsNoSetting(t *testing.T) {
	p, err := read(t, "!Rule: three neighbours give birth\n!Position: middle\nO\n")
	if err != nil || p.Rule != nil || len(p.Comments) != 2 || len(p.Warnings) != 2 {
		t.Errorf("got %+v, %v", p, err)
	}
	if p, err = read(t, "!Rule: B36/S23 (HighLife)\nO\n"); err != nil || fmt.Sprint(p.Rule) != "B36/S23" {
		t.Errorf("got %v, %v", p.Rule, err)
	}
	if p, _ = read(t, "00\n00\n"); len(p.Warnings) != 1 {
		t.Errorf("a block of zeros gets the warnings %v", p.Warnings)
	}
}

func TestWriteAddsCommentsOnlyWhereNeeded(t *testing.T) {
	dead := engine.Dead
	at := func(x, y int64) engine.Grid { return engine.NewGrid(engine.Point{X: x, Y: y}) }
	board := engine.Box(0, 0, 6, 5)
	for want, p := range map[string]plaintext.Pattern{
		".O\n":                     {Cells: at(3, 2), Board: board},
		"..\n":                     {Board: board},
		"O\n":                      {Cells: at(-30, 20)},
		".\n":                      {},
		"!Board: 0,0 6x5\n..O\n":   {Cells: at(4, 2), Board: board},
		"!Board: 0,0 3x3\n.\n":     {Board: engine.Box(0, 0, 3, 3)},
		"!Position: 12,2\nO.\n":    {Cells: at(12, 2), Board: engine.Box(10, 0, 6, 5)},
		"!!Rule: B2/S\n!a O\n..\n": {Board: board, Comments: []string{"Rule: B2/S", "a\nO"}},
		"!Position: 0,2\n!Board: 0,0 6x5\n!Edges: dead\nO...\n": {Cells: at(0, 2), Board: board, Edges: &dead},
	} {
		var got strings.Builder
		if err := plaintext.Write(t.Context(), &got, p); err != nil || got.String() != want {
			t.Errorf("got %q, %v; want %q", got.String(), err, want)
		}
	}
}

func TestWriteRefusesAHugeFrame(t *testing.T) {
	for _, far := range []int64{20_000, 1 << 32, engine.Limit} {
		var out strings.Builder
		err := plaintext.Write(t.Context(), &out, plaintext.Pattern{Cells: engine.NewGrid(engine.Point{X: -far, Y: -far}, engine.Point{X: far, Y: far})})
		if err == nil || !strings.Contains(err.Error(), ".rle") || out.Len() > 0 {
			t.Errorf("%d: wrote %d bytes, %v", far, out.Len(), err)
		}
	}
}
