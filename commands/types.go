package commands

import (
	"strings"

	"life/engine"
	"life/internal/edit"
	"life/internal/library"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// The types of arguments that several commands share.
var (
	// countType is an int64 that is not negative.
	countType = shell.Integer(0, engine.Limit)
	// pointType is an engine.Point.
	pointType = shell.Type{Parse: func(args []string) (any, int, error) { return parsePoint(args) }}
	// fileType is the name of a file or folder.
	fileType = shell.Type{Complete: files.Siblings}
	// patternType is a name for library.Finder.Pattern.
	patternType = shell.Type{Complete: library.Complete}
	// mirrorType is "x" or "y".
	mirrorType = shell.Choice("x", "y")
	// turnType is an edit.Rotate.
	turnType = shell.Word(parseTurn, "90", "180", "270")
)

// spacedPatternType is patternType for a last argument, where the name of a
// library pattern needs no quotes around its spaces.
var spacedPatternType = shell.Type{
	Parse: func(args []string) (any, int, error) {
		if name := strings.Join(args, " "); len(args) > 1 {
			if _, found := library.Find(strings.TrimPrefix(name, library.Prefix)); found {
				return name, len(args), nil
			}
		}
		return args[0], 1, nil
	},
	Complete: library.Complete,
}

// parsePoint reads "X Y", "X,Y" or "X, Y".
func parsePoint(args []string) (p engine.Point, used int, err error) {
	x, y, comma := strings.Cut(args[0], ",")
	used = 1
	if y == "" && len(args) > 1 && (comma || !strings.Contains(args[1], ",")) {
		y, used = args[1], 2
	}
	if p.X, err = shell.ParseInteger(x, -engine.Limit, engine.Limit); err != nil {
		return p, used, words.Of("typed.not_a_point", "error", err)
	}
	if y == "" {
		return p, used, words.Of("typed.no_y", "word", text.Quote(args[0]))
	}
	p.Y, err = shell.ParseInteger(y, -engine.Limit, engine.Limit)
	return p, used, err
}

func parseTurn(word string) (edit.Rotate, error) {
	degrees, err := shell.ParseInteger(word, -360, 360)
	if err != nil || degrees%90 != 0 {
		return 0, words.Of("typed.not_a_turn", "word", text.Quote(word))
	}
	return edit.Rotate(degrees/90+4) % 4, nil
}

// parseSize reads "W H", "WxH" or "W,H".
func parseSize(args []string, most int64) (size engine.Point, used int, err error) {
	sides := strings.FieldsFunc(args[0], func(r rune) bool { return strings.ContainsRune("xX×,", r) })
	used = 1
	if len(sides) == 1 && len(args) > 1 {
		sides, used = append(sides, args[1]), 2
	}
	if len(sides) != 2 {
		return size, used, words.Of("typed.not_a_size", "word", text.Quote(args[0]))
	}
	size.X, err = shell.ParseInteger(sides[0], 1, most)
	if err == nil {
		size.Y, err = shell.ParseInteger(sides[1], 1, most)
	}
	return size, used, err
}

// parseSides reads the value of a --size: "WxH", or one number for a square.
func parseSides(word string, most int64) (engine.Point, error) {
	size, _, err := parseSize([]string{word, word}, most)
	return size, err
}

// rectType is an engine.Rect, given by its top left and its size.
var rectType = shell.Type{Parse: func(args []string) (any, int, error) {
	corner, used, err := parsePoint(args)
	if err == nil && used == len(args) {
		err = words.Of("typed.not_a_rectangle")
	}
	if err != nil {
		return nil, 0, err
	}
	size, more, err := parseSize(args[used:], engine.Limit)
	// Counted from the last cell, as corner plus size may not fit an int64.
	last := corner.Add(size.Sub(engine.Point{X: 1, Y: 1}))
	end := engine.Point{X: min(last.X, engine.Limit) + 1, Y: min(last.Y, engine.Limit) + 1}
	return engine.Rect{Min: corner, Max: end}, used + more, err
}}
