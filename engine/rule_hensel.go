package engine

import (
	"slices"
	"strconv"
	"sync"
)

// Hensel notation sorts the 256 arrangements of eight neighbours into 51
// shapes: two arrangements have the same shape if a turn or a reflection takes
// one to the other. A shape is named by its number of live neighbours and a
// letter. One example of each is listed here for up to four neighbours, in
// alphabetical order. A shape with five to seven has the letter of its dead
// neighbours, and those with none or eight need no letter.
var henselExamples = [...]struct {
	letter byte
	cells  Neighbourhood
}{
	{'c', 0b100_000_000}, {'e', 0b010_000_000},

	{'a', 0b110_000_000}, {'c', 0b101_000_000}, {'e', 0b010_100_000},
	{'i', 0b010_000_010}, {'k', 0b100_001_000}, {'n', 0b100_000_001},

	{'a', 0b110_100_000}, {'c', 0b101_000_100}, {'e', 0b010_101_000}, {'i', 0b111_000_000},
	{'j', 0b110_001_000}, {'k', 0b100_001_010}, {'n', 0b101_001_000}, {'q', 0b110_000_001},
	{'r', 0b110_000_010}, {'y', 0b101_000_010},

	{'a', 0b111_001_000}, {'c', 0b101_000_101}, {'e', 0b010_101_010}, {'i', 0b101_101_000},
	{'j', 0b010_101_100}, {'k', 0b101_001_010}, {'n', 0b111_000_100}, {'q', 0b110_100_001},
	{'r', 0b110_101_000}, {'t', 0b111_000_010}, {'w', 0b110_001_001}, {'y', 0b101_001_100},
	{'z', 0b110_000_011},
}

// A shape is the Hensel letter for some number of neighbours, with every
// arrangement that it stands for.
type shape struct {
	letter       byte
	arrangements []Neighbourhood
}

// shapesByCount lists the shapes of one to seven neighbours.
var shapesByCount = sync.OnceValue(func() (shapes [9][]shape) {
	for _, example := range henselExamples {
		for _, n := range []Neighbourhood{example.cells, moore &^ example.cells} {
			shapes[n.count()] = append(shapes[n.count()], shape{example.letter, n.images()})
			if n.count() == 4 {
				break
			}
		}
	}
	return shapes
})

// images returns n in all its turns and reflections.
func (n Neighbourhood) images() []Neighbourhood {
	var images []Neighbourhood
	for range 4 {
		// Two reflections in axes 45 degrees apart make a quarter turn.
		mirrored := n.mirrored()
		n = mirrored.transposed()
		images = append(images, mirrored, n)
	}
	return images
}

// mirrored swaps left and right.
func (n Neighbourhood) mirrored() Neighbourhood {
	return n&0b010_010_010 | n&0b100_100_100>>2 | n&0b001_001_001<<2
}

// transposed swaps rows and columns.
func (n Neighbourhood) transposed() (image Neighbourhood) {
	for i := range 9 {
		image |= n >> i & 1 << (i%3*3 + i/3)
	}
	return image
}

// letter returns the Hensel letter of the live neighbours in n, or 0 if it has none.
func (n Neighbourhood) letter() byte {
	for _, s := range shapesByCount()[(n & moore).count()] {
		if slices.Contains(s.arrangements, n&moore) {
			return s.letter
		}
	}
	return 0
}

// spellShapes returns the shortest list of the shapes that leave alive a cell
// in the given state.
func (r Rule) spellShapes(state Neighbourhood) (list string) {
	if r.Next(state) {
		list = "0"
	}
	for count, shapes := range shapesByCount() {
		var with, without string
		for _, s := range shapes {
			if r.Next(s.arrangements[0] | state) {
				with += string(s.letter)
			} else {
				without += string(s.letter)
			}
		}
		switch {
		case with == "":
		case without == "":
			list += strconv.Itoa(count)
		case len(without)+1 < len(with):
			list += strconv.Itoa(count) + "-" + without
		default:
			list += strconv.Itoa(count) + with
		}
	}
	if r.Next(moore | state) {
		list += "8"
	}
	return list
}
