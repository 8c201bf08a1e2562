package commands

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/world"
	"life/shell"
)

func (s *session) editCommands() []shell.Command {
	return []shell.Command{{
		Name:     "toggle",
		Summary:  "Flip one or more cells",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Help:     "x runs right and y down. The rulers of show give the numbers.",
		Examples: []string{"toggle 5 5", "toggle 2,2 3,2 4,2"},
		Params:   []shell.Param{{Name: "X Y", Type: pointType, Repeat: true}},
		Run:      s.toggle,
	}, {
		Name:     "place",
		Summary:  "Add a pattern with its top left at X Y",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Help:     "The pattern is named as for load. It is flipped first, and then turned.",
		Examples: []string{"place block 4 4", "place glider 10 3 --rotate 90 --flip x"},
		Params:   []shell.Param{{Name: "PATTERN", Type: patternType}, {Name: "X Y", Type: pointType}},
		Options: []shell.Option{
			{Name: "--rotate", Value: "DEGREES", Type: turnType, Summary: "turn it clockwise by 90, 180 or 270"},
			{Name: "--flip", Value: "x|y", Type: mirrorType, Summary: "x swaps left and right, y top and bottom"},
		},
		Run: s.place,
	}, {
		Name:     "clear",
		Summary:  "Remove all cells and go back to generation 0",
		Traits:   trait.Traits{Changes: trait.Pattern, Slide: trait.Typed},
		Examples: []string{"clear"},
		Run:      func(*shell.Call) error { return s.commit(s.Now().Cleared(), nil) },
	}, {
		Name:    "random",
		Summary: "Fill the board with a random soup, 35% alive by default",
		Traits:  trait.Traits{Changes: trait.Pattern, Slide: trait.Typed},
		Help: `With open or border edges the two-cell border stays empty. A seed gives the same soup on
every machine; without one, a seed is picked and reported.`,
		Examples: []string{"random", "random 50 --seed monday"},
		Params:   []shell.Param{{Name: "PERCENT", Type: shell.Word(parsePercent), Optional: true}},
		Options:  []shell.Option{{Name: "--seed", Value: "WORD", Summary: "any word or number"}},
		Run:      s.random,
	}, {
		Name:     "move",
		Summary:  "Shift all cells right and down",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"load glider; move 3 -2"},
		Params:   []shell.Param{{Name: "DX DY", Type: pointType}},
		Run: func(c *shell.Call) error {
			return s.setCells(s.Now().Cells.Translate(shell.Arg[engine.Point](c, "DX DY")))
		},
	}, {
		Name:     "rotate",
		Summary:  "Turn all cells clockwise about their middle, by 90 degrees or more",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"load glider; rotate", "rotate 180"},
		Params:   []shell.Param{{Name: "DEGREES", Type: turnType, Optional: true}},
		Run:      func(c *shell.Call) error { return s.reorient("", shell.ArgOr(c, "DEGREES", 1)) },
	}, {
		Name:     "flip",
		Summary:  "Mirror all cells: x swaps left and right, y top and bottom",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"load glider; flip x"},
		Params:   []shell.Param{{Name: "x|y", Type: mirrorType}},
		Run:      func(c *shell.Call) error { return s.reorient(shell.Arg[string](c, "x|y"), 0) },
	}, {
		Name:     "normalize",
		Summary:  "Shift the cells so that the top row is y = 0 and the left column x = 0",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"load glider; normalize; cells"},
		Run:      func(*shell.Call) error { return s.setCells(s.Now().Cells.Normalize()) },
	}}
}

func (s *session) toggle(c *shell.Call) error {
	points := shell.Args[engine.Point](c, "X Y")
	if len(points) == 1 { // as programs pipe them in, by the million
		return s.setCells(s.Now().Cells.Toggle(points[0]))
	}
	// A cell that is named twice is flipped twice.
	odd := make(map[engine.Point]bool)
	for _, p := range points {
		odd[p] = !odd[p]
	}
	flipped := engine.Builder{Memory: s.World.Engine.Memory}
	for _, p := range points {
		if !odd[p] {
			continue
		}
		if err := flipped.AddBits(p, 1); err != nil {
			return err
		}
	}
	return s.setCells(s.Now().Cells.Xor(flipped.Grid()), nil)
}

func (s *session) setCell(p engine.Point, alive bool) error {
	if cells := s.Now().Cells; cells.Alive(p) != alive {
		return s.setCells(cells.Toggle(p))
	}
	return nil
}

func (s *session) place(c *shell.Call) error {
	pattern, _, err := s.finder(c).pattern(shell.Arg[string](c, "PATTERN"))
	if err != nil {
		return err
	}
	cells := orient(pattern.Cells, shell.Arg[string](c, "--flip"), shell.Arg[int](c, "--rotate"))
	if cells, err = moveTo(cells, shell.Arg[engine.Point](c, "X Y")); err != nil {
		return err
	}
	return s.setCells(s.Now().Cells.Union(cells), nil)
}

// orient flips cells, if mirror is "x" or "y", and then turns them.
func orient(cells engine.Grid, mirror string, quarterTurns int) engine.Grid {
	switch mirror {
	case "x":
		cells = cells.FlipX()
	case "y":
		cells = cells.FlipY()
	}
	for range quarterTurns {
		cells = cells.Rotate()
	}
	return cells
}

// moveTo goes by way of 0,0, since the whole distance may not fit an int64.
func moveTo(cells engine.Grid, topLeft engine.Point) (engine.Grid, error) {
	cells, err := cells.Normalize()
	if err != nil {
		return cells, err
	}
	return cells.Translate(topLeft)
}

// reorient keeps the middle of the cells in place. It rounds towards the old top
// left on the way out and back alike, so four turns end where they began.
func (s *session) reorient(mirror string, quarterTurns int) error {
	cells := s.Now().Cells
	bounds := cells.Bounds()
	topLeft := bounds.Min
	if quarterTurns%2 == 1 {
		shift := int64(bounds.Width()-bounds.Height()) / 2
		topLeft = topLeft.Add(engine.Point{X: shift, Y: -shift})
	}
	return s.setCells(moveTo(orient(cells, mirror, quarterTurns), topLeft))
}

func parsePercent(word string) (float64, error) {
	percent, err := strconv.ParseFloat(strings.TrimSuffix(word, "%"), 64)
	if err != nil || !(percent >= 0 && percent <= 100) {
		return 0, fmt.Errorf("%s is not a percentage from 0 to 100", text.Quote(word))
	}
	return percent, nil
}

func (s *session) random(c *shell.Call) error {
	now := s.Now()
	seed := shell.ArgOr(c, "--seed", strings.ToLower(rand.Text()[:6]))
	percent := shell.ArgOr(c, "PERCENT", 35.0)
	cells, err := world.Soup(c.Context, now.Space, percent/100, seed, s.World.Engine.Memory)
	if err != nil {
		return err
	}
	recipe := fmt.Sprintf("random %v --seed %s", percent, shell.Quote(seed))
	if err := s.commit(now.Loaded(cells, 0, now.Space, world.About{})); err != nil {
		return err
	}
	if !c.Has("--seed") {
		c.Notef("for this soup again: %s", recipe)
	}
	return nil
}
