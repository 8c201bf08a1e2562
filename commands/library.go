package commands

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"life/internal/library"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/world"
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
	words := strings.Join(shell.Args[string](c, "WORD"), " ")
	entries := library.Search(words)
	columns, height := s.terminal.Size()
	switch {
	case len(entries) == 0:
		c.Notef("no pattern matches %s%s", text.Quote(words), text.DidYouMean(words, slices.Concat(library.Kinds(), libraryNames())))
	case !s.terminal.Attached():
		var rows [][]string
		for _, entry := range entries {
			rows = append(rows, []string{entry.Name, entry.Kind, entry.Summary})
		}
		printLines(c.Out, text.Table(rows))
	case words == "":
		printLines(c.Out, overview(entries, columns, height-2)) // the command and the next prompt stay in view
	default:
		listSummaries(c.Out, entries, columns)
	}
	return nil
}

// byKind splits entries, which the library keeps sorted by kind.
func byKind(entries []library.Entry) (groups [][]library.Entry) {
	for i, entry := range entries {
		if i == 0 || entry.Kind != entries[i-1].Kind {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], entry)
	}
	return groups
}

// overview lists names by kind, with as many lines for each kind as height allows.
func overview(entries []library.Entry, columns, height int) (lines []string) {
	groups, indent := byKind(entries), 0
	for _, group := range groups {
		indent = max(indent, text.Width(group[0].Kind)+2)
	}
	for perKind := max(height, 1); perKind > 0 && (lines == nil || len(lines) > height); perKind-- {
		var rows [][]string
		for _, group := range groups {
			rows = append(rows, []string{group[0].Kind, someNames(group, text.MeaningWidth(columns-1, indent), perKind)})
		}
		lines = append(text.Definitions(rows, columns-1), text.Wrap(`Next: "load NAME", or "patterns KIND" for all of a kind, with descriptions.`, columns-1)...)
	}
	return lines
}

// someNames lists the names that fit a box. It prefers short ones, which tend to be the best known.
func someNames(entries []library.Entry, width, height int) (list string) {
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	slices.SortStableFunc(names, func(a, b string) int { return len(a) - len(b) })
	for shown := min(len(names), width*height/3); shown > 0; shown-- {
		list = strings.Join(slices.Sorted(slices.Values(names[:shown])), ", ")
		if shown < len(names) {
			list += fmt.Sprintf(" and %d more", len(names)-shown)
		}
		if len(text.Wrap(list, width)) <= height {
			break
		}
	}
	return list
}

func listSummaries(w io.Writer, entries []library.Entry, columns int) {
	for _, group := range byKind(entries) {
		var rows [][]string
		for _, entry := range group {
			rows = append(rows, []string{"  " + entry.Name, entry.Summary})
		}
		fmt.Fprintln(w, group[0].Kind)
		printLines(w, text.Definitions(rows, columns-1))
	}
}

func (s *session) about(c *shell.Call) error {
	about := s.Now().About
	if c.Has("PATTERN") {
		pattern, _, err := s.finder(c).pattern(shell.Arg[string](c, "PATTERN"))
		if err != nil {
			return err
		}
		about = aboutOf(pattern)
	}
	lines := aboutLines(about)
	if len(lines) == 0 {
		c.Notef("this pattern has no name and no comments")
		return nil
	}
	printLines(c.Out, lines)
	return nil
}

func aboutLines(about world.About) (lines []string) {
	if about.Name != "" {
		lines = append(lines, about.Name)
	}
	if about.Author != "" {
		lines = append(lines, "Author: "+about.Author)
	}
	return append(lines, about.Comments...)
}
