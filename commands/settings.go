package commands

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"life/engine"
	"life/internal/edit"
	"life/internal/formats"
	"life/internal/memory"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/view/render"
	"life/internal/words"
	"life/shell"
)

// A setting is a subcommand of set. Its one parameter is made optional, and its
// Run is called only when that is given.
type setting struct {
	shell.Command
	value func() string
}

func (s *session) setCommand() shell.Command {
	settings := slices.Concat(s.worldSettings(), s.displaySettings(), s.engineSettings(), s.judgeSettings(), s.trailSettings(), s.languageSettings())
	set := shell.Command{
		Name: "set", Aliases: []string{"e"},
		Summary:  "Set one cell, or list, show or change settings",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Help:     `A cell is set on by default. "help set edges" explains one setting.`,
		Examples: []string{"set 3 4", "set 3 4 off", "set", "set delay", "set size 8 8; set edges wrap"},
		Kind:     "setting",
		Params: []shell.Param{
			{Name: "X Y", Type: pointType, Optional: true},
			{Name: "on|off", Type: shell.Choice("on", "off"), Optional: true},
		},
		Run: func(c *shell.Call) error {
			if c.Has("X Y") {
				return s.Apply(edit.Set{Cell: shell.Arg[engine.Point](c, "X Y"), Alive: shell.Arg[string](c, "on|off") != "off"})
			}
			var rows [][]string
			for _, setting := range settings {
				rows = append(rows, []string{setting.Name, text.Printable(setting.value())})
			}
			printLines(c.Out, text.Table(rows))
			return nil
		},
	}
	for _, setting := range settings {
		sub := setting.Command
		sub.Params[0].Optional = true
		sub.Run = func(c *shell.Call) error {
			if c.Has(sub.Params[0].Name) {
				return setting.Run(c)
			}
			fmt.Fprintln(c.Out, setting.Name, text.Printable(setting.value()))
			return nil
		}
		set.Subcommands = append(set.Subcommands, sub)
	}
	return set
}

func (s *session) worldSettings() []setting {
	sizeType := shell.Type{Parse: func(words []string) (any, int, error) { return parseSize(words, engine.MaxBoardSide) }}
	ruleType := shell.Type{
		Parse: func(args []string) (any, int, error) {
			spelling := strings.Join(args, " ")
			space, err := formats.ParseSpace(spelling)
			if err != nil {
				err = fmt.Errorf("%w%w", err, words.DidYouMean(spelling, engine.RuleNames()))
			}
			return space, len(args), err
		},
		Complete: func(string) []string { return engine.RuleNames() },
	}
	return []setting{{
		shell.Command{
			Name:     "size",
			Summary:  "The board's width and height; its top left stays",
			Traits:   trait.Traits{Changes: trait.Board, Slide: trait.Typed},
			Examples: []string{"set size 40 30", "set size 8x8"},
			Params:   []shell.Param{{Name: "W H", Type: sizeType}},
			Run: func(c *shell.Call) error {
				return s.choose(c, func(space *engine.Space) { space.Board.Max = space.Board.Min.Add(shell.Arg[engine.Point](c, "W H")) })
			},
		},
		func() string { return sizeOf(s.Now().Space.Board) },
	}, s.edgesSetting(), {
		shell.Command{
			Name:    "rule",
			Summary: "When cells are born and survive; see \"help rules\"",
			Traits:  trait.Traits{Changes: trait.Rule, Slide: trait.Typed},
			Help: `A suffix in Golly's notation also sets the size and the edges: :P30,20 is dead, :T30,20 wrap,
:T30,0 cylinder, :P0,20 strip, :K30,20* klein, :C30,20 cross-surface and :S30 sphere.`,
			Examples: []string{"set rule B36/S23", "set rule life"},
			Params:   []shell.Param{{Name: "RULE", Type: ruleType}},
			Run: func(c *shell.Call) error {
				named := shell.Arg[engine.Space](c, "RULE")
				return s.choose(c, func(space *engine.Space) {
					space.Rule = named.Rule
					if !named.Board.Empty() {
						*space = named
					}
				})
			},
		},
		func() string { return s.Now().Space.Rule.String() },
	}}
}

func (s *session) choose(c *shell.Call, change func(*engine.Space)) error {
	next, cut, err := s.Now().Choose(change)
	if !cut.Empty() {
		c.Warnf("%s", words.Of("world.cut", "count", cut.Population()))
	}
	return s.commit(next, err)
}

func (s *session) displaySettings() []setting {
	return []setting{{
		shell.Command{
			Name:     "delay",
			Summary:  "The time between generations in run; a bare number is milliseconds",
			Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
			Examples: []string{"set delay 50", "set delay 1.5s"},
			Params:   []shell.Param{{Name: "TIME", Type: shell.Duration(time.Hour, "50ms", "200ms", "1s")}},
			Run: func(c *shell.Call) error {
				s.Delay = shell.Arg[time.Duration](c, "TIME")
				return nil
			},
		},
		func() string { return s.Delay.String() },
	}, {
		shell.Command{
			Name:    "cell",
			Summary: "How large a cell is drawn: auto, 1 to 6, narrow, half or braille",
			Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
			Help: `At 1 to 6 a cell is that many rows high, and square. A narrow cell is one character, and half and
braille put two and eight cells in one. Cells that do not fit the screen are drawn smaller.`,
			Examples: []string{"set cell 2", "set cell auto"},
			Params:   []shell.Param{{Name: "SIZE", Type: shell.Choice(render.ScaleNames()...)}},
			Run: func(c *shell.Call) error {
				s.Cell = render.Scale(slices.Index(render.ScaleNames(), shell.Arg[string](c, "SIZE")))
				s.SetShown(nil)
				return nil
			},
		},
		func() string { return s.Cell.String() },
	}, {
		shell.Command{
			Name:     "theme",
			Summary:  "Colours for a dark or a light background, or mono for none",
			Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
			Examples: []string{"set theme light"},
			Params:   []shell.Param{{Name: "NAME", Type: shell.Choice(render.Themes()...)}},
			Run: func(c *shell.Call) error {
				s.setTheme(shell.Arg[string](c, "NAME"))
				s.SetShown(nil)
				return nil
			},
		},
		func() string { return s.Theme },
	}, {
		shell.Command{
			Name:     "autoshow",
			Summary:  "Whether the prompt redraws the world after each change",
			Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
			Examples: []string{"set autoshow off"},
			Params:   []shell.Param{{Name: "on|off", Type: shell.Choice("on", "off")}},
			Run: func(c *shell.Call) error {
				s.Autoshow = shell.Arg[string](c, "on|off") == "on"
				return nil
			},
		},
		func() string { return map[bool]string{true: "on", false: "off"}[s.Autoshow] },
	}}
}

func (s *session) engineSettings() []setting {
	algorithms := []string{engine.Auto: "auto", engine.Tiles: "tiles", engine.HashLife: "hashlife"}
	return []setting{{
		shell.Command{
			Name:     "engine",
			Summary:  "The algorithm: auto, tiles or hashlife; no result depends on it",
			Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
			Examples: []string{"set engine tiles"},
			Params:   []shell.Param{{Name: "NAME", Type: shell.Choice(algorithms...)}},
			Run: func(c *shell.Call) error {
				s.World.Engine.Algorithm = engine.Algorithm(slices.Index(algorithms, shell.Arg[string](c, "NAME")))
				return nil
			},
		},
		func() string { return s.World.Engine.Algorithm.String() },
	}, {
		shell.Command{
			Name:     "memory",
			Summary:  "The most memory that loading or stepping may use",
			Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
			Help:     "From 16MB to 1024GB; a bare number is megabytes. Safe mode can only lower it.",
			Examples: []string{"set memory 500MB", "set memory 4GB"},
			Params:   []shell.Param{{Name: "SIZE", Type: shell.Word(memory.Parse, "500MB", "2GB", "8GB")}},
			Run: func(c *shell.Call) error {
				budget := shell.Arg[int64](c, "SIZE")
				if err := s.files.MayRaiseMemory(memory.Format(s.World.Engine.Memory)); err != nil && budget > s.World.Engine.Memory {
					return err
				}
				s.World.Engine.Memory = budget
				return nil
			},
		},
		func() string { return memory.Format(s.World.Engine.Memory) },
	}}
}
