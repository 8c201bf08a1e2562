package commands

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/view/picture"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

// usualFrames is the length of an animation that does not come back to its start sooner.
const usualFrames = 60

func (s *session) exportCommand() shell.Command {
	return shell.Command{
		Name:    "export",
		Summary: "Write a picture, an animation or a worksheet",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Help: `The file's name ends in .png, .svg, .pdf or .gif. A picture shows the frame, at a size that suits a
slide, and a huge world is scaled down. A .gif plays at "set delay"; without --frames it has one
period of an oscillator, or else 60 frames.

With --film N --blank, a .pdf or an .svg is an A4 worksheet on which only the first grid is filled
in. The answers go to a second file, whose name ends in -key.`,
		Examples: []string{
			"load gun; export gun.png --rulers",
			"load pulsar; export pulsar.gif --theme dark",
			"load glider; export glider.svg --film 5",
			"load t-tetromino; export sheet.svg --film 6 --blank",
		},
		Params: []shell.Param{{Name: "FILE", Type: fileType}},
		Options: append([]shell.Option{
			{Name: "--film", Value: "N", Type: shell.Integer(1, picture.MaxStrip), Summary: "a strip of N generations"},
			{Name: "--blank", Summary: "make the strip a worksheet"},
			{Name: "--frames", Value: "N", Type: shell.Integer(1, picture.MaxFrames), Summary: "the length of a .gif"},
			everyOption(),
			{Name: "--cell", Value: "PIXELS", Type: shell.Integer(1, picture.MaxCell), Summary: "the side of a cell; below 5 there are no grid lines"},
			{Name: "--theme", Value: "NAME", Type: shell.Choice(picture.ThemeNames()...), Summary: "light, dark, or mono for printing"},
			{Name: "--rulers", Summary: "number the columns and rows"},
			{Name: "--captions", Summary: "give generation and population"},
			{Name: "--title", Value: "TEXT", Summary: "a heading"},
			{Name: "--crop", Summary: "only the live cells and their margin, not the whole board"},
		}, paperOptions()...),
		Run: s.export,
	}
}

// checkExport returns what is wrong with the combination of format and options.
func checkExport(c *shell.Call, name, format string) error {
	switch {
	case !picture.Writes(format):
		return words.Of("export.extension", "name", text.Quote(name))
	case c.Has("--blank") && (format != ".svg" && format != ".pdf" || !c.Has("--film")):
		return words.Of("export.blank")
	case c.Has("--blank") && shell.Arg[int64](c, "--film") < 2:
		return words.Of("export.blank_film")
	case c.Has("--blank") && c.Has("--cell"):
		return words.Of("export.blank_cell")
	case c.Has("--film") && format == ".gif":
		return words.Of("export.film")
	case c.Has("--frames") && format != ".gif":
		return words.Of("export.frames")
	case c.Has("--paper") && format != ".pdf":
		return words.Of("export.paper")
	case c.Has("--roster") && (format != ".pdf" || !c.Has("--blank")):
		return words.Of("export.roster")
	case c.Has("--every") && format != ".gif" && !c.Has("--film"):
		return words.Of("export.every")
	}
	return nil
}

func (s *session) export(c *shell.Call) error {
	name := shell.Arg[string](c, "FILE")
	format := strings.ToLower(filepath.Ext(name))
	if err := checkExport(c, name, format); err != nil {
		return fmt.Errorf("export: %w", err)
	}
	p, err := s.compose(c, format == ".gif")
	if err != nil {
		return err
	}
	if c.Has("--blank") {
		return s.exportWorksheet(c, name, p)
	}
	if format == ".pdf" {
		return s.exportPDF(c, name, p)
	}
	encode, err := p.Encoder(format, s.Delay)
	if err == nil {
		err = s.writeFile(c, name, func(w io.Writer) error { return encode(c.Context, w) })
	}
	if err != nil {
		return err
	}
	if missing := picture.MissingLetters(p.Heading); missing != "" && format != ".svg" {
		c.Warnf("%s", words.Of("export.letters", "letters", text.Quote(missing)))
	}
	if c.Script.Interactive {
		c.Notef("%s", words.Of("export.wrote", "count", len(p.Shots), "name", text.Quote(name)))
	}
	return nil
}

// compose computes the generations of a picture and frames them.
func (s *session) compose(c *shell.Call, animated bool) (picture.Picture, error) {
	now := s.Now()
	p := picture.Picture{
		Marks: s.Marks(), Language: s.Language,
		Space: now.Space, Name: now.About.Name, Heading: shell.Arg[string](c, "--title"),
		Theme: picture.Theme(slices.Index(picture.ThemeNames(), shell.ArgOr(c, "--theme", "light"))),
		Cell:  int(shell.Arg[int64](c, "--cell")), Rulers: c.Has("--rulers"), Captions: c.Has("--captions"),
	}
	count := shell.ArgOr[int64](c, "--film", 1)
	if animated {
		count = shell.ArgOr[int64](c, "--frames", usualFrames)
	}
	err := s.preview(c, count, shell.ArgOr[int64](c, "--every", 1), func(state *world.State) bool {
		if animated && !c.Has("--frames") && state != now && state.Cells.Equal(now.Cells) {
			return false
		}
		shot := picture.Shot{Cells: state.Cells, Generation: state.Generation}
		if s.World.TrackTrails && !c.Has("--blank") {
			shot.Trail = state.Trail
		}
		p.Shots = append(p.Shots, shot)
		return true
	})
	// In a strip, a board that limits nothing would only make the cells small.
	p.FrameShots(c.Has("--crop") || c.Has("--film") && now.Space.Edges == engine.Open)
	return p, err
}

func (s *session) exportWorksheet(c *shell.Call, name string, p picture.Picture) error {
	if !c.Has("--theme") {
		p.Theme = picture.Mono
	}
	p.Heading = cmp.Or(p.Heading, p.Name, s.Language.Text("picture.heading"))
	instructions := []string{p.Task(), explain.Space(s.Language, p.Space)}
	if strings.EqualFold(filepath.Ext(name), ".pdf") {
		return s.exportPDFWorksheets(c, name, p, instructions)
	}
	blank, key, err := p.Worksheet(instructions)
	if err != nil {
		return err
	}
	return s.writeWithKey(c, name, func(w io.Writer) error { return blank(c.Context, w) }, func(w io.Writer) error { return key(c.Context, w) })
}
