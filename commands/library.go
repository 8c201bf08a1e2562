package commands

import (
	"slices"
	"strings"

	"life/internal/library"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

func (s *session) libraryCommands() []shell.Command {
	kinds := shell.Type{Complete: func(string) (words []string) {
		for _, kind := range library.Kinds() {
			words = append(words, strings.ReplaceAll(kind, " ", "-"))
		}
		return words
	}}
	return []shell.Command{{
		Name:    "patterns",
		Summary: "List the library's patterns, or search them by name, kind or description",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Help: `The kinds are ` + text.List(library.Kinds(), "and") + `.
Names ignore letter case, spaces and hyphens. The pattern files in the folders of LIFE_PATH are
listed too, as the kind "file".`,
		Examples: []string{"patterns", "patterns gun", "patterns still life", "patterns period 3"},
		Params:   []shell.Param{{Name: "WORD", Type: kinds, Optional: true, Repeat: true}},
		Run:      s.patterns,
	}, {
		Name:     "about",
		Summary:  "Show the name, author and comments of the loaded pattern, or of another",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Examples: []string{"load acorn; about", "about pulsar"},
		Params:   []shell.Param{{Name: "PATTERN", Type: spacedPatternType, Optional: true}},
		Run:      s.about,
	}}
}

func (s *session) patterns(c *shell.Call) error {
	wanted := strings.Join(shell.Args[string](c, "WORD"), " ")
	entries := library.SearchIn(s.Language, wanted)
	columns, height := s.terminal.Size()
	switch {
	case len(entries) == 0:
		c.Notef("%s", words.Of("library.no_match", "words", text.Quote(wanted), "hint", words.DidYouMean(wanted, slices.Concat(library.Kinds(), library.Names()))))
	case !s.terminal.Attached():
		printLines(c.Out, library.Table(s.Language, entries))
	case wanted == "":
		printLines(c.Out, library.Overview(s.Language, entries, columns, height-2)) // the command and the next prompt stay in view
	default:
		printLines(c.Out, library.Summaries(s.Language, entries, columns))
	}
	return nil
}

func (s *session) about(c *shell.Call) (err error) {
	p := s.Pattern()
	if c.Has("PATTERN") {
		if p, _, err = s.finder(c).Pattern(shell.Arg[string](c, "PATTERN")); err != nil {
			return err
		}
	}
	var lines []string
	if p.Name != "" {
		lines = append(lines, p.Name)
	}
	if p.Author != "" {
		lines = append(lines, s.Language.Text("library.author", "name", p.Author))
	}
	for _, comment := range p.Comments {
		lines = append(lines, library.Comment(s.Language, comment))
	}
	if len(lines) == 0 {
		c.Notef("%s", words.Of("library.nameless"))
	} else {
		printLines(c.Out, lines)
	}
	return nil
}
