package commands

import (
	"strings"

	"life/engine"
	"life/internal/trait"
	"life/internal/view/render"
	"life/internal/words"
	"life/shell"
)

func (s *session) markCommand() shell.Command {
	traits := trait.Traits{Changes: trait.Nothing, Slide: trait.Hidden, Recorded: true, Instant: true}
	return shell.Command{
		Name:    "mark",
		Summary: "Point at a cell, a rectangle or a cell's neighbours",
		Traits:  traits,
		Help: `Marks are not cells: they change nothing, are not saved, and show on a terminal and in
exported pictures. They stay in place until "mark off", a load or a clear.`,
		Examples: []string{"load glider; mark 17 8", `mark 16 8 3 3 --label "a glider"`, "mark --neighbours 17 9", "mark off"},
		Params:   []shell.Param{{Name: "X Y [W H]", Type: cellOrRectType, Optional: true}},
		Options: []shell.Option{
			{Name: "--label", Value: "TEXT", Summary: "write this at the mark"},
			{Name: "--neighbours", Summary: "number the cell's neighbours"},
		},
		Kind: "word",
		Subcommands: []shell.Command{{
			Name: "off", Summary: "Take all marks away", Traits: traits, Examples: []string{"mark 3 4; mark off"},
			Run: func(*shell.Call) error {
				s.DropMarks()
				return nil
			},
		}},
		Run: func(c *shell.Call) error {
			area := shell.Arg[engine.Rect](c, "X Y [W H]")
			switch {
			case area.Empty():
				return words.Of("mark.needs_cells")
			case c.Has("--neighbours") && max(area.Width(), area.Height()) > 1:
				return words.Of("mark.one_cell")
			}
			return s.Mark(render.Highlight{Area: area, Label: strings.TrimSpace(shell.Arg[string](c, "--label")), Neighbours: c.Has("--neighbours")})
		},
	}
}

// cellOrRectType is rectType, where a size of one cell may be left out.
var cellOrRectType = shell.Type{Parse: func(words []string) (any, int, error) {
	if p, used, err := parsePoint(words); err != nil || used == len(words) {
		return engine.Box(p.X, p.Y, 1, 1), used, err
	}
	return rectType.Parse(words)
}}

func (s *session) trailSettings() []setting {
	return []setting{{
		shell.Command{
			Name:     "trails",
			Summary:  "Whether cells that have been alive stay tinted",
			Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true, Instant: true},
			Help:     "Trails show on a terminal. Of one long step, the last 1000 generations leave theirs.",
			Examples: []string{"load glider; set trails on; step 20"},
			Params:   []shell.Param{{Name: "on|off", Type: shell.Choice("on", "off")}},
			Run: func(c *shell.Call) error {
				s.World.TrackTrails = shell.Arg[string](c, "on|off") == "on"
				s.SetShown(nil)
				return nil
			},
		},
		func() string { return map[bool]string{true: "on", false: "off"}[s.World.TrackTrails] },
	}}
}
