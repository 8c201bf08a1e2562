package commands

import (
	"errors"
	"fmt"
	"strings"

	"life/engine"
	"life/internal/edit"
	"life/internal/library"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/shell"
)

// The types of arguments that several commands share.
var (
	// countType is an int64 that is not negative.
	countType = shell.Integer(0, engine.Limit)
	// pointType is an engine.Point.
	pointType = shell.Type{Parse: func(words []string) (any, int, error) { return parsePoint(words) }}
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
	Parse: func(words []string) (any, int, error) {
		if name := strings.Join(words, " "); len(words) > 1 {
			if _, found := library.Find(strings.TrimPrefix(name, library.Prefix)); found {
				return name, len(words), nil
			}
		}
		return words[0], 1, nil
	},
	Complete: library.Complete,
}

// parsePoint reads "X Y", "X,Y" or "X, Y".
func parsePoint(words []string) (p engine.Point, used int, err error) {
	x, y, comma := strings.Cut(words[0], ",")
	used = 1
	if y == "" && len(words) > 1 && (comma || !strings.Contains(words[1], ",")) {
		y, used = words[1], 2
	}
	if p.X, err = shell.ParseInteger(x, -engine.Limit, engine.Limit); err != nil {
		return p, used, fmt.Errorf("%w; a point is X Y or X,Y", err)
	}
	if y == "" {
		return p, used, fmt.Errorf("%s has no Y after it; a point is X Y or X,Y", text.Quote(words[0]))
	}
	p.Y, err = shell.ParseInteger(y, -engine.Limit, engine.Limit)
	return p, used, err
}

func parseTurn(word string) (edit.Rotate, error) {
	degrees, err := shell.ParseInteger(word, -360, 360)
	if err != nil || degrees%90 != 0 {
		return 0, fmt.Errorf("cells turn by 90, 180 or 270 degrees, not %s", text.Quote(word))
	}
	return edit.Rotate(degrees/90+4) % 4, nil
}

// parseSize reads "W H", "WxH" or "W,H".
func parseSize(words []string, most int64) (size engine.Point, used int, err error) {
	sides := strings.FieldsFunc(words[0], func(r rune) bool { return strings.ContainsRune("xX×,", r) })
	used = 1
	if len(sides) == 1 && len(words) > 1 {
		sides, used = append(sides, words[1]), 2
	}
	if len(sides) != 2 {
		return size, used, fmt.Errorf("%s is not a size; that is W H or WxH", text.Quote(words[0]))
	}
	size.X, err = shell.ParseInteger(sides[0], 1, most)
	if err == nil {
		size.Y, err = shell.ParseInteger(sides[1], 1, most)
	}
	return size, used, err
}

// rectType is an engine.Rect, given by its top left and its size.
var rectType = shell.Type{Parse: func(words []string) (any, int, error) {
	corner, used, err := parsePoint(words)
	if err == nil && used == len(words) {
		err = errors.New("a rectangle is X Y W H; its width and height are missing")
	}
	if err != nil {
		return nil, 0, err
	}
	size, more, err := parseSize(words[used:], engine.Limit)
	// Counted from the last cell, as corner plus size may not fit an int64.
	last := corner.Add(size.Sub(engine.Point{X: 1, Y: 1}))
	end := engine.Point{X: min(last.X, engine.Limit) + 1, Y: min(last.Y, engine.Limit) + 1}
	return engine.Rect{Min: corner, Max: end}, used + more, err
}}
