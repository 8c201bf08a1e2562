package commands

import (
	"fmt"

	"life/engine"
	"life/internal/explain"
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
		return world.ErrLastGeneration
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
	var readings explain.Readings
	err := s.preview(c, n/every+1, every, func(state *world.State) bool {
		readings = append(readings, explain.Reading{Generation: state.Generation, Population: state.Cells.Population()})
		return true
	})
	if err != nil {
		return err
	}
	if c.Has("--csv") {
		name := shell.Arg[string](c, "--csv")
		if name == "-" {
			return readings.WriteCSV(c.Out)
		}
		if err := s.writeFile(c, name, readings.WriteCSV); err != nil {
			return err
		}
	}
	const proseRows = 2
	columns, rows := s.terminal.Size()
	printLines(c.Out, readings.Chart(columns, rows-promptRows-proseRows))
	s.printProse(c, readings.Describe()...)
	return nil
}
