package commands

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"life/engine"
	"life/internal/cli"
	"life/shell"
)

func TestRandomCommandsMatchTheModel(t *testing.T) { playSeeds(t, 0, 4, 1500) }

func playSeeds(t *testing.T, first, end uint64, moves int) {
	for seed := first; seed < end; seed++ {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			playAgainstModel(t, seed, moves)
		})
	}
}

// playAgainstModel knows the shell only by what its commands print.
func playAgainstModel(t *testing.T, seed uint64, moves int) {
	p := &modelPlayer{model: newModel(), dice: rand.New(rand.NewPCG(seed, 0)), folder: t.TempDir()}
	if err := os.WriteFile(filepath.Join(p.folder, "broken.rle"), []byte("x = 3, y = 2, rule = B36/S23\n3o$o?o!"), 0o666); err != nil {
		t.Fatal(err)
	}
	// With pictures the world also keeps track of births, and steps differently.
	pictures := seed%2 == 1
	var out strings.Builder
	s := newSession(Program{Stdout: &out}, cli.Options{Color: map[bool]string{true: "always", false: "never"}[pictures]})

	var played []string
	fail := func(format string, args ...any) {
		t.Helper()
		t.Fatalf("command %d, at the end of\n%s\n\n%s", len(played), strings.Join(played[max(len(played)-40, 0):], "\n"), fmt.Sprintf(format, args...))
	}
	answer := func(question string) string {
		out.Reset()
		if err := s.do(question); err != nil {
			fail("%s: %v", question, err)
		}
		return out.String()
	}
	play := func(move modelMove) {
		line, ok := move()
		played = append(played, line)
		if err := s.do(line); (err == nil) != ok || err != nil && (shell.Status(err) == 0 || strings.Contains(err.Error(), "bug")) {
			fail("should succeed: %v; the error is %v", ok, err)
		}
		for question, want := range p.answers() {
			if got := answer(question); got != want {
				fail("%s gives\n%sbut the model has\n%s", question, got, want)
			}
		}
		if want, fits := p.picture(); fits && !pictures && p.second == nil {
			if _, got, _ := strings.Cut(answer("show"), "\n"); got != want {
				fail("show gives\n%sbut the model has\n%s", got, want)
			}
		}
	}
	for len(played) < moves {
		for _, move := range p.nextMoves() {
			play(move)
		}
	}
	// All the way down the undo list, one further, and up again.
	for _, move := range []modelMove{p.undoes, p.redoes} {
		for range 130 {
			play(move)
		}
	}
}

// answers returns commands, and exactly what each must print.
func (m *model) answers() map[string]string {
	var words []string
	for _, p := range slices.SortedFunc(maps.Keys(m.cells), func(a, b engine.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }) {
		words = append(words, fmt.Sprintf("%d,%d", p.X, p.Y))
	}
	rect := func(r engine.Rect) string {
		if r.Empty() {
			return "null"
		}
		return fmt.Sprintf(`{"x":%d,"y":%d,"width":%d,"height":%d}`, r.Min.X, r.Min.Y, r.Width(), r.Height())
	}
	answers := map[string]string{
		"cells": strings.Join(words, " ") + "\n",
		"status --json": fmt.Sprintf(`{"generation":%d,"population":%d,"rule":"%v","edges":"%v","board":%s,"bounds":%s}`+"\n",
			m.generation, len(m.cells), m.space.Rule, m.space.Edges, rect(m.space.Board), rect(m.cells.bounds())),
	}
	if m.second != nil {
		table := "generation,population,second,differ\n"
		for ahead := range int64(2) {
			first, second := m.after(ahead).cells, m.second.after(ahead).cells
			table += fmt.Sprintf("%d,%d,%d,%d\n", m.generation+ahead, len(first), len(second), len(first.without(second))+len(second.without(first)))
		}
		answers["plot 1 --csv -"] = table
	}
	for name, value := range m.settings {
		answers["set "+name] = name + " " + value + "\n"
	}
	return answers
}

// picture returns the rows of the frame, unless show would have to crop it.
func (m *model) picture() (rows string, fits bool) {
	frame := m.space.Board
	grown := frame.Union(m.cells.bounds().Grow(2))
	endlessX, endlessY := endlessAxes(m.space.Edges)
	if endlessX {
		frame.Min.X, frame.Max.X = grown.Min.X, grown.Max.X
	}
	if endlessY {
		frame.Min.Y, frame.Max.Y = grown.Min.Y, grown.Max.Y
	}
	width, height := int(frame.Width()), int(frame.Height())
	if max(width, height) > 200 {
		return "", false
	}
	grid := []byte(strings.Repeat(strings.Repeat(".", width)+"\n", height))
	for p := range m.cells.moved(engine.Point{}.Sub(frame.Min)) {
		grid[int(p.Y)*(width+1)+int(p.X)] = 'O'
	}
	return string(grid), true
}
