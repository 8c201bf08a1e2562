package commands

import (
	"life/engine"
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/view/render"
	"life/internal/world"
	"life/shell"
)

const maxFilm = 1000

func everyOption() shell.Option {
	return shell.Option{Name: "--every", Value: "K", Type: shell.Integer(1, engine.Limit), Summary: "take only every Kth generation"}
}

func (s *session) preview(c *shell.Call, count, every int64, visit func(*world.State) bool) error {
	bar := s.progress("stepping")
	defer bar.Close()
	return s.World.Preview(c.Context, count, every, bar.Update, visit)
}

func (s *session) filmCommand() shell.Command {
	return shell.Command{
		Name:     "film",
		Summary:  "Draw this generation and the next ones side by side, N in all",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Picture, Recorded: true},
		Help:     "All pictures show the same part of the world, which itself stays as it is.",
		Examples: []string{"load glider; film 5", "load r-pentomino; film 4 --every 10"},
		Params:   []shell.Param{{Name: "N", Type: shell.Integer(1, maxFilm)}},
		Options: []shell.Option{everyOption(), alikeOption(),
			{Name: "--counts", Summary: "write the numbers of live neighbours on all pictures but the last"},
			{Name: "--next", Summary: "mark who will be born and who will die on all pictures but the last"}},
		Run: func(c *shell.Call) error {
			var scenes []render.Scene
			count, marks := shell.Arg[int64](c, "N"), explain.Marks{Counts: c.Has("--counts"), Next: c.Has("--next")}
			err := s.preview(c, count, shell.ArgOr[int64](c, "--every", 1), func(state *world.State) bool {
				scene := render.Scene{State: state, Trails: s.World.TrackTrails, Alike: c.Has("--alike") || marks.Counts || marks.Next}
				if (marks.Counts || marks.Next) && int64(len(scenes)) < max(count-1, 1) {
					scene = marks.Scene(*state)
				}
				scene.Highlights = s.Marks()
				scenes = append(scenes, scene)
				return true
			})
			if err == nil {
				columns, rows := s.terminal.Size()
				printLines(c.Out, s.Film(scenes, columns, rows-promptRows))
			}
			return err
		},
	}
}
