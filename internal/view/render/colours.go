package render

import (
	imagecolor "image/color"

	"github.com/charmbracelet/x/ansi"
	"github.com/fatih/color"
)

// Themes lists the themes that NewPalette knows, the default first.
func Themes() []string { return []string{"dark", "light", "mono"} }

// A tint is the colours of one ink, as numbers in a terminal's table. Cells alternate
// between even and odd like a chessboard's, which is what shows the grid. An ink for
// words has only the label's colour.
type tint struct{ even, odd, label uint8 }

// tints are for 256 colours, and for all that is not a terminal. In each theme
// the hue tells the meaning, and a live cell is further from a dead one in
// lightness than any tinted dead cell is.
var tints = map[string]*[inkCount]tint{
	"dark": {
		Dead: {235, 237, 252}, smallDead: {235, 236, 252}, Border: {240, 241, 255}, Trail: {22, 22, 255},
		lit:      {22, 22, 84},
		Survivor: {41, 35, 16}, Newborn: {220, 227, 16}, Dying: {160, 124, 231},
		Marked: {26, 32, 231}, MarkedAlive: {117, 153, 16},
		Wrong: {171, 177, 16}, WrongDead: {90, 91, 231},
		Lane: {23, 24, 231}, Ghost: {231, 254, 16},
		Cursor: {248, 248, 16}, CursorAlive: {194, 194, 16},
		Bar: {24, 24, 231}, Notice: {153, 153, 16},
		Ruler: {label: 246}, Faint: {label: 246}, Outline: {label: 110}, secondLine: {label: 171},
		Good: {label: 41}, Bad: {label: 203}, Hint: {label: 81},
	},
	"light": {
		Dead: {255, 252, 236}, smallDead: {255, 253, 236}, Border: {250, 249, 16}, Trail: {151, 150, 16},
		lit:      {114, 114, 16},
		Survivor: {28, 34, 231}, Newborn: {214, 220, 16}, Dying: {124, 88, 231},
		Marked: {117, 75, 16}, MarkedAlive: {25, 19, 231},
		Wrong: {90, 127, 231}, WrongDead: {219, 218, 16},
		Lane: {116, 80, 16}, Ghost: {238, 240, 231},
		Cursor: {243, 243, 231}, CursorAlive: {22, 22, 231},
		Bar: {24, 24, 231}, Notice: {153, 153, 16},
		Ruler: {label: 242}, Faint: {label: 242}, Outline: {label: 25}, secondLine: {label: 90},
		Good: {label: 28}, Bad: {label: 160}, Hint: {label: 25},
	},
}

// terminalTints returns a theme's tints with a fainter trail, as a terminal fills the whole of each cell.
// The table's darkest green is far from faint, so on a dark board the trail is grey, and only its characters are green.
func terminalTints(theme string) *[inkCount]tint {
	if tints[theme] == nil {
		return nil
	}
	table := *tints[theme]
	table[Trail] = map[string]tint{"dark": {238, 239, 255}, "light": {194, 157, 16}}[theme]
	return &table
}

func isGrey(n uint8) bool { return n >= 232 }

// The sixteen colours that every terminal has.
const (
	black, red, green, yellow, blue, magenta, cyan, white = 0, 1, 2, 3, 4, 5, 6, 7
	bright                                                = 8
)

var basicTints = map[string]*[inkCount]tint{
	"dark": {
		Dead: {black, bright + black, bright + white}, smallDead: {black, black, bright + white}, // small grey squares would drown the live ones, so dots show the grid
		Border: {bright + black, bright + black, white}, Trail: {black, black, green},
		lit:      {black, black, bright + green},
		Survivor: {bright + green, green, black}, Newborn: {bright + yellow, yellow, black}, Dying: {red, red, bright + white},
		Marked: {blue, blue, bright + white}, MarkedAlive: {bright + cyan, bright + cyan, black},
		Wrong: {bright + magenta, bright + magenta, black}, WrongDead: {black, black, bright + magenta},
		Lane: {black, black, bright + cyan}, Ghost: {bright + white, bright + white, black},
		Cursor: {white, white, black}, CursorAlive: {bright + white, bright + white, green},
		Bar: {blue, blue, bright + white}, Notice: {white, white, black},
		Ruler: {label: white}, Faint: {label: white}, Outline: {label: bright + blue}, secondLine: {label: bright + magenta},
		Good: {label: bright + green}, Bad: {label: bright + red}, Hint: {label: bright + cyan},
	},
	"light": {
		Dead: {bright + white, white, black}, smallDead: {bright + white, white, black},
		Border: {bright + black, bright + black, white}, Trail: {bright + white, white, green},
		lit:      {bright + white, bright + white, green},
		Survivor: {green, green, black}, Newborn: {yellow, yellow, black}, Dying: {red, red, bright + white},
		Marked: {bright + cyan, bright + cyan, black}, MarkedAlive: {blue, blue, bright + white},
		Wrong: {magenta, magenta, bright + white}, WrongDead: {bright + white, white, magenta},
		Lane: {bright + white, white, blue}, Ghost: {black, black, bright + white},
		Cursor: {bright + black, bright + black, bright + white}, CursorAlive: {black, black, bright + green},
		Bar: {blue, blue, bright + white}, Notice: {white, white, black},
		Ruler: {label: bright + black}, Faint: {label: bright + black}, Outline: {label: blue}, secondLine: {label: magenta},
		Good: {label: green}, Bad: {label: red}, Hint: {label: blue},
	},
}

var monoStyles = [inkCount][]color.Attribute{
	Survivor: {color.ReverseVideo}, Newborn: {color.ReverseVideo}, Dying: {color.Bold},
	Marked: {color.Bold}, MarkedAlive: {color.ReverseVideo, color.Bold},
	Wrong: {color.ReverseVideo, color.Bold}, WrongDead: {color.Bold},
	Cursor: {color.Bold, color.Underline}, CursorAlive: {color.Bold, color.Underline},
	Ghost: {color.ReverseVideo, color.Bold},
	Bar:   {color.ReverseVideo}, Notice: {color.ReverseVideo}, Strong: {color.Bold},
}

// A Swatch is the colours of one meaning. Cells are filled with Even and Odd in turn,
// like a chessboard's squares, and written on with Label. An ink for words has only a Label.
type Swatch struct{ Even, Odd, Label imagecolor.RGBA }

// RGB returns the colours that a terminal shows for an ink, so that pictures and
// pages can use the same. Any theme but "dark" gives those for a light background.
func RGB(theme string, ink Ink) Swatch {
	if theme != "dark" {
		theme = "light"
	}
	rgb := func(n uint8) imagecolor.RGBA {
		return imagecolor.RGBAModel.Convert(ansi.IndexedColor(n)).(imagecolor.RGBA)
	}
	t := tints[theme][ink]
	return Swatch{rgb(t.even), rgb(t.odd), rgb(t.label)}
}
