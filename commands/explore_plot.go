package commands

import (
	"life/engine"
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

const (
	maxPlotPoints = 100_000
	chartPoints   = 200 // enough for a wide terminal
)

func (s *session) plotCommand() shell.Command {
	return shell.Command{
		Name:     "plot",
		Summary:  "Chart the population over the next N generations",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Picture, Recorded: true},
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
		return words.Of("population.every_too_large", "every", every, "count", n)
	case n/every > maxPlotPoints:
		return words.Of("population.too_many", "points", n/every, "limit", maxPlotPoints)
	case every > 1 && !c.Has("--every"):
		c.Notef("%s", words.Of("population.every", "every", every))
	}
	var readings explain.Readings
	var paired explain.Paired
	err := s.preview(c, n/every+1, every, func(state *world.State) bool {
		if state.Second != nil {
			paired.Add(state)
		}
		readings = append(readings, explain.Reading{Generation: state.Generation, Population: state.Cells.Population()})
		return true
	})
	if err != nil {
		return err
	}
	writeCSV := readings.WriteCSV
	if paired.First != nil {
		writeCSV = paired.WriteCSV
	}
	if c.Has("--csv") {
		name := shell.Arg[string](c, "--csv")
		if name == "-" {
			return writeCSV(c.Out)
		}
		if err := s.writeFile(c, name, writeCSV); err != nil {
			return err
		}
	}
	const proseRows = 2
	columns, rows := s.terminal.Size()
	if paired.First != nil {
		sentences := paired.Describe(s.Language)
		printLines(c.Out, paired.Chart(&s.Viewer, columns, rows-promptRows-len(sentences)-1))
		s.printProse(c, sentences...)
		return nil
	}
	printLines(c.Out, readings.Chart(columns, rows-promptRows-proseRows))
	s.printProse(c, readings.Describe(s.Language)...)
	return nil
}
