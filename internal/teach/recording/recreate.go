package recording

import (
	"context"
	"fmt"
	"strings"

	"life/engine"
	"life/internal/formats"
	"life/internal/world"
)

// recreate returns commands that need no file and end in the state s.
// They begin in the state from, or if that is nil in a new shell.
func recreate(ctx context.Context, s, from *world.State) ([]string, error) {
	chosen, space, first := s.Chosen, s.Space, from == nil
	lines := []string{"clear"}
	if !first || chosen != world.New().Now().Chosen {
		// By way of a rule that suits any edges.
		lines[0] += "; set rule life"
		if !first && from.Space.Edges == engine.Sphere { // which takes no other size than a square
			lines[0] += "; set edges open"
		}
		lines[0] += fmt.Sprintf("; set size %d %d; set edges %v", chosen.Board.Width(), chosen.Board.Height(), chosen.Edges)
		if chosen.Rule != engine.Conway() {
			lines[0] += "; set rule " + chosen.Rule.String()
		}
	}
	if first && s.Cells.Empty() && s.Generation == 0 && space == chosen {
		return lines, nil
	}
	const largestDrawing = 200
	if frame := s.Frame(); s.Generation == 0 && max(frame.Width(), frame.Height()) <= largestDrawing {
		block, err := Drawing(ctx, s.Cells, space, chosen)
		return append(lines, block...), err
	}
	// Plaintext has no generation, but an empty world gets to any at once.
	quiet := space
	if space.Rule.Next(0) {
		quiet.Rule = engine.Conway()
	}
	lines = append(lines, "draw", fmt.Sprintf("!Board: %v %dx%d", space.Board.Min, space.Board.Width(), space.Board.Height()),
		"!Edges: "+space.Edges.String(), "!Rule: "+quiet.Rule.String(), ".", "end", fmt.Sprint("step ", s.Generation))
	if quiet != space {
		lines = append(lines, "set rule "+space.Rule.String())
	}
	if s.Cells.Empty() {
		return lines, nil
	}
	word, err := asWord(ctx, s.Cells)
	return append(lines, fmt.Sprintf("place %s %v", word, s.Cells.Bounds().Min)), err
}

// Drawing returns the draw block that loads cells and their space, in a shell that has chosen the defaults.
func Drawing(ctx context.Context, cells engine.Grid, space, defaults engine.Space) ([]string, error) {
	var file strings.Builder
	pattern := formats.Pattern{Cells: cells, Placed: true, Board: space.Board, Edges: &space.Edges, Rule: &space.Rule}
	_, err := formats.Write(ctx, &file, pattern, formats.Target{Format: formats.Plaintext, Defaults: defaults})
	return strings.Split("draw\n"+file.String()+"end", "\n"), err
}

// asWord returns the body of an RLE file, which place takes for a pattern's name.
func asWord(ctx context.Context, cells engine.Grid) (string, error) {
	const longest = 15 << 20 // a line's limit, less room for the rest
	var file strings.Builder
	if _, err := formats.Write(ctx, &file, formats.Pattern{Cells: cells}, formats.Target{Format: formats.RLE, Crop: true}); err != nil {
		return "", err
	}
	_, header, _ := strings.Cut(file.String(), "rule")
	_, body, _ := strings.Cut(header, "\n")
	if len(body) > longest {
		return "", fmt.Errorf("its cells take more than %d MiB", longest>>20)
	}
	return strings.ReplaceAll(body, "\n", ""), nil
}
