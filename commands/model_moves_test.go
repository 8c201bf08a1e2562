package commands

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"life/engine"
	"life/shell"
)

// A modelPlayer makes up commands, and carries each out on its model.
type modelPlayer struct {
	*model
	dice   *rand.Rand
	folder string
	latest string // the file last saved
}

// A modelMove returns a line for the shell, and whether it must succeed.
type modelMove func() (line string, ok bool)

// nextMoves is mostly a single move. The runs of moves lead to what chance seldom
// reaches, such as going back in a world that undo has just brought back.
func (p *modelPlayer) nextMoves() []modelMove {
	const crowded = 400 // the model is slow
	if len(p.cells) > crowded || p.second != nil && len(p.second.cells) > crowded {
		return []modelMove{p.startsAnew}
	}
	if p.dice.IntN(6) == 0 {
		return oneOf(p,
			[]modelMove{p.steps, p.steps, p.loads, p.steps, p.undoes, p.undoes, p.travels},
			[]modelMove{p.undoes, oneOf(p, p.places, p.transforms, p.errs, p.looks), p.redoes},
			[]modelMove{p.steps, p.choosesEdges, p.travels, p.saves, p.loads},
			[]modelMove{p.clips, oneOf(p, p.places, p.pastes), p.nudges, oneOf(p, p.undoes, p.steps, p.toggles), p.nudges},
			[]modelMove{p.loads, p.toggles, p.steps, p.resets, p.travels},
			[]modelMove{oneOf(p, p.loads, p.saves), p.compares, p.steps, oneOf(p, p.toggles, p.looks), oneOf(p, p.chooses, p.looks), p.resets, p.travels},
			[]modelMove{p.places, oneOf(p, p.steps, p.looks), p.compares, p.steps, p.nudges},
		)
	}
	return []modelMove{oneOf(p,
		p.toggles, p.toggles, p.togglesInALoop, p.sets, p.places, p.clips, p.pastes, p.nudges, p.transforms, p.steps, p.steps, p.steps, p.travels, p.travels, p.resets,
		p.undoes, p.redoes, p.saves, p.saves, p.loads, p.startsAnew, p.chooses, p.chooses, p.choosesEdges, p.adjusts, p.looks, p.errs,
		p.experiments, p.compares, p.endsComparison,
	)}
}

func oneOf[T any](p *modelPlayer, choices ...T) T { return choices[p.dice.IntN(len(choices))] }

// point is mostly on the board, and sometimes just off it or far away.
func (p *modelPlayer) point() engine.Point {
	area := p.space.Board.Grow(oneOf[int64](p, 0, 0, 0, 0, 0, 1, 1, 70))
	return area.Min.Add(engine.Point{X: p.dice.Int64N(sides(area).X), Y: p.dice.Int64N(sides(area).Y)})
}

func (p *modelPlayer) spell(at engine.Point) string {
	return fmt.Sprint(at.X, oneOf(p, " ", ","), at.Y)
}

func (p *modelPlayer) path(name string) string { return shell.Quote(filepath.Join(p.folder, name)) }

func rowsToCells(rows ...string) cellSet {
	cells := cellSet{}
	for y, row := range rows {
		for x, symbol := range row {
			if symbol == 'O' {
				cells[engine.Point{X: int64(x), Y: int64(y)}] = true
			}
		}
	}
	return cells
}

// pattern returns a name for load and place, and what it stands for.
func (p *modelPlayer) pattern() (string, modelFile) {
	if len(p.files) > 0 && p.dice.IntN(4) > 0 {
		name := oneOf(p, p.latest, oneOf(p, slices.Sorted(maps.Keys(p.files))...))
		return p.path(name), p.files[name]
	}
	if p.dice.IntN(2) == 0 {
		return "b2o$2o$bo!", modelFile{cells: rowsToCells(".OO", "OO", ".O")}
	}
	return "lib:glider", modelFile{cells: rowsToCells(".O", "..O", "OOO")}
}

func (p *modelPlayer) toggles() (string, bool) {
	line, first := "toggle", p.point()
	var points []engine.Point
	for range 1 + p.dice.IntN(6) {
		points = append(points, first.Add(engine.Point{X: p.dice.Int64N(3), Y: p.dice.Int64N(2)}))
		line += " " + p.spell(points[len(points)-1])
	}
	return line, p.toggle(points)
}

// togglesInALoop has one round, since a round that fails does not take back those before it.
func (p *modelPlayer) togglesInALoop() (string, bool) {
	at, test := p.point(), oneOf(p, "alive", "dead")
	line := fmt.Sprintf("let y %d; for x %d %[2]d; if %s {x+1} {y}; toggle {x+1} {y}; else; toggle {x+1},{y+1}; end; end", at.Y, at.X-1, test)
	if p.cells[at] != (test == "alive") {
		at.Y++
	}
	return line, p.toggle([]engine.Point{at})
}

func (p *modelPlayer) sets() (string, bool) {
	at, state := p.point(), oneOf(p, "", "on", "off")
	cells := p.cells.with(cellSet{at: true})
	if state == "off" {
		delete(cells, at)
	}
	return fmt.Sprintf("set %s %s", p.spell(at), state), p.edit(cells)
}

func (p *modelPlayer) transforms() (string, bool) {
	switch p.dice.IntN(4) {
	case 0:
		by := engine.Point{X: oneOf[int64](p, 0, 1, -2, 63), Y: oneOf[int64](p, 0, -1, 2, -65)}
		return "move " + p.spell(by), p.edit(p.cells.moved(by))
	case 1:
		turns := 1 + p.dice.IntN(3)
		return fmt.Sprint("rotate ", 90*turns), p.reorient("", turns)
	case 2:
		mirror := oneOf(p, "x", "y")
		return "flip " + mirror, p.reorient(mirror, 0)
	}
	return "normalize", p.edit(p.cells.at(engine.Point{}))
}

func (p *modelPlayer) steps() (string, bool) {
	n := oneOf[int64](p, 0, 1, 1, 1, 2, 3, 4, 7, 17, 33)
	if size := sides(p.space.Board); p.space.Area() == p.space.Board && size.X*size.Y < 50 && (p.second == nil || p.second.space == p.space) && p.dice.IntN(10) == 0 {
		n = oneOf[int64](p, 300, 300, 300, 4500) // past the distances at which back keeps marks
	}
	if n == 1 {
		return oneOf(p, "step", "n", "run 1"), p.goTo(p.generation + 1)
	}
	return fmt.Sprint("step ", n), n == 0 || p.goTo(p.generation+n)
}

func (p *modelPlayer) travels() (string, bool) {
	if n := oneOf[int64](p, 0, 1, 1, 2, 5, 20); p.dice.IntN(2) == 0 {
		return fmt.Sprint("back ", n), n == 0 || p.goTo(p.generation-n)
	}
	goal := oneOf(p, 0, p.generation, p.dice.Int64N(p.generation+5))
	return fmt.Sprint("goto ", goal), p.goTo(goal)
}

func (p *modelPlayer) resets() (string, bool) {
	return oneOf(p, "reset", "r"), p.reset()
}

func (p *modelPlayer) undoes() (string, bool) { return "undo", p.shift(&p.undo, &p.redo) }
func (p *modelPlayer) redoes() (string, bool) { return "redo", p.shift(&p.redo, &p.undo) }

func (p *modelPlayer) saves() (string, bool) {
	format, crop := oneOf(p, "cells", "cells", "rle", "lif", "mc"), oneOf(p, "", "", "", " --crop")
	name, option := "a."+format+oneOf(p, "", "", ".gz"), ""
	switch p.dice.IntN(8) {
	case 0:
		return "save - --format " + format + crop, true // which is no file for reset to return to
	case 1:
		name, option = "b.txt", " --format "+format
	}
	p.files[name], p.latest, p.era.loadedOrSaved = p.saved(format, crop != ""), name, p.moment
	return "save " + p.path(name) + option + crop, true
}

func (p *modelPlayer) loads() (string, bool) {
	name, file := p.pattern()
	return "load " + name, p.load(file)
}

func (p *modelPlayer) startsAnew() (string, bool) {
	switch p.dice.IntN(3) {
	case 0:
		return "clear", p.clear()
	case 1:
		percent, seed := oneOf(p, 0, 10, 35, 50, 100), fmt.Sprint(p.dice.IntN(1000))
		return fmt.Sprintf("random %d --seed %s", percent, seed), p.random(percent, seed)
	}
	rows, size := []string{}, engine.Point{Y: 1 + p.dice.Int64N(5)}
	for range size.Y {
		row := oneOf(p, ".", "O", "OO", ".OO.", "OOO", "O.O..", ".OOOOO")
		rows, size.X = append(rows, row), max(size.X, int64(len(row)))
	}
	return "draw; " + strings.Join(rows, "; ") + "; end", p.load(plaintextOf(rowsToCells(rows...), size))
}

func (p *modelPlayer) chooses() (string, bool) {
	size := engine.Point{X: oneOf[int64](p, 1, 3, 5, 8, 13, 66), Y: oneOf[int64](p, 1, 4, 6, 9, 12)}
	spelling := oneOf(p, "B3/S23", "B3/S23", "B3/S23", "B36/S23", "B34/S34", "B2-a/S12", "B2/S34H", "B03/S23", "MAPFhYWFg")
	rule, _ := engine.ParseRule(spelling)
	switch p.dice.IntN(5) {
	case 0, 1:
		return "set size " + p.spell(size), p.choose(func(s *engine.Space) { s.Board.Max = s.Board.Min.Add(size) })
	case 2, 3:
		return "set rule " + spelling, p.choose(func(s *engine.Space) { s.Rule = rule })
	}
	torus := engine.Space{Rule: rule, Edges: engine.Wrap, Board: engine.Rect{Max: size}}
	return fmt.Sprintf("set rule %s:T%d,%d", spelling, size.X, size.Y), p.choose(func(s *engine.Space) { *s = torus })
}

func (p *modelPlayer) choosesEdges() (string, bool) {
	edges := oneOf(p, engine.Open, engine.Open, engine.Open, engine.Border, engine.Dead, engine.Wrap)
	if p.dice.IntN(3) == 0 {
		edges = oneOf(p, engine.Cylinder, engine.Cylinder.Turned(), engine.Strip, engine.Strip.Turned(), engine.Wrap.Shifted(2),
			engine.Klein, engine.Klein.Turned(), engine.CrossSurface, engine.Sphere)
	}
	return fmt.Sprint("set edges ", edges), p.choose(func(s *engine.Space) {
		s.Edges = edges
		s.Board = squared(*s)
	})
}

var modelSettings = [][]string{
	{"delay", "50ms", "1.5s"},
	{"cell", "auto", "1", "4", "narrow", "half", "braille"},
	{"theme", "dark", "light", "mono"},
	{"autoshow", "on", "off"},
	{"engine", "auto", "tiles", "hashlife"},
	{"memory", "16MB", "2GB"},
	{"stepper", "off"},
}

func (p *modelPlayer) adjusts() (string, bool) {
	setting := oneOf(p, modelSettings...)
	name, value := setting[0], oneOf(p, setting[1:]...)
	p.settings[name] = value
	return "set " + name + " " + value, true
}

// looks gives a command that must leave the world alone, even if it looks ahead.
func (p *modelPlayer) looks() (string, bool) {
	if n, wrong := p.dice.Int64N(9), p.dice.IntN(2); p.dice.IntN(2) == 0 {
		return fmt.Sprintf("expect population %d --after %d", len(p.after(n).cells)+wrong, n), wrong == 0
	}
	return oneOf(p, "show", "show -3 -3 9 9", "film 3", "plot 5", "analyze --limit 20", "status", "cells --normalize",
		"film 2 --counts --next", "mark off", "mark "+p.spell(p.space.Board.Min)+" 2 2"), true
}

// errs gives a command that fails in any world.
func (p *modelPlayer) errs() (string, bool) {
	return oneOf(p,
		"stpe", "step -1", "step 1 2", "step 2^63", "back 2^62", "goto -1", "undo 2", "toggle 1 1 2", "toggle 1 1 2^63 0", "set 1 1 maybe",
		"rotate 45", "flip z", "move 1", "random 101", "place nothing 0 0", "place glider 2^62 0", "draw; OO; O?; end", "draw; end",
		"set size 0 5", "set size 2^21 5", "set edges round", "set rule B9/S", "set rule B3/S23:K0,5", "set delay 2h", "set memory 1MB",
		"compare show", "compare run 1", "compare toggle 1", "mark", "mark --neighbours 1 1 2 2", "set trails maybe",
		"set cell 7", "set theme pink", "set engine steam", "set nothing 1",
		"load "+p.path("missing"), "load "+p.path("broken.rle"), "place "+p.path("broken.rle")+" 0 0", "load "+p.path("."),
		"save "+p.path("missing/a.rle"), "save "+p.path("."), "save "+p.path("a.png"), "save "+p.path("a.rle")+" --format doc",
	), false
}
