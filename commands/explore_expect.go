package commands

import (
	"fmt"
	"math/big"

	"life/engine"
	"life/internal/analysis"
	"life/internal/system/text"
	"life/internal/world"
	"life/shell"
)

func (s *session) exploreConditions() []shell.Command {
	periodType := shell.Integer(1, analysis.MaxPeriod)
	count := comparisonParams()
	count[1].Optional = true
	return []shell.Command{{
		Name:     "still",
		Summary:  "There are live cells, and no cell changes",
		Examples: []string{"load beehive; expect still"},
		Run: s.behaviour(func(c *shell.Call, lab analysis.Lab, state *world.State) (string, error) {
			return lab.CheckStill(c.Context, state.Cells)
		}),
	}, {
		Name:     "period",
		Summary:  "The shape comes back, anywhere, after N generations and no sooner",
		Examples: []string{"load pulsar; expect period 3"},
		Params:   []shell.Param{{Name: "N", Type: periodType}},
		Run: s.behaviour(func(c *shell.Call, lab analysis.Lab, state *world.State) (string, error) {
			return lab.CheckPeriod(c.Context, state.Cells, state.Generation, shell.Arg[int64](c, "N"))
		}),
	}, {
		Name:     "oscillator",
		Summary:  "The pattern changes and comes back to the same place, with period N",
		Examples: []string{"load toad; expect oscillator 2"},
		Params:   []shell.Param{{Name: "N", Type: periodType, Optional: true}},
		Run: s.behaviour(func(c *shell.Call, lab analysis.Lab, state *world.State) (string, error) {
			return lab.CheckOscillator(c.Context, state.Cells, state.Generation, shell.Arg[int64](c, "N"))
		}),
	}, {
		Name:     "spaceship",
		Summary:  "The pattern comes back in another place, DX DY further each period",
		Examples: []string{"load glider; expect spaceship 1 1"},
		Params:   []shell.Param{{Name: "DX DY", Type: pointType, Optional: true}},
		Run: s.behaviour(func(c *shell.Call, lab analysis.Lab, state *world.State) (string, error) {
			var shift *engine.Point
			if c.Has("DX DY") {
				shift = new(shell.Arg[engine.Point](c, "DX DY"))
			}
			return lab.CheckSpaceship(c.Context, state.Cells, state.Generation, shift)
		}),
	}, {
		Name:     "lifespan",
		Summary:  "The generations until the pattern dies, repeats or settles",
		Examples: []string{"load diehard; expect lifespan 130", "load r-pentomino; expect lifespan > 1000"},
		Params:   comparisonParams(),
		Run:      s.condition(s.expectLifespan),
	}, {
		Name:     "grows",
		Summary:  "It is proved that the population grows for ever",
		Examples: []string{"load gun; expect grows"},
		Run: s.behaviour(func(c *shell.Call, lab analysis.Lab, state *world.State) (string, error) {
			return lab.CheckGrowth(c.Context, state.Cells, state.Generation)
		}),
	}, {
		Name:     "contains",
		Summary:  "The world holds this object N times, or at least once",
		Examples: []string{"load r-pentomino; expect contains glider 6 --after 1103", "load gun; step 100; expect contains glider >= 2"},
		Params:   append([]shell.Param{{Name: "PATTERN", Type: patternType}}, count...),
		Run:      s.behaviour(s.checkContains),
	}}
}

// behaviour makes a condition of a check that returns "" or explains its miss.
func (s *session) behaviour(check func(*shell.Call, analysis.Lab, *world.State) (miss string, err error)) func(*shell.Call) error {
	return s.condition(func(c *shell.Call, state *world.State) error {
		lab, bar := s.lab(state)
		defer bar.Close()
		miss, err := check(c, lab, state)
		if err == nil && miss != "" {
			return shell.Failf("%s", miss)
		}
		return err
	})
}

func (s *session) expectLifespan(c *shell.Call, state *world.State) error {
	n := shell.Arg[*big.Int](c, "N")
	var limit int64
	if n.IsInt64() {
		limit = analysis.LimitFor(n.Int64())
	}
	report, err := s.analyze(c, state, limit)
	if err != nil {
		return err
	}
	result, found := big.NewInt(report.From).Cmp(n), fmt.Sprintf("found %d: the pattern", report.From)
	if !report.Stabilises() {
		result, found = 1, "but the pattern"
	}
	holds, wanted := compares(c, result)
	switch {
	case !report.Proved:
		found = "but it is unknown: the pattern"
	case holds:
		return nil
	}
	return shell.Failf("expected lifespan %s, %s %s", wanted, found, report.Summary(state.Generation))
}

func (s *session) checkContains(c *shell.Call, lab analysis.Lab, state *world.State) (miss string, err error) {
	if c.Has("OP") && !c.Has("N") {
		return "", fmt.Errorf("expect contains: %s needs a number after it", shell.Arg[string](c, "OP"))
	}
	name := shell.Arg[string](c, "PATTERN")
	pattern, _, err := s.finder(c).Pattern(name)
	if err != nil {
		return "", err
	}
	found, census, err := lab.Count(c.Context, state.Cells, pattern.Cells)
	holds, wanted := found > 0, "at least 1"
	if c.Has("N") {
		holds, wanted = compares(c, big.NewInt(found).Cmp(shell.Arg[*big.Int](c, "N")))
	}
	if err != nil || holds {
		return "", err
	}
	return fmt.Sprintf("expected %s of %s, found %d; the world holds %s", wanted, text.Quote(name), found, analysis.ListTallies(census)), nil
}
