package library

import (
	"slices"
	"strings"

	"life/internal/system/text"
	"life/internal/words"
)

// byKind splits entries, which the library keeps sorted by kind.
func byKind(entries []Entry) (groups [][]Entry) {
	for i, entry := range entries {
		if i == 0 || entry.Kind != entries[i-1].Kind {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], entry)
	}
	return groups
}

// Overview lists names by kind, with as many lines for each kind as height allows.
func Overview(l words.Language, entries []Entry, columns, height int) (lines []string) {
	groups, indent := byKind(entries), 0
	for _, group := range groups {
		indent = max(indent, text.Width(l.Pattern(group[0].Kind))+2)
	}
	for perKind := max(height, 1); perKind > 0 && (lines == nil || len(lines) > height); perKind-- {
		var rows [][]string
		for _, group := range groups {
			rows = append(rows, []string{l.Pattern(group[0].Kind), someNames(l, group, text.MeaningWidth(columns-1, indent), perKind)})
		}
		lines = append(text.Definitions(rows, columns-1), text.Wrap(l.Text("library.next"), columns-1)...)
	}
	return lines
}

// someNames lists the names that fit a box. It prefers short ones, which tend to be the best known.
func someNames(l words.Language, entries []Entry, width, height int) (list string) {
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	slices.SortStableFunc(names, func(a, b string) int { return len(a) - len(b) })
	for shown := min(len(names), width*height/3); shown > 0; shown-- {
		list = strings.Join(slices.Sorted(slices.Values(names[:shown])), ", ")
		if shown < len(names) {
			list = l.Text("library.more", "names", list, "more", len(names)-shown)
		}
		if len(text.Wrap(list, width)) <= height {
			break
		}
	}
	return list
}

// Summaries lists names and summaries under their kinds.
func Summaries(l words.Language, entries []Entry, columns int) (lines []string) {
	for _, group := range byKind(entries) {
		var rows [][]string
		for _, entry := range group {
			rows = append(rows, []string{"  " + entry.Name, l.Comment(entry.Summary)})
		}
		lines = append(append(lines, l.Pattern(group[0].Kind)), text.Definitions(rows, columns-1)...)
	}
	return lines
}

// Table has a line for each entry, however long.
func Table(l words.Language, entries []Entry) []string {
	var rows [][]string
	for _, entry := range entries {
		rows = append(rows, []string{entry.Name, l.Pattern(entry.Kind), l.Comment(entry.Summary)})
	}
	return text.Table(rows)
}
