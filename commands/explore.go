package commands

import (
	"encoding/json"

	"life/engine"
	"life/internal/analysis"
	"life/internal/system/term"
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/world"
	"life/shell"
)

func (s *session) exploreCommands() []shell.Command {
	jsonOption := shell.Option{Name: "--json", Summary: "print one line of JSON"}
	return []shell.Command{{
		Name:     "why",
		Summary:  "Explain what happens to one cell in the next generation",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Picture, Recorded: true},
		Help:     `"show --counts" and "show --next" do the same for all cells at once.`,
		Examples: []string{"load glider; why 17 8"},
		Params:   []shell.Param{{Name: "X Y", Type: pointType}},
		Run:      s.why,
	}, s.filmCommand(), {
		Name: "analyze", Aliases: []string{"analyse"},
		Summary: "Say what the pattern is, or what becomes of it",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
		Help: `It tells still lifes, oscillators and spaceships, and whether and when anything else dies,
settles or grows for ever. An answer is proved unless it says that it is only observed. If
the search ends without one, the answer is unknown.`,
		Examples: []string{"load r-pentomino; analyze", "load gun; analyze --json", "load acorn; analyze --limit 1000"},
		Options: []shell.Option{{
			Name: "--limit", Value: "N", Type: shell.Integer(1, analysis.MaxLimit),
			Summary: "look N generations ahead; otherwise 100000, or fewer in a large world",
		}, jsonOption},
		Run: s.printAnalysis,
	}, {
		Name:    "census",
		Summary: "Count the objects in the world",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
		Help: `Cells that need each other are one object, even if they do not touch. Objects go by their
names in the library, or else by their apgcodes, which load takes too. Cells that do not
repeat are counted as unsettled.`,
		Examples: []string{"load r-pentomino; step --until stable; census"},
		Options:  []shell.Option{jsonOption},
		Run:      s.census,
	}, s.plotCommand(), s.compareCommand(), s.exportCommand()}
}

// lab returns the analysis.Lab for a state, and its progress bar, which the caller closes.
func (s *session) lab(state *world.State) (analysis.Lab, *term.Progress) {
	bar := s.progress("analysing")
	return analysis.Lab{Space: state.Space, Memory: s.World.Engine.Memory, Progress: bar.Update}, bar
}

func (s *session) analyze(c *shell.Call, state *world.State, limit int64) (analysis.Report, error) {
	lab, bar := s.lab(state)
	defer bar.Close()
	return lab.Analyze(c.Context, state.Cells, limit)
}

func (s *session) why(c *shell.Call) error {
	now, p := s.Now(), shell.Arg[engine.Point](c, "X Y")
	fate := analysis.Explain(now.Cells, now.Space, p)
	if fate.Outcome() == analysis.OffBoard {
		_, err := now.Edited(engine.NewGrid(p)) // for the error that an edit there gets
		return err
	}
	s.noteTrueRule(c)
	columns, rows := s.terminal.Size()
	// A beginner has not met B3/S23 yet. Scripts rely on the longer sentence.
	cite := now.Space.Rule != engine.Conway() || !s.Pictures && s.pupil == nil
	sentence := explain.Why(s.Language, fate, cite)
	picture, told := s.Closeup(explain.Closeup(fate), sentence, columns, rows)
	printLines(c.Out, picture)
	if !told {
		s.printProse(c, sentence)
	}
	return nil
}

// noteTrueRule keeps a student from taking an explanation for one of their own program.
func (s *session) noteTrueRule(c *shell.Call) {
	if s.World.Stepper != nil {
		c.Notef("%s", s.Language.Text("why.not_stepper"))
	}
}

func (s *session) printAnalysis(c *shell.Call) error {
	s.noteTrueRule(c)
	now := s.Now()
	report, err := s.analyze(c, now, shell.Arg[int64](c, "--limit"))
	if err == nil {
		lab, bar := s.lab(now)
		err = lab.Detail(c.Context, now.Cells, &report)
		bar.Close()
	}
	switch {
	case err != nil:
		return err
	case c.Has("--json"):
		return json.NewEncoder(c.Out).Encode(report)
	}
	s.printProse(c, explain.Report(s.Language, report, now.Generation)...)
	s.printProse(c, explain.Details(s.Language, report)...)
	return nil
}

func (s *session) census(c *shell.Call) error {
	now := s.Now()
	lab, bar := s.lab(now)
	tallies, err := lab.Census(c.Context, now.Cells)
	bar.Close()
	switch {
	case err != nil:
		return err
	case c.Has("--json"):
		return json.NewEncoder(c.Out).Encode(map[string]any{"objects": tallies})
	}
	printLines(c.Out, explain.Census(s.Language, tallies))
	return nil
}
