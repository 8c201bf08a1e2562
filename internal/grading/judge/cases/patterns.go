package cases

import (
	"crypto/sha256"
	"math/rand/v2"
	"strings"

	"life/engine"
)

// The patterns that cases are made of, with rows parted by spaces.
const (
	block      = "OO OO"
	blinker    = "OOO"
	glider     = ".O. ..O OOO" // flies down and to the right
	backGlider = ".O. O.. OOO" // flies down and to the left
	upGlider   = "OOO O.. .O." // flies up and to the left
	tumbler    = ".O.....O. O.O...O.O O..O.O..O ..O...O.. ..OO.OO.."
	pentomino  = ".OO OO. .O."
)

func drawn(rows string) Cells {
	var cells Cells
	for y, row := range strings.Fields(rows) {
		for x, mark := range row {
			if mark == 'O' {
				cells = append(cells, engine.Point{X: int64(x), Y: int64(y)})
			}
		}
	}
	return cells
}

func seeded(seed string) *rand.Rand { return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))) }

func soup(random *rand.Rand, width, height int64, percent int) Cells {
	var cells Cells
	for y := range height {
		for x := range width {
			if random.IntN(100) < percent {
				cells = append(cells, engine.Point{X: x, Y: y})
			}
		}
	}
	return cells
}

// A neighbourhood is three columns of three cells, and there are eight such
// columns. A de Bruijn sequence of columns has each triple exactly once, so a
// ribbon of 3×514 cells shows all 512 neighbourhoods. That is a third of the
// cells that separate squares need, and a ninth of the work for a program that
// is quadratic in the population.
const (
	strips      = 16
	stripLength = 512/strips + 2
)

// ribbon returns that ribbon cut into strips, each with its top left at 0,0.
func ribbon() []Cells {
	// Always taking the greatest column that makes a new triple never gets stuck early.
	columns := []int{0, 0, 0}
	seen := map[int]bool{0: true}
	for last := 0; len(columns) < 512+2; {
		next := last%64*8 + 7
		for seen[next] {
			next--
		}
		seen[next], last = true, next
		columns = append(columns, next%8)
	}
	pieces := make([]Cells, strips)
	for i := range pieces {
		var cells []engine.Point
		for x, column := range columns[i*(stripLength-2):][:stripLength] {
			for y := range 3 {
				if column>>y&1 != 0 {
					cells = append(cells, engine.Point{X: int64(x), Y: int64(y)})
				}
			}
		}
		pieces[i] = Sorted(cells)
	}
	return pieces
}
