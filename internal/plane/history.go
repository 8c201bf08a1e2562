package plane

import "life/internal/blocks"

// A History holds some generations of a Plane since its Load, to go back to.
type History struct {
	moments []moment
	tiles   []savedTile
}

type moment struct{ generation, from, to int } // from and to index the saved tiles

type savedTile struct {
	*tile
	cells blocks.Tile
}

// Clear forgets all generations.
func (h *History) Clear() { h.moments, h.tiles = h.moments[:0], h.tiles[:0] }

// Save keeps the present generation, which must begin a round.
func (h *History) Save(p *Plane) {
	from := len(h.tiles)
	for _, t := range p.tiles {
		if t.population > 0 {
			h.tiles = append(h.tiles, savedTile{t, t.now})
		}
	}
	h.moments = append(h.moments, moment{p.Generation, from, len(h.tiles)})
}

// Restore takes p back to the last generation that was saved, up to the given one.
func (h *History) Restore(p *Plane, generation int) {
	last := len(h.moments) - 1
	for h.moments[last].generation > generation {
		last--
	}
	for _, t := range p.tiles {
		if t.population > 0 {
			t.now = blocks.Tile{}
		}
		t.population, t.isAwake = 0, false
	}
	m := h.moments[last]
	p.awake, p.stride, p.Generation, p.Population = p.awake[:0], 0, m.generation, 0
	for i := m.from; i < m.to; i++ {
		saved := &h.tiles[i]
		saved.now = saved.cells
		p.recount(saved.tile)
	}
}
