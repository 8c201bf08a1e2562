package commands

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"

	"life/engine"
	"life/internal/reference"
)

// The model is the manual, written out as plainly as possible: cells are a set,
// every generation is kept, and a file is what docs/reference/formats.md says it holds.
// A method that returns a bool says whether the command succeeds.
type model struct {
	version
	undo, redo []version
	clipboard  *modelPart
	files      map[string]modelFile
	settings   map[string]string // those that are no part of the world
}

type cellSet map[engine.Point]bool

// A version is all that undo takes back.
type version struct {
	*moment
	chosen  engine.Space
	era     *era
	part    *modelPart // the last that was placed
	second  *moment    // the world that is compared
	dropped *moment    // the edited start that the last command, a reset, left behind
}

// A moment is one generation, and leads to all those before it.
type moment struct {
	cells      cellSet
	generation int64
	space      engine.Space
	before     *moment
	origin     origin
}

// An origin is the most that has been done to a moment by hand.
type origin int

const (
	stepped origin = iota
	settingsChanged
	cellsEdited
)

// An era lasts from one load or clear to the next. Undo does not forget a save.
type era struct{ loadedOrSaved *moment }

type modelFile struct {
	cells      cellSet
	board      engine.Rect // empty if the pattern is to be centred
	rule       *engine.Rule
	edges      *engine.Edges
	generation int64
}

func newModel() *model {
	space := engine.Space{Rule: engine.Conway(), Board: engine.Box(0, 0, 36, 20)}
	return &model{
		version:  version{moment: &moment{space: space}, chosen: space, era: &era{}},
		files:    map[string]modelFile{},
		settings: map[string]string{},
	}
}

func (c cellSet) mapped(f func(engine.Point) engine.Point) cellSet {
	image := cellSet{}
	for p := range c {
		image[f(p)] = true
	}
	return image
}

func (c cellSet) moved(by engine.Point) cellSet { return c.mapped(by.Add) }

func (c cellSet) at(topLeft engine.Point) cellSet { return c.moved(topLeft.Sub(c.bounds().Min)) }

func (c cellSet) oriented(mirror string, quarterTurns int) cellSet {
	return c.mapped(func(p engine.Point) engine.Point {
		switch mirror {
		case "x":
			p.X = -p.X
		case "y":
			p.Y = -p.Y
		}
		for range quarterTurns {
			p.X, p.Y = -p.Y, p.X
		}
		return p
	})
}

func (c cellSet) with(more cellSet) cellSet {
	all := cellSet{}
	maps.Copy(all, c)
	maps.Copy(all, more)
	return all
}

func (c cellSet) bounds() (r engine.Rect) {
	for p := range c {
		r = r.Union(engine.Box(p.X, p.Y, 1, 1))
	}
	return r
}

func (c cellSet) keptBy(space engine.Space) cellSet {
	kept := maps.Clone(c)
	maps.DeleteFunc(kept, func(p engine.Point, _ bool) bool {
		endlessX, endlessY := endlessAxes(space.Edges)
		inColumns, inRows := space.Board.Min.X <= p.X && p.X < space.Board.Max.X, space.Board.Min.Y <= p.Y && p.Y < space.Board.Max.Y
		return !endlessX && !inColumns || !endlessY && !inRows
	})
	return kept
}

func endlessAxes(edges engine.Edges) (x, y bool) {
	name := edges.String()
	return slices.Contains([]string{"open", "strip", "cylinder-turned"}, name), slices.Contains([]string{"open", "cylinder", "strip-turned"}, name)
}

// impossible holds for B0 with no end to fill, and for a sphere that is not square.
func impossible(space engine.Space) bool {
	x, y := endlessAxes(space.Edges)
	return (x || y) && space.Rule.Next(0) || squared(space) != space.Board
}

// squared returns the board, grown to a square if it is a sphere.
func squared(space engine.Space) engine.Rect {
	if size := sides(space.Board); space.Edges == engine.Sphere {
		return engine.Box(space.Board.Min.X, space.Board.Min.Y, max(size.X, size.Y), max(size.X, size.Y))
	}
	return space.Board
}

func (m *moment) back(generation int64) *moment {
	for m != nil && m.generation > generation {
		m = m.before
	}
	return m
}

func (m *moment) changed(cells cellSet, space engine.Space) *moment {
	return &moment{cells.keptBy(space), m.generation, space, m.before, max(m.origin, settingsChanged)}
}

// isMade reports whether a moment is more than what the rule made of the one before.
func (m *moment) isMade() bool { return m.origin != stepped || m.before == nil }

func (m *moment) edited(cells cellSet) *moment {
	return &moment{cells, m.generation, m.space, m.before, cellsEdited}
}

// commit takes no undo level for a command that changes nothing.
func (m *model) commit(next version) bool {
	if next.generation != m.generation || next.space != m.space || next.chosen != m.chosen || next.era != m.era || next.second != m.second || !maps.Equal(next.cells, m.cells) {
		m.undo = append(m.undo[max(len(m.undo)-127, 0):], m.version)
		m.version, m.redo = next, nil
	}
	return true
}

func (m *model) become(now *moment) bool { return m.becomeBoth(now, m.second) }

func (m *model) becomeBoth(now, second *moment) bool {
	return m.commit(version{moment: now, second: second, chosen: m.chosen, era: m.era, part: m.part})
}

// setBeside leaves the first world as it is, with what a reset has dropped.
func (m *model) setBeside(second *moment) bool {
	next := m.version
	next.second = second
	return m.commit(next)
}

func (m *model) shift(from, to *[]version) bool {
	last := len(*from) - 1
	if last >= 0 {
		*to = append(*to, m.version)
		m.version, *from = (*from)[last], slices.Clip((*from)[:last])
	}
	return last >= 0
}

func (m *model) edit(cells cellSet) bool {
	return len(cells.keptBy(m.space)) == len(cells) && m.become(m.edited(cells))
}

func (m *model) toggle(points []engine.Point) bool {
	cells := m.cells.with(nil)
	for _, p := range points {
		if cells[p] = !cells[p]; !cells[p] {
			delete(cells, p)
		}
	}
	return m.edit(cells)
}

// reorient keeps the middle in place, to within half a cell.
func (m *model) reorient(mirror string, quarterTurns int) bool {
	turned := m.cells.oriented(mirror, quarterTurns)
	old, now := sides(m.cells.bounds()), sides(turned.bounds())
	return m.edit(turned.at(m.cells.bounds().Min.Add(engine.Point{X: (old.X - now.X) / 2, Y: (old.Y - now.Y) / 2})))
}

func sides(r engine.Rect) engine.Point { return r.Max.Sub(r.Min) }

func (m *model) choose(change func(*engine.Space)) bool {
	space, chosen := m.space, m.chosen
	change(&space)
	change(&chosen)
	return !impossible(space) && m.commit(version{moment: m.changed(m.cells, space), second: m.second, chosen: chosen, era: m.era, part: m.part})
}

func (m *moment) after(generations int64) *moment {
	for ; m != nil && generations > 0; generations-- {
		m = &moment{reference.Step(m.cells, m.space), m.generation + 1, m.space, m, stepped}
	}
	return m
}

func (m *model) goTo(generation int64) bool {
	then, second := m.back(generation), m.second.back(generation)
	switch ahead := generation - m.generation; {
	case ahead > 0:
		then, second = m.after(ahead), m.second.after(ahead)
	case generation == m.generation && m.dropped != nil:
		then = m.dropped
	}
	return then != nil && m.becomeBoth(then, second)
}

func (m *model) reset() bool {
	start := m.era.loadedOrSaved
	if start == nil {
		start = m.back(0)
	}
	next := version{moment: start.changed(start.cells, m.space), chosen: m.chosen, era: m.era, part: m.part}
	if edited := m.back(start.generation); edited != nil && edited.generation == start.generation && edited.isMade() && edited.space == m.space {
		next.dropped = edited
	}
	// The second world goes back too if it was set apart in that generation.
	if then := m.second.back(start.generation); then != nil && then.generation == start.generation && then.isMade() &&
		then != m.back(start.generation) && !m.losesEdits(next) {
		next.second = then.changed(then.cells, m.second.space)
	}
	return m.commit(next)
}

func (m *model) losesEdits(reset version) bool {
	for at := m.moment; at != nil && at.generation > reset.generation; at = at.before {
		if at.origin == cellsEdited {
			return true
		}
	}
	return reset.dropped != nil && !maps.Equal(reset.dropped.cells, reset.cells)
}

func (m *model) clear() bool {
	return m.commit(version{moment: &moment{space: m.space}, chosen: m.chosen, era: &era{}})
}

func (m *model) begin(first *moment) bool {
	return !impossible(first.space) && m.commit(version{moment: first, chosen: m.chosen, era: &era{first}})
}

// random is the recipe that every release must keep to.
func (m *model) random(percent int, seed string) bool {
	area := m.space.Board
	if m.space.Edges == engine.Open || m.space.Edges == engine.Border {
		area = area.Grow(-2)
	}
	digest := sha256.Sum256([]byte(seed))
	state, cells := binary.BigEndian.Uint64(digest[:]), cellSet{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			state += 0x9e3779b97f4a7c15
			z := (state ^ state>>30) * 0xbf58476d1ce4e5b9
			z = (z ^ z>>27) * 0x94d049bb133111eb
			if (z^z>>31)>>32 < uint64(percent)<<32/100 {
				cells[engine.Point{X: x, Y: y}] = true
			}
		}
	}
	return !area.Empty() && m.begin(&moment{cells: cells, space: m.space})
}

func (m *model) load(file modelFile) bool {
	space, cells := m.chosen, file.cells
	if file.rule != nil {
		space.Rule = *file.rule
	}
	if file.edges != nil {
		space.Edges = *file.edges
	}
	if file.board.Empty() {
		size, room := sides(cells.bounds()), sides(space.Board)
		endlessX, endlessY := endlessAxes(space.Edges)
		border := space.Edges == engine.Border
		space.Board.Max = space.Board.Min.Add(engine.Point{X: roomFor(size.X, room.X, endlessX || border), Y: roomFor(size.Y, room.Y, endlessY || border)})
		room = sides(squared(space))
		cells = cells.at(space.Board.Min.Add(engine.Point{X: (room.X - size.X) / 2, Y: (room.Y - size.Y) / 2}))
	} else if space.Board = file.board; len(cells.keptBy(space)) < len(cells) {
		space.Board = space.Board.Union(cells.bounds().Grow(2))
	}
	space.Board = squared(space)
	return m.begin(&moment{cells: cells, generation: file.generation, space: space})
}

// roomFor returns the side of a board once a pattern is centred on it.
func roomFor(length, room int64, needsMargin bool) int64 {
	if length == 0 || length <= room && !needsMargin {
		return room
	}
	return max(room, length+4)
}

// plaintextOf is a grid of the given size, whose top left is at 0,0, as a file.
func plaintextOf(cells cellSet, size engine.Point) modelFile {
	return modelFile{cells: cells.moved(engine.Point{X: 2, Y: 2}), board: engine.Box(0, 0, max(size.X, 1)+4, max(size.Y, 1)+4)}
}

// saved returns what a file in the given format would hold.
func (m *model) saved(format string, crop bool) modelFile {
	cells, space := m.cells, m.space
	if crop {
		cells, space.Edges = cells.at(engine.Point{}), engine.Open
	}
	if format == "cells" {
		file := modelFile{cells: cells, board: space.Board}
		if crop {
			file = plaintextOf(cells, sides(cells.bounds()))
		} else if space.Edges != engine.Open || m.chosen.Edges != engine.Open {
			file.edges = &space.Edges
		}
		if space.Rule != engine.Conway() || m.chosen.Rule != engine.Conway() {
			file.rule = &space.Rule
		}
		return file
	}
	file := modelFile{cells: cells}
	if len(cells) > 0 && (!crop || format != "rle") {
		file.board = cells.bounds().Grow(2)
	}
	if format == "lif" {
		return file
	}
	file.rule, file.generation = &space.Rule, m.generation
	if space.Edges == engine.Border {
		space.Edges = engine.Dead
	}
	if space.Edges == engine.Open {
		return file
	}
	// An endless direction keeps its places, and has no size but that of the cells.
	corner, size, around := space.Board.Min, sides(space.Board), cells.bounds().Grow(2)
	switch x, y := endlessAxes(space.Edges); {
	case x && len(cells) > 0:
		corner.X, file.board = 0, engine.Box(around.Min.X, 0, sides(around).X, size.Y)
	case y && len(cells) > 0:
		corner.Y, file.board = 0, engine.Box(0, around.Min.Y, size.X, sides(around).Y)
	case x:
		file.board = engine.Box(0, 0, size.Y, size.Y)
	case y:
		file.board = engine.Box(0, 0, size.X, size.X)
	default:
		file.board = engine.Rect{Max: size}
	}
	if space.Edges == engine.Wrap.Shifted(2) && size.Y <= 2 { // once round the board is no shift
		space.Edges = engine.Wrap
	}
	file.cells, file.edges = cells.moved(engine.Point{}.Sub(corner)), &space.Edges
	return file
}
