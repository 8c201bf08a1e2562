package commands

import (
	"life/internal/trait"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

func (s *session) historyCommands() []shell.Command {
	const pastEdits = `Going back past an edit gives the world as it was then, with the rule, edges and size of that
time, and going forward again does not replay the edit. reset keeps the settings.`
	return []shell.Command{{
		Name:     "back",
		Summary:  "Go back N generations, 1 by default",
		Traits:   trait.Traits{Changes: trait.Past, Slide: trait.Typed},
		Help:     pastEdits,
		Examples: []string{"load glider; step 10; back 3"},
		Params:   []shell.Param{{Name: "N", Type: countType, Optional: true}},
		Run:      s.back,
	}, {
		Name:     "goto",
		Summary:  "Go to any generation since the load",
		Traits:   trait.Traits{Changes: trait.Past, Slide: trait.Typed},
		Help:     pastEdits,
		Examples: []string{"load diehard; goto 129", "goto 0"},
		Params:   []shell.Param{{Name: "GENERATION", Type: countType}},
		Run:      func(c *shell.Call) error { return s.goTo(c, shell.Arg[int64](c, "GENERATION")) },
	}, {
		Name: "reset", Aliases: []string{"r"},
		Summary: "Bring back the cells and generation last loaded or saved",
		Traits:  trait.Traits{Changes: trait.Past, Slide: trait.Typed, Instant: true},
		Help: `draw and random count as loads. If there was none since the start or clear, this gives
generation 0 as it was drawn. Settings stay as they are.`,
		Examples: []string{"load acorn; step 50; reset"},
		Run:      s.reset,
	}, {
		Name:     "undo",
		Summary:  "Take back the last command that changed the world",
		Traits:   trait.Traits{Changes: trait.Undo, Slide: trait.Typed, Instant: true},
		Examples: []string{"toggle 3 3; undo"},
		Run:      func(*shell.Call) error { return s.World.Undo() },
	}, {
		Name:     "redo",
		Summary:  "Do again what undo took back",
		Traits:   trait.Traits{Changes: trait.Redo, Slide: trait.Typed},
		Examples: []string{"toggle 3 3; undo; redo"},
		Run:      func(*shell.Call) error { return s.World.Redo() },
	}}
}

func (s *session) back(c *shell.Call) error {
	n, now := shell.ArgOr[int64](c, "N", 1), s.Now()
	switch {
	case n == 0:
		return nil
	case n > now.Generation:
		return words.Of("world.too_far_back", "steps", n, "generation", now.Generation)
	}
	return s.goTo(c, now.Generation-n)
}

func (s *session) goTo(c *shell.Call, generation int64) error {
	before := s.Now()
	err := s.advance(c, s.World.Goto, generation)
	then := s.Now()
	if then.Space != before.Space {
		c.Notef("%s", world.SpaceRestored(then.Space))
	}
	if then.SecondIsCopy() && !before.SecondIsCopy() {
		c.Notef("%s", s.Language.Text("compare.undone"))
	}
	return err
}

func (s *session) reset(c *shell.Call) error {
	next, loss := s.World.Reset(s.Now())
	if next.Second == nil && s.Now().Second != nil {
		c.Notef("%s", s.Language.Text("compare.ended"))
	}
	s.World.Commit(next)
	if !loss.Cut.Empty() {
		c.Warnf("%s", words.Of("world.start_cut", "count", loss.Cut.Population()))
	}
	switch {
	case !c.Script.Interactive:
	case loss.FirstEdits:
		c.Notef("%s", words.Of("world.first_edits_dropped", "generation", next.Generation))
	case loss.Edits:
		c.Notef("%s", words.Of("world.edits_dropped"))
	}
	return nil
}
