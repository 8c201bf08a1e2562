package formats_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"
	"unicode"

	"life/engine"
	"life/internal/formats"
)

// fuzzRead feeds the parser that a prefix selects. Whatever it makes of a file,
// nothing unprintable comes out, and what it reads survives a save and a load.
func fuzzRead(f *testing.F, prefix string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, rest string) {
		content := prefix + rest
		formats.LooksLikePattern([]byte(content))
		p, err := formats.Read(t.Context(), strings.NewReader(content), formats.Source{Name: "f", Memory: 8 << 20})
		if err != nil {
			checkPrintable(t, err.Error())
			return
		}
		checkPattern(t, p)
	})
}

func checkPrintable(t *testing.T, lines ...string) {
	for _, line := range lines {
		if strings.ContainsFunc(line, unicode.IsControl) {
			t.Errorf("%q is not one printable line", line)
		}
	}
}

func checkPattern(t *testing.T, p formats.Pattern) {
	checkPrintable(t, p.Name, p.Author)
	checkPrintable(t, p.Comments...)
	checkPrintable(t, fmt.Sprint(p.Warnings))
	space, bounds := spaceOf(p), p.Cells.Bounds()
	if p.Placed == p.Board.Empty() || !p.Placed && bounds.Min != (engine.Point{}) || space.Edges != engine.Open && !p.Board.Covers(bounds) {
		t.Fatalf("placed %v, with the bounds %v in %v", p.Placed, bounds, space)
	}
	const small = 300
	frame := space.Frame(bounds)
	for _, format := range allFormats {
		if format != formats.Macrocell && p.Cells.Population().BitLen() > 12 || format == formats.Plaintext && max(frame.Width(), frame.Height()) > small {
			continue
		}
		content, _, err := write(t, p, formats.Target{Format: format})
		if err != nil {
			continue // at the limit of the plane, a file may have no place for a cell
		}
		again, err := read(t, content)
		if want, _ := survivor(p, format); err != nil || p.Placed && !again.Cells.Equal(want.Cells) {
			t.Fatalf("saved as %q, it loads as %s, %v", content, describe(again), err)
		}
	}
}

func FuzzAnyFormat(f *testing.F) {
	var seeds []string
	for _, files := range []map[string]string{readable, unreadable} {
		for content := range files {
			seeds = append(seeds, content)
		}
	}
	fuzzRead(f, "", append(seeds, zip(gliders["rle"]))...)
}

func FuzzPlaintext(f *testing.F) {
	fuzzRead(f, "!", "Name: a\n.O\n\nO", "Position: -1,4611686018427387900\n!Board: -3,0 9x9\n!Rule: B2/S\n0 1\n1 0", "Edges: wrap\n  *\n * *")
}

func FuzzRLE(f *testing.F) {
	fuzzRead(f, "#CXRLE ", "Pos=-4611686018427387904,0 Gen=1\nx=1,y=1\n9223372036854775807b2o!", "\nx = 3, y = 3, rule = LifeHistory:T9,9\n.A2B$3pA!", "\nbo$70o!end")
}

func FuzzLife105(f *testing.F) { fuzzRead(f, "#Life 1.05\n", "#R 23/3:P8,8\n#P -1 -1\n.*\n**\n#P\n*") }

func FuzzCoordinates(f *testing.F) {
	fuzzRead(f, "#Life 1.06\n", "-1 4611686018427387904\n2 3", "y;x\n1.0;2", "[(1, 2), [3,4]]")
}

func FuzzMacrocell(f *testing.F) {
	fuzzRead(f, "[M2]\n", "#R B3/S23:T40,40\n#G 1\n.*$**$\n4 1 0 1 1\n5 2 2 0 2", "#R LifeHistory\n1 1 2 3 0\n2 1 0 0 1\n3 2 2 0 0")
}

func FuzzMatrix(f *testing.F) {
	seeds := []string{"Life\n+---+\n| # |\n|## |\n+---+\n", "┌─┬─┐\n│X│ │\n├─┼─┤\n│ │X│\n└─┴─┘\n", "| . O |\n| O . |"}
	for content := range courseGliders {
		seeds = append(seeds, content)
	}
	fuzzRead(f, "", seeds...)
}

func FuzzMCell(f *testing.F) {
	fuzzRead(f, "#MCell 4.20\n", "#GAME Life\n#RULE 23/36\n#BOARD 9x8\n#WRAP 1\n#D a\n#L .A$2.A\n#L $3A")
}

func FuzzPicture(f *testing.F) {
	fuzzRead(f, "", "P1 2 2 0 1 1 0", "P2\n# a\n2 1\n9\n0 9\n", "P3 1 1 300 1 2 3", "P4 2 1 \x40", "P5 1 2 255 \x00\xff", "P6 1 1 9 abc", gliderPNG(color.Black, color.White))
}

func FuzzWord(f *testing.F) {
	for _, seed := range []string{"xq4_153", "xs8_33yzw33", "xp2_7zz1", "bo$2bo$3o!"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, word string) {
		p, ok, err := formats.ReadWord(word)
		if err != nil {
			checkPrintable(t, err.Error())
		} else if ok {
			checkPattern(t, p)
		}
	})
}
