package formats_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"life/internal/formats"
)

// framed draws rows in a frame. Its style has the corners, the stroke and the side, and its rule is "" for only sides.
func framed(rows []string, style [3]string, table bool) string {
	rule := ""
	if style[1] != "" {
		rule = style[0] + strings.Repeat(style[1], len([]rune(rows[0]))) + style[0] + "\n"
	}
	divider := style[2] + "\n" + style[2]
	if table {
		divider = style[2] + "\n" + rule + style[2]
	}
	return rule + style[2] + strings.Join(rows, divider) + style[2] + "\n" + rule
}

func TestAnyBoardInAnyFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, style := range [][3]string{{"+", "-", "|"}, {"-", "-", "|"}, {"┼", "─", "│"}, {"╔", "═", "║"}, {"", "", "|"}, {"", "", "│"}} {
		for _, pair := range [][2]string{{".", "#"}, {" ", "#"}, {" ", "█"}, {"-", "X"}, {"0", "1"}, {"·", "■"}} {
			for _, separator := range []string{"", " ", style[2], " " + style[2] + " "} {
				divided := strings.Contains(separator, style[2])
				if separator == " " && pair[0] == " " {
					continue // which is in doubt
				}
				for _, title := range []string{"", "Generation 0\n", "+------+\n| Life |\n+------+\n\n"} {
					var rows []string
					drawn, width := "", 4+random.IntN(6)
					for y := range 3 + random.IntN(6) {
						row := make([]string, width)
						for x := range row {
							state := 0
							if y == 1 && x < 3 || y > 1 && random.IntN(4) == 0 {
								state = 1
							}
							row[x], drawn = pair[state], drawn+".O"[state:state+1]
						}
						padding := separator[:min(len(separator), strings.Count(separator, " "), 1)]
						rows, drawn = append(rows, padding+strings.Join(row, separator)+padding), drawn+"\n"
					}
					table := divided && style[1] != ""
					if divided && !table && style[2] == "|" {
						continue // a separator, and no frame
					}
					content := title + framed(rows, style, table)
					want, _ := read(t, drawn)
					if p, err := read(t, content); err != nil || describe(p) != describe(want) || len(p.Warnings) > 0 || !formats.HoldsPattern([]byte(content)) {
						t.Errorf("\n%sgives %q, %v, %q", content, describe(p), err, p.Warnings)
					}
				}
			}
		}
	}
}

func TestDoubtsAndMistakesInFrames(t *testing.T) {
	box := func(rows ...string) string { return framed(rows, [3]string{"+", "-", "|"}, false) }
	for content, want := range map[string][2]string{
		box(" # ", "  #", "###") + box("# #", " ##", " # "): {glider, "f:6: the board ends before this line"},
		box("  ██  ", "    ██"):                             {"0,0 1,0 2,1 3,1", "f:2: each character is read as a cell"},
		"░░██░░\n░░░░██\n":                                  {"0,0 1,0 2,1 3,1", "f:1: each character is read as a cell"},
		"  ██  \n    ██\n":                                  {"0,0 1,0 2,1 3,1", "f:1: each character is read as a cell"},
		"░█░\n░░█\n███\n":                                   {glider, ""},
		box("  #  ", "# # #"):                               {"2,0 0,1 2,1 4,1", "f:2: the spaces are read as dead cells"},
		box(" # ", " # ", " # "):                            {"0,0 0,1 0,2", ""},
		box("   ", "   "):                                   {"", ""},
		box("ab", "ba") + "\n.#..\n..#.\n###.\n":            {glider, ""},
		"┌─────┐\n│ # # │\n│ # # │\n└─────┘\n":              {"0,0 2,0 0,1 2,1", "f:2: the spaces are read as dead cells"},
		box(" # ", " #", "###"):                             {"f:3: this row has 2 cells"},
		box(".#.", "..#", "#Q#"):                            {`f:4: "Q" is a third symbol`},
		box("XOX", "OXO", "XXO"):                            {`f:2: either "X" or "O"`},
		"+---+\n|.#.|\n|..#\n|###|\n|...|\n+---+\n":         {"f:"},
		"+---+\n|.#.|\n|..#|\n":                             {"f:"},
		"|.#.\n|..#|\n|###|\n":                              {"f:"},
		box("name  age", "Ada    36"):                       {"f:"},
	} {
		p, err := read(t, content)
		refused := strings.HasPrefix(want[0], "f:")
		if refused && !strings.HasPrefix(fmt.Sprint(err), want[0]) || !refused && (err != nil || shape(p.Cells) != want[0] || !hasWarning(p, want[1])) {
			t.Errorf("\n%sgives %q, %v, %q; want %q", content, shape(p.Cells), err, p.Warnings, want)
		}
	}
}
