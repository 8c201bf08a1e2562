package reference

import "life/engine"

// copiesBeyond returns the places just outside the board at which a cell is seen
// through the seams. It goes the other way than engine.Space.Locate, and shares
// nothing with it.
func copiesBeyond(cell engine.Point, s engine.Space) (places []engine.Point) {
	if s.Edges == engine.Open || s.Board.Grow(-1).Contains(cell) {
		return nil
	}
	kind, turned, shift := s.Edges.Parts()
	turn := func(p engine.Point) engine.Point {
		if turned {
			return engine.Point{X: p.Y, Y: p.X}
		}
		return p
	}
	p, size := turn(cell.Sub(s.Board.Min)), turn(s.Board.Max.Sub(s.Board.Min))
	x, y, w, h := p.X, p.Y, size.X, size.Y
	add := func(x, y int64) {
		if kind == engine.Cylinder || engine.Box(-1, -1, w+2, h+2).Contains(engine.Point{X: x, Y: y}) {
			places = append(places, s.Board.Min.Add(turn(engine.Point{X: x, Y: y})))
		}
	}
	// addAround also adds the copies above and below.
	addAround := func(x, y int64) {
		y = (y%h + h) % h
		add(x, y-h)
		add(x, y)
		add(x, y+h)
	}
	switch kind {
	case engine.Cylinder:
		add(x-w, y)
		add(x+w, y)
	case engine.Wrap:
		addAround(x-w, y+shift)
		addAround(x, y)
		addAround(x+w, y-shift)
	case engine.Klein:
		mirrored := h - 1 - y
		if shift != 0 && h%2 == 0 {
			mirrored--
		}
		addAround(x-w, mirrored)
		addAround(x, y)
		addAround(x+w, mirrored)
	case engine.CrossSurface:
		add(x-w, h-1-y)
		add(x+w, h-1-y)
		add(w-1-x, y-h)
		add(w-1-x, y+h)
	case engine.Sphere:
		add(y, -1-x)    // the left column lies above the top
		add(-1-y, x)    // the top row lies beside the left
		add(y, 2*w-1-x) // the right column lies below the bottom
		add(2*w-1-y, x) // the bottom row lies beside the right
	}
	if kind == engine.CrossSurface || kind == engine.Sphere { // a corner cell is its own diagonal neighbour
		add(-1-x, -1-y)
		add(2*w-1-x, -1-y)
		add(-1-x, 2*h-1-y)
		add(2*w-1-x, 2*h-1-y)
	}
	return places
}
