package hashlife

import "life/engine/internal/quad"

func (u *Universe) readSaved(poll func() error) error {
	seen := map[*quad.Node]id{}
	return u.try(poll, func() {
		u.root, u.level = 0, baseLevel+1
		if root := u.saved.Root(); root != nil {
			u.root, u.level = u.read(root, seen), root.Level()
		}
		u.loaded = true
	})
}

func (u *Universe) read(n *quad.Node, seen map[*quad.Node]id) id {
	result, ok := seen[n]
	if ok || n == nil {
		return result
	}
	u.tick(1)
	var q [4]id
	for i := range q {
		if n.Level() == baseLevel {
			q[i] = u.readQuarter(n.Bits(), i)
		} else {
			q[i] = u.read(n.Quadrant(i), seen)
		}
	}
	result = u.join(keyOf(q[0], q[1], q[2], q[3]))
	seen[n] = result
	return result
}

func (u *Universe) readQuarter(cells *quad.Bits, quadrant int) id {
	const half = quad.Side / 2
	rows, left := cells[quadrant>>1*half:][:half], quadrant&1*half
	leaf := &u.cells[0]
	for i := range leaf {
		leaf[i] = uint64(uint32(rows[2*i]>>left)) | rows[2*i+1]>>left<<half
	}
	return u.leaf(leaf, hashLeaf(leaf))
}

// Tree returns the pattern. If that fails, with ErrTooLarge or quad.ErrMemory,
// it returns an earlier generation and how much earlier it is.
func (u *Universe) Tree() (t quad.Tree, behind int64, err error) {
	err = u.save(func() error { return nil })
	return u.saved, u.sinceSaved, err
}

// QuickToWrite reports whether Tree has little more to do than it had last time,
// when the whole pattern was small enough to keep.
func (u *Universe) QuickToWrite() bool { return u.written.nodes != nil && u.sinceSaved < shortStep }

func (u *Universe) save(poll func() error) error {
	if u.sinceSaved == 0 {
		return nil
	}
	if u.level > quad.MaxLevel {
		return ErrTooLarge
	}
	if u.written.nodes == nil {
		u.written.nodes = map[id]*quad.Node{0: nil}
	}
	w, generations := writer{u, &u.written, u.memory - u.Bytes()}, u.sinceSaved
	err := u.try(poll, func() { u.saved, u.sinceSaved = quad.NewTree(w.write(u.root, u.level)), 0 })
	if generations >= shortStep || u.written.bytes > min(mostWritten, u.memory/16) {
		u.written = written{}
	}
	return err
}

// written is the squares that have been made into trees. They are kept after a
// short step, since the next result is then mostly made of the same ones.
type written struct {
	nodes map[id]*quad.Node
	bytes int64
}

const (
	// A step of fewer generations than shortStep needs no full result, and only
	// those are shared among the workers.
	shortStep   = 16
	mostWritten = 32 << 20
)

type writer struct {
	from *Universe
	*written
	room int64
}

func (w *writer) write(n id, level int) *quad.Node {
	result, ok := w.nodes[n]
	if ok {
		return result
	}
	w.from.tick(1)
	w.from.writtenSoFar++
	if level == baseLevel {
		w.bytes += quad.LeafBytes
		w.from.fillBlock(n)
		result = quad.NewLeaf(w.from.block)
	} else {
		w.bytes += quad.BranchBytes
		var quadrants [4]*quad.Node
		for i, q := range w.from.node(n).quadrants() {
			quadrants[i] = w.write(q, level-1)
		}
		result = quad.Join(quadrants)
	}
	if w.bytes > w.room {
		panic(interruption{quad.ErrMemory})
	}
	w.nodes[n] = result
	return result
}
