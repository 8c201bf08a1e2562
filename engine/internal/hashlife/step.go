package hashlife

import "life/engine/internal/kernel"

const (
	// baseLevel is the level of a node whose quadrants are leaves.
	baseLevel = 6
	// topLevel is the highest that a root gets on its way to the longest step.
	topLevel = 68
	// batchSize is the most nodes of one level that are worked on together.
	batchSize = 64
)

// A bench holds the work in hand at one level of the recursion.
type bench struct {
	queue []id // the nodes whose result is pending
	keys  [5 * batchSize]key
	ids   [5 * batchSize]id
	parts [9 * batchSize]id
}

func (u *Universe) bench(level int) *bench {
	if u.benches[level] == nil {
		u.benches[level] = new(bench)
	}
	return u.benches[level]
}

// clearBenches forgets the work that an interruption has cut short.
func (u *Universe) clearBenches() {
	for _, b := range u.benches {
		if b == nil {
			continue
		}
		for _, n := range b.queue {
			if node := &u.nodes[n]; node.full == pending {
				node.full = unknown
			} else if node.partial == pending {
				node.partial, node.partialAt = 0, 0
			}
		}
		b.queue = b.queue[:0]
	}
}

// advance replaces each square of a level by its middle after 0 to 2^(level-2)
// generations.
//
// Each level hands the next either a full step or the generations that remain,
// so within one step all nodes of a level are asked for the same partial
// result. One place for it in each node is enough.
func (u *Universe) advance(squares []id, level int, generations uint64) {
	if generations == 0 {
		for i, n := range squares {
			squares[i] = u.middle(n, level)
		}
		return
	}
	b, full := u.bench(level), generations>>(level-2) != 0
	for _, n := range squares {
		switch node := &u.nodes[n]; {
		case full && node.full == unknown:
			node.full, b.queue = pending, append(b.queue, n)
		case !full && node.partialAt != generations && n != 0:
			node.partial, node.partialAt, b.queue = pending, generations, append(b.queue, n)
		}
	}
	for first := 0; first < len(b.queue); first += batchSize {
		batch := b.queue[first:min(first+batchSize, len(b.queue))]
		u.tick(len(batch))
		u.results += int64(len(batch))
		if level == baseLevel {
			u.computeBase(b, batch, int(generations))
		} else {
			u.compute(b, batch, level, generations)
		}
		for i, n := range batch {
			*u.nodes[n].result(full) = b.ids[i]
		}
	}
	b.queue = b.queue[:0]
	for i, n := range squares {
		squares[i] = *u.nodes[n].result(full)
	}
}

// compute leaves the results of a batch in b.ids. Each node is cut into 3×3
// overlapping squares, which go the first part of the way; their results make
// 2×2 squares, which go the second.
func (u *Universe) compute(b *bench, batch []id, level int, generations uint64) {
	count, second := len(batch), generations
	if generations>>(level-3) != 0 {
		second = 1 << (level - 3)
	}

	kernel.Prefetch(u.nodes, u.quadrantPlaces(batch))
	for i, n := range batch {
		k, keys := u.nodes[n].key, (*[5]key)(b.keys[5*i:])
		nw, ne, sw, se := u.nodes[k.nw()].key, u.nodes[k.ne()].key, u.nodes[k.sw()].key, u.nodes[k.se()].key
		north, south := between(nw, ne), between(sw, se)
		keys[0], keys[1], keys[2], keys[3], keys[4] = north, below(nw, sw), below(north, south), below(ne, se), south
	}
	u.joinAll(b.keys[:5*count], b.ids[:])
	for i, n := range batch {
		k, inner, p := u.nodes[n].key, (*[5]id)(b.ids[5*i:]), (*[9]id)(b.parts[9*i:])
		p[0], p[1], p[2] = k.nw(), inner[0], k.ne()
		p[3], p[4], p[5] = inner[1], inner[2], inner[3]
		p[6], p[7], p[8] = k.sw(), inner[4], k.se()
	}
	u.advance(b.parts[:9*count], level-1, generations-second)

	for i := range count {
		p, keys := (*[9]id)(b.parts[9*i:]), (*[4]key)(b.keys[4*i:])
		keys[0], keys[1] = keyOf(p[0], p[1], p[3], p[4]), keyOf(p[1], p[2], p[4], p[5])
		keys[2], keys[3] = keyOf(p[3], p[4], p[6], p[7]), keyOf(p[4], p[5], p[7], p[8])
	}
	u.joinAll(b.keys[:4*count], b.parts[:])
	u.advance(b.parts[:4*count], level-1, second)

	for i := range count {
		p := (*[4]id)(b.parts[4*i:])
		b.keys[i] = keyOf(p[0], p[1], p[2], p[3])
	}
	u.joinAll(b.keys[:count], b.ids[:])
}

// computeBase is compute for nodes of leaves, which go through the kernel.
func (u *Universe) computeBase(b *bench, batch []id, generations int) {
	kernel.Prefetch(u.leaves, u.quadrantPlaces(batch))
	for i, n := range batch {
		u.fillBlock(n)
		u.stepper.Step(u.block, generations)
		u.stepper.MiddleLeaf(u.block, &u.cells[i])
	}
	u.leafAll(u.cells[:len(batch)], b.ids[:])
}

func (u *Universe) quadrantPlaces(batch []id) []uint32 {
	for i, n := range batch {
		k, p := u.nodes[n].key, (*[4]uint32)(u.places[4*i:])
		p[0], p[1], p[2], p[3] = k.nw().place(), k.ne().place(), k.sw().place(), k.se().place()
	}
	return u.places[:4*len(batch)]
}

// middle returns the middle of n as it is now.
func (u *Universe) middle(n id, level int) id {
	if n == 0 {
		return 0
	}
	if level == baseLevel {
		u.fillBlock(n)
		u.stepper.MiddleLeaf(u.block, &u.cells[0])
		return u.leaf(&u.cells[0], hashLeaf(&u.cells[0]))
	}
	k := u.nodes[n].key
	return u.join(keyOf(u.nodes[k.nw()].se(), u.nodes[k.ne()].sw(), u.nodes[k.sw()].ne(), u.nodes[k.se()].nw()))
}

func (u *Universe) cellsOf(leaf id) *kernel.Leaf { return &u.leaves[leaf.place()] }

func (u *Universe) fillBlock(n id) {
	k := u.nodes[n].key
	u.stepper.JoinLeaves(u.block, u.cellsOf(k.nw()), u.cellsOf(k.ne()), u.cellsOf(k.sw()), u.cellsOf(k.se()))
}
