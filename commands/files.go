package commands

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"life/internal/formats"
	"life/internal/library"
	"life/internal/memory"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/view/picture"
	"life/internal/words"
	"life/shell"
)

func (s *session) fileCommands() []shell.Command {
	return []shell.Command{{
		Name: "load", Aliases: []string{"o"},
		Summary: "Replace the world with a pattern file or a library pattern",
		Traits:  trait.Traits{Changes: trait.Pattern, Slide: trait.Typed, Repeatable: s.needsNoFile},
		Help: `The file is looked for beside the script, then in the current folder, then in the library.
".cells" may be left off, "lib:NAME" means the library only, and "-" is standard input. The
format is told from the content. An apgcode or an RLE body may stand in place of a name.

The rule, edges and board are the file's where it gives them, and otherwise those last chosen
with set.`,
		Examples: []string{"load glider", "load lib:r-pentomino", "load xq4_153", "load bo$2bo$3o!"},
		Params:   []shell.Param{{Name: "PATTERN", Type: spacedPatternType}},
		Options: []shell.Option{
			{Name: "--alive", Value: "SYMBOL", Type: shell.Word(parseSymbol, "dark", "light"), Summary: "which of a board's two symbols is a live cell; in a picture, dark or light"},
		},
		Run: s.load,
	}, {
		Name: "save", Aliases: []string{"s"},
		Summary: "Write the world to a file",
		Traits:  trait.Traits{Changes: trait.ResetPoint, Slide: trait.Typed, Writes: "FILE", HandsIn: true},
		Help: `The extension chooses the format: .cells (the default), .rle, .lif or .mc, each also with .gz.
"-" is standard output. The old file stays whole until the new one is, and from then on reset
returns here.`,
		Examples: []string{"load glider; save mine", "save mine.rle", "save - --crop"},
		Params:   []shell.Param{{Name: "FILE", Type: fileType}},
		Options: []shell.Option{
			{Name: "--crop", Summary: "only the live cells' bounding box, with no position or board"},
			{Name: "--format", Value: "NAME", Type: shell.Word(formats.ParseFormat, formats.Names()...), Summary: "cells, rle, lif or mc, whatever the extension"},
		},
		Run: s.save,
	}, {
		Name:     "draw",
		Summary:  "Load the pattern that is written out up to \"end\"",
		Traits:   trait.Traits{Changes: trait.Pattern, Slide: trait.Typed, Try: s.draw},
		Help:     `The rows are read as a file would be, in any text format: "." is dead and "O" alive.`,
		Examples: []string{"draw; .O; ..O; OOO; end", "draw\n  OO\n  OO\nend"},
		Syntax:   shell.TextBlock,
		Run:      s.draw,
	}}
}

func (s *session) finder(c *shell.Call) library.Finder {
	f := library.Finder{
		Context: c.Context, Access: s.access(c), Beside: c.Script.Dir, Memory: s.World.Engine.Memory,
		ScriptExtension: lesson.Extension, Notef: c.Notef, Warnf: c.Warnf, Language: s.Language,
	}
	if c.Script.BuiltIn { // a file called "glider" in the current folder must not change a lesson
		f.Access = files.Access{Safe: true}
	}
	if !s.stdinIsTaken {
		f.Stdin = s.program.Stdin
	}
	return f
}

func (s *session) needsNoFile(c *shell.Call) bool {
	return s.finder(c).NeedsNoFile(shell.Arg[string](c, "PATTERN"))
}

func parseSymbol(word string) (string, error) {
	if word == "" {
		return "", words.Of("read.empty-symbol")
	}
	return word, nil
}

func (s *session) load(c *shell.Call) error {
	finder := s.finder(c)
	finder.Alive = shell.ArgOr(c, "--alive", "")
	pattern, path, err := finder.Pattern(shell.Arg[string](c, "PATTERN"))
	if err != nil {
		return err
	}
	return s.Load(pattern, path)
}

func (s *session) draw(c *shell.Call) error {
	if len(c.Rows) == 0 {
		return words.Of("file.no_rows")
	}
	var rows strings.Builder
	for _, row := range c.Rows {
		rows.WriteString(row.Text + "\n")
	}
	source := formats.Source{Name: "draw", Memory: s.World.Engine.Memory}
	pattern, err := formats.Read(c.Context, strings.NewReader(rows.String()), source)
	if err != nil {
		return inScript(c, memory.Explain(err, source.Memory))
	}
	for _, warning := range pattern.Warnings {
		at := *c
		if located, ok := errors.AsType[*shell.Error](inScript(c, warning)); ok {
			at.Line, warning = located.Line, located.Err
		}
		at.Warnf("%v", warning)
	}
	return s.Load(pattern, "")
}

// inScript moves an error in a row of a block to that row's line in the script.
func inScript(c *shell.Call, err error) error {
	inRow, ok := errors.AsType[*formats.LineError](err)
	if !ok || c.Script.Name == "" {
		return err
	}
	return &shell.Error{Script: c.Script, Line: c.Rows[min(inRow.Line, len(c.Rows))-1].Line, Err: inRow.Err}
}

func (s *session) save(c *shell.Call) error {
	name, target := s.saveTarget(c)
	now, seen, err := s.workToSave(c, name)
	if err != nil {
		return err
	}
	if now != s.Now() {
		s.Push(now)
		defer s.Pop()
	}
	pattern := s.Pattern()
	if seen && name != "-" {
		pattern.Comments = append(slices.Clone(pattern.Comments), handin.SeenComment)
		c.Warnf("%s", s.Language.Text("work.saved_seen"))
	}
	if extension := strings.ToLower(filepath.Ext(name)); picture.Writes(extension) && !c.Has("--format") {
		return words.Of("file.is_picture", "extension", extension)
	}
	target.Crop, target.Defaults = c.Has("--crop"), now.Chosen
	write := func(w io.Writer) error {
		warnings, err := formats.Write(c.Context, w, pattern, target)
		for _, warning := range warnings {
			c.Warnf("%s", warning)
		}
		return err
	}
	if name == "-" {
		return write(c.Out)
	}
	if err := s.writeFile(c, name, write); err != nil {
		return err
	}
	s.World.MarkSaved(files.Expand(name))
	if c.Script.Interactive {
		c.Notef("%s", words.Of("file.saved", "count", now.Cells.Population(), "name", text.Quote(name)))
	}
	return nil
}

// saveTarget settles the format, and gives a bare name that format's extension.
func (s *session) saveTarget(c *shell.Call) (string, formats.Target) {
	name := shell.Arg[string](c, "FILE")
	target, _ := formats.TargetFor(name)
	target.Format = shell.ArgOr(c, "--format", target.Format)
	if s.isOutput(name) {
		return "-", target
	}
	_, base := filepath.Split(name)
	if info, err := os.Stat(files.Expand(name)); err == nil && !info.Mode().IsRegular() {
		return name, target // a device, or a folder to be refused
	}
	if name != "-" && base != "" && filepath.Ext(name) == "" {
		name += "." + target.Format.String()
	}
	return name, target
}

// pastedPattern has draw take a pattern that is pasted at the prompt.
func (s *session) pastedPattern(pasted string) (command string) {
	first := formats.FirstWord([]byte(pasted))
	isCommand := s.shell.Knows(first) && !strings.EqualFold(first, "o") // that may be load, or a live cell
	if !isCommand && formats.IsPastedPattern(pasted) {
		return "draw"
	}
	return ""
}
