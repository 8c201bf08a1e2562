package commands

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"

	"life/engine"
	"life/internal/render"
	"life/internal/text"
	"life/internal/world"
	"life/shell"
)

const (
	maxFilm       = 1000
	maxPlotPoints = 100_000
	chartPoints   = 200 // enough for a wide terminal
)

func everyOption() shell.Option {
	return shell.Option{Name: "--every", Value: "K", Type: shell.Integer(1, engine.Limit), Summary: "take only every Kth generation"}
}

// preview visits the present and the states after it, count in all and every so
// many generations apart, until visit returns false. It leaves the world alone.
func (s *session) preview(c *shell.Call, count, every int64, visit func(*world.State) bool) error {
	state := s.world.Now()
	if count > 1 && every > (engine.Limit-state.Generation)/(count-1) {
		return errors.New("generations end at 2^62")
	}
	bar := s.progress("stepping")
	defer bar.Close()
	for i := int64(1); visit(state) && i < count; i++ {
		progress := func(done, _ int64) { bar.Update((i-1)*every+done, (count-1)*every) }
		next, err := s.world.Advance(c.Context, state, every, progress)
		if err != nil {
			return err
		}
		state = next
		progress(every, every)
	}
	return nil
}

func (s *session) filmCommand() shell.Command {
	return shell.Command{
		Name:     "film",
		Summary:  "Draw this generation and the next ones side by side, N in all",
		Help:     "All pictures show the same part of the world, which itself stays as it is.",
		Examples: []string{"load glider; film 5", "load r-pentomino; film 4 --every 10"},
		Params:   []shell.Param{{Name: "N", Type: shell.Integer(1, maxFilm)}},
		Options:  []shell.Option{everyOption()},
		Run: func(c *shell.Call) error {
			var scenes []render.Scene
			err := s.preview(c, shell.Arg[int64](c, "N"), shell.ArgOr[int64](c, "--every", 1), func(state *world.State) bool {
				scenes = append(scenes, render.Scene{State: state})
				return true
			})
			if err == nil {
				columns, rows := s.terminal.Size()
				printLines(c.Out, s.viewer.Film(scenes, columns, rows-promptRows))
			}
			return err
		},
	}
}

func (s *session) plotCommand() shell.Command {
	return shell.Command{
		Name:     "plot",
		Summary:  "Chart the population over the next N generations",
		Help:     "The world stays as it is. Past 100000 generations it takes only every so many.",
		Examples: []string{"load r-pentomino; plot 1200", "load diehard; plot 130 --csv diehard.csv"},
		Params:   []shell.Param{{Name: "N", Type: shell.Integer(1, engine.Limit)}},
		Options: []shell.Option{everyOption(),
			{Name: "--csv", Value: "FILE", Type: fileType, Summary: "also write the numbers for a spreadsheet; - prints only them"}},
		Run: s.plot,
	}
}

// A reading is the population at one generation.
type reading struct {
	generation int64
	population *big.Int
}

func (r reading) String() string {
	return fmt.Sprintf("%v at generation %d", r.population, r.generation)
}

func (s *session) plot(c *shell.Call) error {
	n := shell.Arg[int64](c, "N")
	points := int64(maxPlotPoints)
	if n > maxPlotPoints && !c.Has("--csv") {
		points = chartPoints
	}
	every := shell.ArgOr(c, "--every", (n-1)/points+1)
	switch {
	case every > n:
		return fmt.Errorf("plot: --every %d is more than the %s to plot", every, text.Count(n, "generation"))
	case n/every > maxPlotPoints:
		return fmt.Errorf("plot: that makes %d points, and the limit is %d; choose a larger --every", n/every, maxPlotPoints)
	case every > 1 && !c.Has("--every"):
		c.Notef("taking one generation in %d", every)
	}
	var readings []reading
	err := s.preview(c, n/every+1, every, func(state *world.State) bool {
		readings = append(readings, reading{state.Generation, state.Cells.Population()})
		return true
	})
	if err != nil {
		return err
	}
	if c.Has("--csv") {
		name := shell.Arg[string](c, "--csv")
		if name == "-" {
			return writeReadings(c.Out, readings)
		}
		if err := s.writeFile(c, name, func(w io.Writer) error { return writeReadings(w, readings) }); err != nil {
			return err
		}
	}
	s.printChart(c, readings, every > 1)
	return nil
}

// writeReadings writes only ASCII, so it needs none of text.WriteCSV's care, and
// programs that trip over a byte order mark can read it.
func writeReadings(w io.Writer, readings []reading) error {
	lines := []byte("generation,population\n")
	for _, r := range readings {
		lines = append(strconv.AppendInt(lines, r.generation, 10), ',')
		lines = append(r.population.Append(lines, 10), '\n')
	}
	_, err := w.Write(lines)
	return err
}

// printChart claims nothing about the generations between readings that have gaps.
func (s *session) printChart(c *shell.Call, readings []reading, gaps bool) {
	values := make([]float64, len(readings))
	for i, r := range readings {
		values[i], _ = r.population.Float64()
	}
	first, last := readings[0], readings[len(readings)-1]
	columns, rows := s.terminal.Size()
	const proseRows = 2
	printLines(c.Out, render.Chart(values, first.generation, last.generation, columns, rows-promptRows-proseRows))
	byPopulation := func(a, b reading) int { return a.population.Cmp(b.population) }
	least, most := slices.MinFunc(readings, byPopulation), slices.MaxFunc(readings, byPopulation)
	when, theMost := "throughout", "The most"
	if gaps {
		when, theMost = "in every generation taken", "Of those taken, the most"
	}
	if byPopulation(least, most) == 0 {
		s.printProse(c, fmt.Sprintf("The population is %v %s.", first.population, when))
		return
	}
	s.printProse(c, fmt.Sprintf("The population goes from %v to %v.", first, last), fmt.Sprintf("%s is %v, and the least %v.", theMost, most, least))
}
