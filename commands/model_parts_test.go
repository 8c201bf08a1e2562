package commands

import (
	"fmt"
	"maps"

	"life/engine"
	"life/internal/reference"
)

// A modelPart is a rectangle of cells, as it is turned and where it is put.
type modelPart struct {
	cells, corners cellSet
	topLeft        engine.Point
	phase          int

	// Once it has been placed:
	generation    int64
	placed, added cellSet
}

func partIn(r engine.Rect, cells cellSet) *modelPart {
	return &modelPart{cells: cells.within(r), corners: cellSet{r.Min: true, r.Max.Sub(engine.Point{X: 1, Y: 1}): true}}
}

func (c cellSet) within(r engine.Rect) cellSet {
	return c.keptBy(engine.Space{Edges: engine.Dead, Board: r})
}

func (c cellSet) without(less cellSet) cellSet {
	rest := c.with(nil)
	maps.DeleteFunc(rest, func(p engine.Point, _ bool) bool { return less[p] })
	return rest
}

// put adds a part to the cells of a moment.
func (m *model) put(part modelPart, on *moment) bool {
	cells := part.cells.moved(part.topLeft.Sub(part.corners.bounds().Min))
	if len(cells.keptBy(on.space)) < len(cells) {
		return false
	}
	for range part.phase {
		cells = reference.Step(cells, on.space)
	}
	part.generation, part.placed, part.added = on.generation, cells, cells.without(on.cells)
	m.becomeBoth(on.edited(on.cells.with(cells)), m.second.back(on.generation))
	m.part = &part
	return true
}

// posed returns a part moved and changed at random, and the arguments that say so.
func (p *modelPlayer) posed(part modelPart, by engine.Point) (modelPart, string) {
	mirror, turns, phase := oneOf(p, "", "x", "y"), p.dice.IntN(4), oneOf(p, 0, 0, 1, 5)
	words := fmt.Sprintf("%s --rotate %d --phase %d", p.spell(by), 90*turns, phase)
	if mirror != "" {
		words += " --flip " + mirror
	}
	part.cells, part.corners = part.cells.oriented(mirror, turns), part.corners.oriented(mirror, turns)
	part.topLeft, part.phase = part.topLeft.Add(by), part.phase+phase
	return part, words
}

func (p *modelPlayer) places() (string, bool) {
	name, file := p.pattern()
	part, words := p.posed(*partIn(file.cells.bounds(), file.cells), p.point())
	return "place " + name + " " + words, p.put(part, p.moment)
}

func (p *modelPlayer) pastes() (string, bool) {
	if p.clipboard == nil {
		return "paste 0 0", false
	}
	part, words := p.posed(*p.clipboard, p.point())
	return "paste " + words, p.put(part, p.moment)
}

func (p *modelPlayer) nudges() (string, bool) {
	if p.part == nil {
		return "nudge 1 0", false
	}
	then := p.back(p.part.generation)
	if then == nil || then.generation != p.part.generation || len(p.part.placed.without(then.cells)) > 0 {
		return "nudge 1 0", false
	}
	part, words := p.posed(*p.part, engine.Point{X: p.dice.Int64N(5) - 2, Y: p.dice.Int64N(5) - 2})
	return "nudge " + words, p.put(part, then.changed(then.cells.without(part.added), then.space))
}

func (p *modelPlayer) clips() (string, bool) {
	at, verb := p.point(), oneOf(p, "copy", "copy", "cut", "erase", "crop")
	r := engine.Box(at.X-4, at.Y-4, 1+p.dice.Int64N(14), 1+p.dice.Int64N(14))
	inside := partIn(r, p.cells)
	if verb == "copy" || verb == "cut" {
		p.clipboard = inside
	}
	switch verb {
	case "cut", "erase":
		p.edit(p.cells.without(inside.cells))
	case "crop":
		p.edit(inside.cells)
	}
	return fmt.Sprintf("%s %s %d %d", verb, p.spell(r.Min), r.Width(), r.Height()), true
}
