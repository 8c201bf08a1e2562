package cases

import (
	"math/rand/v2"
	"slices"

	"life/engine"
	"life/internal/words"
)

// The size of the summer-camp program's board.
const (
	CampWidth  = 40
	CampHeight = 30
)

// ForBoards returns the cases for a program that computes one generation on a
// board, small ones first. They are few, because each may cost a process, and no
// side exceeds 60, which leaves room for programs with arrays of 64.
func ForBoards(seed string) []Case {
	random := seeded(seed)
	all := []Case{
		OnBoard(5, 5, drawn(blinker).Moved(1, 2)).about(words.Of("case.blinker"), Quick),
		OnBoard(4, 4, nil).about(words.Of("case.no_cells"), Quick),
		OnBoard(3, 3, soup(random, 3, 3, 100)).about(words.Of("case.full_board"), Quick),
	}
	all = append(all, gliderSteps(engine.Point{X: 8, Y: 8})...)
	all = append(all, edgeCases(random, edgeSizes())...)
	for _, size := range [][2]int64{{13, 21}, {21, 13}, {CampWidth, CampHeight}, {60, 60}, {37, 59}, {58, 41}} {
		c := OnBoard(size[0], size[1], soup(random, size[0], size[1], 40)).about(words.Of("case.random_board"), Quick)
		c.Busy = true
		all = append(all, c)
	}
	for half := range slices.Chunk(ribbon(), strips/2) {
		all = append(all, OnBoard(CampWidth, CampHeight, stacked(half)).about(words.Of("case.neighbourhoods"), Quick))
	}
	return all
}

func edgeSizes() []engine.Point {
	return []engine.Point{{X: 6, Y: 6}, {X: 7, Y: 4}, {X: 5, Y: 8}, {X: 7, Y: 7}}
}

// gliderSteps follow on from each other, which shows up what a program wrongly keeps between calls.
func gliderSteps(size engine.Point) []Case {
	var all []Case
	flying := drawn(glider).Moved((size.X-3)/2, (size.Y-3)/2)
	for range 3 {
		c := OnBoard(size.X, size.Y, flying).about(words.Of("case.glider_step_after_step"), Quick)
		c.InSeries = true
		all, flying = append(all, c), c.Want(engine.Dead)
	}
	return all
}

// A probe is one thing that a board can test at one edge or corner.
type probe struct {
	side  engine.Point // -1, 0 or 1 on each axis
	edges engine.Edges // with Dead or Wrap: whether a neighbour is counted; with Border: the rest
	what  int          // which neighbour, or which arrangement of the cells in a corner
}

// edgeCases returns random boards of the given sizes, chosen so that together they hold every probe.
func edgeCases(random *rand.Rand, sizes []engine.Point) []Case {
	// At 8 sides, 8 neighbours for two kinds of edges; and at 4 corners, 16 arrangements.
	const allProbes, tries, mostCells = 8*8*2 + 4*16, 100, 50_000
	var chosen []Case
	covered := map[probe]bool{}
	for len(covered) < allProbes {
		size := sizes[len(chosen)%len(sizes)]
		var best Cells
		var gain []probe
		for range max(1, min(tries, mostCells/(size.X*size.Y))) {
			cells := soup(random, size.X, size.Y, 25+random.IntN(35))
			if fresh := probes(cells, size.X, size.Y, covered); len(fresh) > len(gain) {
				best, gain = cells, fresh
			}
		}
		for _, p := range gain {
			covered[p] = true
		}
		if len(gain) > 0 {
			chosen = append(chosen, OnBoard(size.X, size.Y, best).about(words.Of("case.edges_and_corners"), Quick))
		}
	}
	return chosen
}

// probes returns what a board tests that is not yet covered.
func probes(cells Cells, width, height int64, covered map[probe]bool) []probe {
	var found []probe
	add := func(p probe) {
		if !covered[p] && !slices.Contains(found, p) {
			found = append(found, p)
		}
	}
	alive := make([]bool, width*height)
	for _, p := range cells {
		alive[p.Y*width+p.X] = true
	}
	for i := range width * height {
		p := engine.Point{X: i % width, Y: i / width}
		side := engine.Point{X: sideOf(p.X, width), Y: sideOf(p.Y, height)}
		if side == (engine.Point{}) {
			continue
		}
		var wrapped, inside engine.Neighbourhood
		for bit := range int64(9) {
			x, y := p.X+bit%3-1, p.Y+bit/3-1
			if alive[(y+height)%height*width+(x+width)%width] {
				wrapped |= 1 << bit
				if x >= 0 && x < width && y >= 0 && y < height {
					inside |= 1 << bit
				}
			}
		}
		if side.X != 0 && side.Y != 0 {
			add(probe{side, engine.Border, int(inside)})
		}
		// Miscounting a live neighbour shows only where that changes the cell's fate.
		life := engine.Conway()
		for bit := range 9 {
			if n := engine.Neighbourhood(1) << bit; n != engine.Centre && wrapped&n != 0 {
				if life.Next(wrapped) != life.Next(wrapped^n) {
					add(probe{side, engine.Wrap, bit})
				}
				if life.Next(inside) != life.Next(inside^n) {
					add(probe{side, engine.Dead, bit})
				}
			}
		}
	}
	return found
}

func sideOf(position, length int64) int64 {
	switch position {
	case 0:
		return -1
	case length - 1:
		return 1
	}
	return 0
}

// stacked sets strips one below another, the first with its top left at 2,2.
func stacked(pieces []Cells) []engine.Point {
	var cells []engine.Point
	for i, piece := range pieces {
		cells = append(cells, piece.Moved(2, 2+3*int64(i))...)
	}
	return cells
}
