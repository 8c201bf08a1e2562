package hashlife

import "life/engine/internal/kernel"

// A Census counts the squares of 64×64 cells that a pattern occupies.
type Census struct {
	Squares  float64
	Changing float64 // those whose middle differs after kernel.Halo generations
}

// Results returns how many results have been computed, as a measure of work.
func (u *Universe) Results() (total int64) {
	for _, w := range u.workers {
		total += w.results
	}
	return total
}

// Work returns how many squares have been computed or written out.
func (u *Universe) Work() int64 { return u.Results() + u.writtenSoFar }

// Census returns a recent census. It counts again only after several times as
// much work has been done as counting takes. It calls poll as Load does.
func (u *Universe) Census(poll func() error) (census Census, err error) {
	if u.Results() >= u.recountAt {
		err = u.try(poll, func() {
			seen := map[id]Census{0: {}}
			u.census = u.count(u.root, u.level, seen)
			u.recountAt = u.Results() + 8*int64(len(seen))
		})
	}
	return u.census, err
}

func (u *Universe) count(n id, level int, seen map[id]Census) Census {
	total, ok := seen[n]
	if ok {
		return total
	}
	u.tick(1)
	if level > baseLevel {
		for _, q := range u.node(n).quadrants() {
			part := u.count(q, level-1, seen)
			total = Census{total.Squares + part.Squares, total.Changing + part.Changing}
		}
	} else {
		total.Squares = 1
		if u.changes(n) {
			total.Changing = 1
		}
	}
	seen[n] = total
	return total
}

func (u *Universe) changes(n id) bool {
	u.fillBlock(n)
	before := *u.block
	u.stepper.Step(u.block, kernel.Halo)
	var changes uint64
	for y := kernel.Halo; y < kernel.Side-kernel.Halo; y++ {
		changes |= before[y] ^ u.block[y]
	}
	return changes>>kernel.Halo<<(2*kernel.Halo) != 0
}
