package edit

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

// MaxLetters is the longest text that can be spelled.
const MaxLetters = 1000

// Lettering adds the letters of a text.
type Lettering struct {
	Text    string
	TopLeft engine.Point
}

// Apply implements Edit.
func (e Lettering) Apply(s *world.State, _ int64) (engine.Grid, error) {
	cells, err := Letters(e.Text)
	if err == nil {
		cells, err = cells.Translate(e.TopLeft)
	}
	return s.Cells.Union(cells), err
}

// Command implements Edit.
func (e Lettering) Command() string { return fmt.Sprint("spell ", shell.Quote(e.Text), " ", e.TopLeft) }

// Letters returns a text in capitals, seven cells high, with its top left at 0,0.
func Letters(spelled string) (engine.Grid, error) {
	letters := []rune(norm.NFC.String(strings.ReplaceAll(spelled, "ß", "ss")))
	if len(letters) > MaxLetters {
		return engine.Grid{}, words.Of("spell.too_long", "length", len(letters), "limit", MaxLetters)
	}
	var cells []engine.Point
	left := 0
	for _, letter := range letters {
		rows := strings.Fields(glyph(unicode.ToUpper(letter)))
		if len(rows) == 0 {
			return engine.Grid{}, words.Of("spell.unknown", "letter", text.Quote(string(letter)))
		}
		for y, row := range rows {
			for x, symbol := range row {
				if symbol == 'O' {
					cells = append(cells, engine.Point{X: int64(left + x), Y: int64(y)})
				}
			}
		}
		left += len(rows[0]) + 1
	}
	if len(cells) == 0 {
		return engine.Grid{}, words.Of("spell.nothing")
	}
	return engine.NewGrid(cells...), nil
}

// glyph returns the rows of a letter, or of that letter without its accent, or "".
func glyph(letter rune) string {
	bare := []rune(norm.NFD.String(string(letter)))[0]
	for _, wanted := range []rune{letter, bare} {
		if _, rest, found := strings.Cut(font, "\n"+string(wanted)+"\t"); found {
			rows, _, _ := strings.Cut(rest, "\n")
			return rows
		}
	}
	return ""
}

// Each line of the font is a letter, a tab, and the letter's rows from the top.
const font = `
A	.OOO. O...O O...O OOOOO O...O O...O O...O
B	OOOO. O...O O...O OOOO. O...O O...O OOOO.
C	.OOO. O...O O.... O.... O.... O...O .OOO.
D	OOOO. O...O O...O O...O O...O O...O OOOO.
E	OOOOO O.... O.... OOOO. O.... O.... OOOOO
F	OOOOO O.... O.... OOOO. O.... O.... O....
G	.OOO. O...O O.... O.OOO O...O O...O .OOO.
H	O...O O...O O...O OOOOO O...O O...O O...O
I	OOO .O. .O. .O. .O. .O. OOO
J	....O ....O ....O ....O ....O O...O .OOO.
K	O...O O..O. O.O.. OO... O.O.. O..O. O...O
L	O.... O.... O.... O.... O.... O.... OOOOO
M	O...O OO.OO O.O.O O.O.O O...O O...O O...O
N	O...O O...O OO..O O.O.O O..OO O...O O...O
O	.OOO. O...O O...O O...O O...O O...O .OOO.
P	OOOO. O...O O...O OOOO. O.... O.... O....
Q	.OOO. O...O O...O O...O O.O.O O..O. .OO.O
R	OOOO. O...O O...O OOOO. O.O.. O..O. O...O
S	.OOOO O.... O.... .OOO. ....O ....O OOOO.
T	OOOOO ..O.. ..O.. ..O.. ..O.. ..O.. ..O..
U	O...O O...O O...O O...O O...O O...O .OOO.
V	O...O O...O O...O O...O .O.O. .O.O. ..O..
W	O...O O...O O...O O.O.O O.O.O OO.OO O...O
X	O...O O...O .O.O. ..O.. .O.O. O...O O...O
Y	O...O O...O .O.O. ..O.. ..O.. ..O.. ..O..
Z	OOOOO ....O ...O. ..O.. .O... O.... OOOOO
Ä	O...O ..... .OOO. O...O OOOOO O...O O...O
Ö	O...O ..... .OOO. O...O O...O O...O .OOO.
Ü	O...O ..... O...O O...O O...O O...O .OOO.
Ø	.OOOO O...O O..OO O.O.O OO..O O...O OOOO.
Ł	.O... .O... .O.O. .OO.. OO... .O... .OOOO
0	.OO. O..O O..O O..O O..O O..O .OO.
1	.O. OO. .O. .O. .O. .O. OOO
2	.OOO. O...O ....O ...O. ..O.. .O... OOOOO
3	OOOO. ....O ....O .OOO. ....O ....O OOOO.
4	...O. ..OO. .O.O. O..O. OOOOO ...O. ...O.
5	OOOOO O.... OOOO. ....O ....O O...O .OOO.
6	.OOO. O.... O.... OOOO. O...O O...O .OOO.
7	OOOOO ....O ...O. ..O.. ..O.. ..O.. ..O..
8	.OOO. O...O O...O .OOO. O...O O...O .OOO.
9	.OOO. O...O O...O .OOOO ....O ....O .OOO.
 	.. .. .. .. .. .. ..
.	. . . . . . O
,	.. .. .. .. .. .O O.
:	. . O . . O .
'	O O . . . . .
!	O O O O O . O
?	.OOO. O...O ....O ...O. ..O.. ..... ..O..
-	... ... ... OOO ... ... ...
+	..... ..O.. ..O.. OOOOO ..O.. ..O.. .....
`
