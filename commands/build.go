package commands

import (
	"life/engine"
	"life/internal/edit"
	"life/internal/trait"
	"life/shell"
)

func (s *session) buildCommands() []shell.Command {
	rectangle := []shell.Param{{Name: "X Y W H", Type: rectType}}
	pose := []shell.Option{
		{Name: "--rotate", Value: "DEGREES", Type: turnType, Summary: "turn it clockwise by 90, 180 or 270"},
		{Name: "--flip", Value: "x|y", Type: mirrorType, Summary: "x swaps left and right, y top and bottom"},
		{Name: "--phase", Value: "N", Type: shell.Integer(-engine.Limit, engine.Limit), Summary: "let it run alone for N generations first"},
	}
	laneTraits := trait.Traits{Changes: trait.Nothing, Slide: trait.Hidden, Recorded: true}
	return []shell.Command{{
		Name:    "place",
		Summary: "Add a pattern with its top left at X Y",
		Traits:  trait.Traits{Changes: trait.Cells, Slide: trait.Typed, Repeatable: s.needsNoFile, Sets: trait.LastPart},
		Help: `The pattern is named as for load. It is flipped first, and then turned. With --phase N it is as if
it had been placed there N generations ago in an empty world. N may be negative for an oscillator, a spaceship
or a gun, whose stream then comes later.`,
		Examples: []string{"place block 4 4", "place glider 10 3 --rotate 90 --flip x", "place glider 0 0 --phase 4"},
		Params:   []shell.Param{{Name: "PATTERN", Type: patternType}, {Name: "X Y", Type: pointType}},
		Options:  pose,
		Run:      s.place,
	}, {
		Name:    "nudge",
		Summary: "Move, turn or rephase what you last placed or pasted",
		Traits:  trait.Traits{Changes: trait.Cells, Slide: trait.Typed, Needs: trait.LastPart, Sets: trait.LastPart},
		Help: `It takes back the last place or paste and does it again so changed, and what lay beneath stays whole.
Changes add up: two turns by 90 make one by 180. If the world has run since, it first goes back to the
generation at which the part was placed.`,
		Examples: []string{"place eater-1 9 9; nudge 1 0", "place glider 0 0; step 20; nudge 0 0 --phase -1"},
		Params:   []shell.Param{{Name: "DX DY", Type: pointType}},
		Options:  pose,
		Run:      s.nudge,
	}, {
		Name:    "lane",
		Summary: "Show where the spaceships will fly",
		Traits:  laneTraits,
		Help: `A spaceship's lane is the cells that it will pass through if nothing is in its way. Alone, lane shows
those of all spaceships from now on, wherever they are placed or nudged. With X Y it draws the lane of
the one there, and that lane stays when the world goes back. Lanes last as marks do.`,
		Examples: []string{"place glider 2 2; lane", "place gun 1 1; step 43; lane 28 13; goto 0"},
		Params:   []shell.Param{{Name: "X Y", Type: pointType, Optional: true}},
		Subcommands: []shell.Command{{
			Name: "off", Summary: "Take the lanes away", Traits: laneTraits, Examples: []string{"lane; lane off"},
			Run: func(*shell.Call) error {
				s.DropLanes()
				return nil
			},
		}},
		Run: func(c *shell.Call) error {
			if c.Has("X Y") {
				return s.PinLane(c.Context, shell.Arg[engine.Point](c, "X Y"))
			}
			s.ShowLanes()
			return nil
		},
	}, {
		Name:     "copy",
		Summary:  "Put a rectangle on the clipboard",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true, Sets: trait.Clipboard},
		Help:     "X Y is its top left, W its width and H its height. The clipboard survives load and clear.",
		Examples: []string{"place glider 0 0; copy 0 0 3 3; paste 10 0"},
		Params:   rectangle,
		Run:      func(c *shell.Call) error { return s.toClipboard(c, s.Copy) },
	}, {
		Name:     "cut",
		Summary:  "Put a rectangle on the clipboard, and erase it",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed, Sets: trait.Clipboard},
		Examples: []string{"place glider 0 0; cut 0 0 3 3; paste 10 0"},
		Params:   rectangle,
		Run:      func(c *shell.Call) error { return s.toClipboard(c, s.Cut) },
	}, {
		Name:     "paste",
		Summary:  "Add the clipboard, with its rectangle's top left at X Y",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed, Needs: trait.Clipboard, Sets: trait.LastPart},
		Help:     "The whole rectangle is flipped and turned, as by place. Its dead cells erase nothing.",
		Examples: []string{"place glider 0 0; copy 0 0 3 3; paste 10 0 --flip x --phase 2"},
		Params:   []shell.Param{{Name: "X Y", Type: pointType}},
		Options:  pose,
		Run:      s.paste,
	}, {
		Name:     "erase",
		Summary:  "Remove the cells inside a rectangle",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"random; erase 10 5 8 6"},
		Params:   rectangle,
		Run:      func(c *shell.Call) error { return s.Apply(edit.Erase(shell.Arg[engine.Rect](c, "X Y W H"))) },
	}, {
		Name:     "crop",
		Summary:  "Remove the cells outside a rectangle",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"random; crop 10 5 8 6"},
		Params:   rectangle,
		Run:      func(c *shell.Call) error { return s.Apply(edit.Crop(shell.Arg[engine.Rect](c, "X Y W H"))) },
	}}
}

// poseOf reads the options of place, and the parameter that is its point.
func poseOf(c *shell.Call, point string) edit.Pose {
	return edit.Pose{
		Flip: edit.Flip(shell.Arg[string](c, "--flip")), Rotate: shell.Arg[edit.Rotate](c, "--rotate"),
		TopLeft: shell.Arg[engine.Point](c, point), Phase: shell.Arg[int64](c, "--phase"),
	}
}

func (s *session) place(c *shell.Call) error {
	name := shell.Arg[string](c, "PATTERN")
	pattern, _, err := s.finder(c).Pattern(name)
	if err != nil {
		return err
	}
	part, err := edit.Named(name, pattern.Cells)
	if err != nil {
		return err
	}
	return s.Place(c.Context, part, poseOf(c, "X Y"))
}

func (s *session) paste(c *shell.Call) error {
	part, err := s.Clipboard()
	if err != nil {
		return err
	}
	return s.Place(c.Context, part, poseOf(c, "X Y"))
}

func (s *session) nudge(c *shell.Call) error {
	before := s.Now().Generation
	err := s.Nudge(c.Context, poseOf(c, "DX DY"))
	if now := s.Now().Generation; now != before {
		c.Notef("%s", s.Language.Text("parts.went_back", "generation", now))
	}
	return err
}

func (s *session) toClipboard(c *shell.Call, take func(engine.Rect) error) error {
	r := shell.Arg[engine.Rect](c, "X Y W H")
	if s.Now().Cells.Clip(r).Empty() {
		c.Warnf("%s", s.Language.Text("parts.copied_nothing"))
	}
	return take(r)
}
