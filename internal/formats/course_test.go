package formats_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"life/internal/formats"
	"life/internal/testneed"
)

// courseGliders holds a glider in many forms, with the start of the warning that each should get.
var courseGliders = map[string]string{
	".#.\n..#\n###\n": "",
	" #\n  #\n###\n":  "",
	"# my glider\n.#.\n# two more rows\n..#\n###\n":                             "",
	"Glider\n3\n4\n X  \n  X \nXXX \n":                                          "",
	"rows: 3\ncolumns: 3\n\n-1-\n--1\n111\n":                                    "",
	"Glider\n======\n.x.\n..x\nxxx\n":                                           "",
	"+---+\n.x.\n..x\nxxx\n+---+\n":                                             "f:5: the board ends",
	"3 3\n\n0 1 0\n\n0 0 1\n\n1 1 1\n":                                          "",
	"#####\n# mine\n#####\n010\n001\n111\n":                                     "",
	"3\n010\n001\n111\n":                                                        "",
	"3,3,,\n0,1,0,\n0,0,1,\n1,1,1,\n,,,\n":                                      "",
	"a,b,c\n0,1,0\n0,0,1\n1,1,1\n":                                              "",
	",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1\n":                                       "",
	"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1\n":        "",
	"  1 2 3\n1 . # .\n2 . . #\n3 # # #\n":                                      "",
	"Glider\n\n;a;b;c\n0.0;0;1;0\n;;;\n1.0;0;0;1\n;;;\n2.0;1;1;1\n":             "",
	"My glider,\nweek 3,\n,\nx,y\n1,0\n2,1\n0,2\n1,2\n2,2\n":                    "",
	",x,,,\n,,x,,\nx,x,x,,\n,,,,\n":                                             "",
	";;;;\r\n;;1;;\r\n;;;1;\r\n;1;1;1;\r\n;;;;\r\n":                             "",
	",,,\n,,#,\n,,,#\n,#,#,#\n,,,\n":                                            "",
	"10\n10\n0100000000\n0010000000\n1110000000\n":                              "f:1: this is taken as the size",
	"Ann wrote:\n> x = 3, y = 3\n> bo$2bo$\n> 3o!\nNice.\n":                     "",
	"Ann wrote:\n> x = 2, y = 1\n> 2o!\nBetter:\nx = 3, y = 3\nbo$2bo$3o!\n":    "",
	"Ann wrote:\n> > x = 3, y = 3, rule = B3/S23\n> > bo$2bo$3o!\n":             "",
	"> x = 2, y = 1, rule = B3/S23\n> 2o!\nBetter:\nx = 3, y = 3\nbo$2bo$3o!\n": "",
	"F T F\nF F T\nT T T\n":                                                     "",
	"dad\ndda\naaa\n":                                                           "",
	"sep=;\n;x;\n;;x\nx;x;x\n":                                                  "",
	" ,X, \n , ,X\nX,X,X\n" + strings.Repeat(" , , \n", 9):                      "",
	"\tx\t\n\t\tx\nx\tx\tx\n":                                                   "",
	"| |X| |\n| | |X|\n|X|X|X|\n":                                               "",
	"[[0,1,0],[0,0,1],[1,1,1]]":                                                 "",
	"[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]\n":                                  "",
	"[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]\n":                                         "",
	"board = {{0,1,0},\n{0,0,1},\n{1,1,1}};\n":                                  "",
	`{"size": [3, 3], "rows": [".O.", "..O", "OOO"]}`:                           "",
	"[[\n0,\n1,\n0\n],[\n0,\n0,\n1\n],[\n1,\n1,\n1\n]]":                         "",
	"5\n1 0\n2 1\n0 2\n1 2\n2 2\n":                                              "",
	"9 9\n5\n1,0\n2,1\n0,2\n1,2\n2,2\n":                                         "",
	"10 x 10\n1 0\n2 1\n0 2\n1 2\n2 2\n":                                        "",
	"Look!\n[code]x = 3, y = 3\nbo$2bo$3o![/code]\nOK?":                         "",
	"Hello\n\n#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n":                            "",
	"#R pentomino it is not\nx = 3, y = 3\nbo$2bo$3o!":                          "",
	"#R is for the rule\nx = 3, y = 3\nbo$2bo$3o!":                              `f:1: "#R is for the rule" names no rule`,
	"6\n1 0\n2 1\n0 2\n1 2\n2 2\n":                                              "f:1: 6 is skipped, as 5 pairs follow",
	"Glider\n1 0\n2 1\n0 2\n1 2\n2 2\n":                                         `f:1: "Glider" is no pair`,
	"4 4\n.#.\n..#\n###\n":                                                      "f:1: this is taken as the size, but the rows are 3 wide and 3 high",
	"10\n10\n01000\n00100\n11100\n00000\n00000\n":                               "f:1: this is taken as the size",
	".Q.\n..Q\nQQQ\n":                                                           `f:1: "Q" is read as a live cell and "." as a dead one`,
	"⬜️⬛⬜⬜\n⬜⬜⬛️⬜\n⬛⬛⬛⬜\n":                                                      `f:1: "⬛" is read as a live cell`,
	".#.\n..#\n###\nby me\n":                                                    "f:4: the board ends before this line",
	".#.\n..#\n###\nGeneration 2:\n#.#\n":                                       "f:4: the board ends before this line, though more rows follow",
	"[[[0,1,0],[0,0,1],[1,1,1]],[[0,1,0],[0,0,1]]]":                             "f:1: the board ends before this line, though",
}

func hasWarning(p formats.Pattern, start string) bool {
	if start == "" {
		return len(p.Warnings) == 0
	}
	return len(p.Warnings) == 1 && strings.HasPrefix(p.Warnings[0].Error(), start)
}

func TestCourseBoards(t *testing.T) {
	for content, warning := range courseGliders {
		if p, err := read(t, content); err != nil || shape(p.Cells) != glider || !hasWarning(p, warning) {
			t.Errorf("%q: got %q, %v, %q; want the warning %q", content, describe(p), err, p.Warnings, warning)
		}
		if !formats.HoldsPattern([]byte(content)) {
			t.Errorf("%q is taken for a script", content)
		}
	}
}

func TestAnySpreadsheetWithEmptyCells(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		separator, alive := []string{",", ";", "\t"}[random.IntN(3)], []string{"x", "X", "1", "*", "O"}[random.IntN(5)]
		var saved, drawn string
		width := 4 + random.IntN(5)
		for range 3 + random.IntN(5) {
			fields, empty := make([]string, width), random.IntN(3) == 0
			for x := range fields {
				if empty || random.IntN(2) == 0 {
					drawn += "."
				} else {
					fields[x], drawn = alive, drawn+"O"
				}
			}
			saved, drawn = saved+strings.Join(fields, separator)+"\n", drawn+"\n"
		}
		if strings.Count(drawn, "O") < 3 {
			continue
		}
		want, _ := read(t, drawn)
		if p, err := read(t, saved); err != nil || shape(p.Cells) != shape(want.Cells) {
			t.Errorf("%q: got %q, %v, %q", saved, describe(p), err, p.Warnings)
		}
	}
}

func TestAnyTwoSymbolsWithAnySeparator(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	symbols := [][2]string{
		{".", "#"}, {"-", "X"}, {"0", "1"}, {"_", "0"}, {"0", "*"}, {"⬜", "🟩"}, {"b", "w"}, {"1", "2"}, {"·", "█"},
		{"false", "true"}, {"Dead", "Alive"}, {"0.000e+00", "1.000e+00"}, {"0E0", "1E0"}, {"-1", "1"}, {"0", "255"}, {`"."`, `"O"`}, {"leer", "voll"},
	}
	for _, pair := range symbols {
		for _, separator := range []string{"", " ", "   ", "\t", ",", ", ", ";", "|", " | "} {
			if separator == "" && len([]rune(pair[0]+pair[1])) > 2 {
				continue
			}
			for _, heading := range []string{"", "%[1]d %[2]d\n", "%[2]d\n%[1]d\n", "My board\n%[1]dx%[2]d\n\n"} {
				width, height := 6+random.IntN(6), 6+random.IntN(6)
				var rows, want []string
				for y := range height {
					row := make([]string, width)
					for x := range row {
						row[x] = pair[0]
						if random.IntN(5) == 0 || x == 3 && y == 3 {
							row[x], want = pair[1], append(want, fmt.Sprintf("%d,%d", x+2, y+2))
						}
					}
					rows = append(rows, strings.Join(row, separator))
				}
				content := strings.Join(rows, "\r\n")
				if heading != "" {
					content = fmt.Sprintf(heading, width, height) + content
				}
				board := fmt.Sprintf("%s on 0,0 %dx%d", strings.Join(want, " "), width+4, height+4)
				padded, indented := strings.ReplaceAll(content, "\r\n", " \n"), "    "+strings.ReplaceAll(content, "\n", "\n    ")
				for _, content := range []string{content, padded, indented} {
					if p, err := read(t, content); err != nil || describe(p) != board || strings.Contains(fmt.Sprint(p.Warnings), "size") {
						t.Errorf("%q: got %q, %v, %q", content, describe(p), err, p.Warnings)
					}
				}
			}
		}
	}
}

func TestDoubtsAreNamed(t *testing.T) {
	for content, want := range map[string][2]string{
		"O O\nO O\n":                         {"0,0 2,0 0,1 2,1", "f:1: the spaces are read as dead cells"},
		"# #\n# #\n":                         {"0,0 2,0 0,1 2,1", "f:1: the spaces are read as dead cells"},
		" O\nO O\n O\n":                      {"1,0 0,1 2,1 1,2", ""},
		"[[1,1],[1,1]]":                      {"0,0 1,0 0,1 1,1", "f:1: this is read as a grid"},
		"1,1\n1,1\n":                         {"0,0 1,0 0,1 1,1", "f:1: this is read as a grid"},
		"[[0,1],[1,1]]":                      {"0,0 1,0", "f:1: this is read as pairs"},
		"[(0, 1), (1, 1)]":                   {"0,0 1,0", ""},
		"0,1 1,1":                            {"0,0 1,0", ""},
		"2 2\n0 1\n1 0\n":                    {"1,0 0,1 2,2", "f:1: 2,2 is read as a live cell, but may be the board's size"},
		"0.0e+00 1.0e+00\n1.0e+00 1.0e+00\n": {"0,0 1,0", "f:1: each line is read as a pair"},
		"\"0\",\"1\"\n\"1\",\"1\"\n":         {"0,0 1,0", "f:1: each line is read as a pair"},
		"9 9\n1 1\n2 1\n3 1\n":               {"0,0 1,0 2,0 8,8", "f:1: 9,9 is read as a live cell, but may be the board's size"},
		"2 2\n1 1\n2 1\n1 2\n":               {"0,0 1,0 0,1 1,1", ""},
		"0000011001100000":                   {"0,0 1,0 4,0 5,0", "f:1: all 16 cells are on one line"},
		"###\n# mine\n.#.\n":                 {"0,0 1,0 2,0 1,1", "f:1: this line of # is read as live cells"},
		"10\n101\n011\n":                     {"0,0 0,1 2,1 1,2 2,2", ""},
		"##.\n##.\n\n...\n.#.\n":             {"0,0 1,0 0,1 1,1 1,4", "f:3: this empty line is read as a dead row"},
		"3 3\n-,-,-\n-,-,-\n-,-,-\n":         {"", ""},
		"#I think so\n#P 0 0\n**\n**":        {"0,0 1,0 0,1 1,1", ""},
	} {
		if p, err := read(t, content); err != nil || shape(p.Cells) != want[0] || !hasWarning(p, want[1]) {
			t.Errorf("%q: got %q, %v, %q; want %q", content, shape(p.Cells), err, p.Warnings, want)
		}
	}
}

func TestCourseRefusals(t *testing.T) {
	for content, want := range map[string]string{
		"XOX\nXXO\nOOO\n":                     `f:1: either "X" or "O" may be the live cells`,
		"X O X\nX X O\n":                      `f:1: either "X" or "O"`,
		"3 3\nXOX\nXXO\nOOO\n":                `f:2: either "X" or "O"`,
		"aab\nabb\n":                          `f:1: either "a" or "b"`,
		".#.\n..#\n#Q#\n":                     `f:3: "Q" is a third symbol, after "." and "#"`,
		"3 3\n-Q-\n--X\nXXX\n":                `f:2: "Q" is a third symbol`,
		"0,1,0\n0,0,1\n1,2,1\n":               `f:3: "2" is a third symbol`,
		"#DIV/0!,1,0\n0,0,1\n1,1,1\n":         `f:1: "#div/0!" is a third symbol`,
		"0,1,0\n0,0,1\n1,,1\n":                "f:3: this row has a gap",
		"0,1,0\n0,0,1\n1,1\n":                 "f:3: this row has 2 cells, but those above it have 3",
		"[[0,1,0],\n[0,0,1],\n[1,1":           "f:3: this row has 2 cells",
		"name,x,y\na,,0\n":                    `f:2: this row has a gap under "x"`,
		"x,y\nNaN,0\n1,1\n2,1\n3,1\n":         `f:2: "NaN" is not a whole number`,
		"#P\n**\n#I :block 5 5\n":             "f:3: Xlife's #I",
		"x = 1, y = 1, rule = WireWorld\nA!":  "rule tables cannot be run",
		"x = 1, y = 1, rule = B3/S29\no!":     `f:1: rule "B3/S29" `,
		"#####\n# mine\n#####\n":              "only comments",
		"@RULE Mine\n@TABLE\n":                "f:1: this is a rule table",
		"clear\ndraw\n.O.\n..O\nOOO\nend\n":   `f:1: "clear" does not start a pattern`,
		"Notes\n-----\n-----\nmore of them\n": `f:1: "Notes" does not start a pattern`,
		"#MCell 4.20\n#GAME Margolus\n#L A":   `f:2: MCell's game "Margolus"`,
		"#MCell 4.20\n#GAME Life\n#L AB":      "f:3: patterns with more than two states",
		"#MCell 4.20\n#GAME Life\n":           "no #L line",
		"P1\n3 3\n0 1 0\n0 0":                 "f: the picture is damaged or cut off",
		"\x89PNG\r\n\x1a\n\x00\x00":           "f: the picture is damaged or cut off",
		"P4\n4097 4096\n":                     "f: the picture has 4097x4096 pixels",
	} {
		if p, err := read(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want %q", content, describe(p), err, want)
		}
	}
}

func TestAliveDecides(t *testing.T) {
	for _, test := range [][3]string{
		{"XOX\nXXO\nOOO\n", "O", glider},
		{"!Name: a\nO X O\nO O X\nX X X\n", "X", glider},
		{"1,0,1\n1,1,0\n0,0,0\n", "0", glider},
		{"TRUE;FALSE\nTRUE;TRUE\n", "True", "0,0 0,1 1,1"},
		{"[[0,1],[1,1]]", "1", "1,0 0,1 1,1"},
		{"P1 3 3 1 0 1 1 1 0 0 0 0", "light", glider},
		{".#.\n..#\n", "X", `f:1: the rows have no "X"; their symbols are "." and "#"`},
		{"x = 3, y = 3\nbo$2bo$3o!", "o", "f: --alive is for a picture or for rows of two symbols, and this is neither"},
		{"P1 1 1 1", "X", `f: in a picture, --alive is dark or light, not "X"`},
		{"OX\nXO\n", "X", "1,0 0,1"},
		{"O X\nX O\nO O\n", "X", "1,0 0,1"},
	} {
		p, err := formats.Read(t.Context(), strings.NewReader(test[0]), formats.Source{Name: "f", Alive: test[1]})
		got := shape(p.Cells)
		if err != nil {
			got = err.Error()
		}
		if got != test[2] || len(p.Warnings) > 0 {
			t.Errorf("%q: got %q, %q", test, got, p.Warnings)
		}
	}
}

func TestMCellBoardIsWhereGollyPutsIt(t *testing.T) {
	// Golly centres an RLE in the same way.
	got := describe(must(read(t, "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#BOARD 9x8\n#WRAP 1\n#L .A$2.A$3A\n")))
	if want := describe(must(read(t, "x = 3, y = 3, rule = B36/S23:T9,8\nbo$2bo$3o!"))); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestClassBoards(t *testing.T) {
	folder := testneed.Shared(t, "data/class-boards")
	for _, row := range tsv(t, filepath.Join(folder, "expected.tsv")) {
		name, generation, want := row[0], must(strconv.ParseInt(row[1], 10, 64)), row[2]
		p, err := read(t, string(must(os.ReadFile(filepath.Join(folder, name)))))
		got := "refuse"
		if err == nil && len(p.Warnings) > 0 {
			got = "warn"
		} else if err == nil {
			got = shape(advance(t, p, generation))
		}
		if got != want {
			t.Errorf("%s: got %q, %v, %q; want %q", name, got, err, p.Warnings, want)
		}
	}
}
