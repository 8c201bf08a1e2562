package hashlife

import (
	"slices"

	"life/engine/internal/kernel"
)

const (
	// baseLevel is the level of a node whose quadrants are leaves.
	baseLevel = 6
	// topLevel is the highest that a root gets on its way to the longest step.
	topLevel = 68
	// batchSize is the most nodes of one level that are worked on together.
	batchSize = 64
)

// Scratch holds the work in hand at one level of the recursion.
type scratch struct {
	queue []id // the nodes whose result is pending
	keys  [5 * batchSize]key
	ids   [5 * batchSize]id
	parts [9 * batchSize]id

	results [9 * batchSize]id     // of the squares that the level above asked for
	missing [9 * batchSize]uint16 // which of them were not known at first
}

func (w *worker) scratch(level int) *scratch {
	if w.scratches[level] == nil {
		w.scratches[level] = new(scratch)
	}
	return w.scratches[level]
}

// releaseClaims forgets that the results which an interruption has cut short were pending.
func (w *worker) releaseClaims() {
	for _, b := range w.scratches {
		if b == nil {
			continue
		}
		for _, n := range b.queue {
			if node := w.node(n); node.full == pending {
				node.full = unknown
			} else if node.partial == pending {
				node.partial, node.partialAt = 0, 0
			}
		}
		b.queue = b.queue[:0]
	}
}

// visitBenches calls visit with the squares that were last in hand at each level.
// Every queue is among the parts of the level above, or is the root of the step.
func (w *worker) visitBenches(visit func(id)) {
	for _, b := range w.scratches {
		if b == nil {
			continue
		}
		for _, n := range slices.Concat(b.ids[:], b.parts[:]) {
			visit(n)
		}
	}
}

// advance replaces each square of a level by its middle after 0 to 2^(level-2)
// generations.
//
// Each level hands the next either a full step or the generations that remain,
// so within one step all nodes of a level are asked for the same partial
// result. One place for it in each node is enough.
func (w *worker) advance(squares []id, level int, generations uint64) {
	if generations == 0 {
		for i, n := range squares {
			squares[i] = w.middle(n, level)
		}
		return
	}
	if isFull(level, generations) {
		w.advanceFully(squares, level)
		return
	}
	// Only the first worker is ever asked for partial results.
	b := w.scratch(level)
	for _, n := range squares {
		if node := w.node(n); node.partialAt != generations && n != 0 {
			node.partial, node.partialAt, b.queue = pending, generations, append(b.queue, n)
		}
	}
	w.computeAll(b.queue, level, generations)
	b.queue = b.queue[:0]
	for i, n := range squares {
		squares[i] = w.node(n).partial
	}
}

func (w *worker) advanceFully(squares []id, level int) {
	b, nodes := w.scratch(level), w.nodes.entries
	results, missing := b.results[:len(squares)], b.missing[:0]
	for i, n := range squares {
		result := nodes[n].full.load()
		results[i] = result
		if result >= pending {
			missing = append(missing, uint16(i))
			if result == unknown && nodes[n].full.claim() {
				b.queue = append(b.queue, n)
			}
		}
	}
	w.shareOut(b.queue, level)
	b.queue = b.queue[:0]
	for _, i := range missing {
		result := &nodes[squares[i]].full
		if result.load() == pending {
			w.waitFor(level, func() bool { return result.load() != pending })
		}
		results[i] = result.load()
	}
	copy(squares, results)
}

func isFull(level int, generations uint64) bool { return generations>>(level-2) != 0 }

// computeAll stores the results of nodes that are pending.
func (w *worker) computeAll(nodes []id, level int, generations uint64) {
	b, full := w.scratch(level), isFull(level, generations)
	for len(nodes) > 0 {
		batch := nodes[:min(batchSize, len(nodes))]
		nodes = nodes[len(batch):]
		w.tick(len(batch))
		w.results += int64(len(batch))
		if level == baseLevel {
			w.computeBase(b, batch, int(generations))
		} else {
			w.compute(b, batch, level, generations)
		}
		for i, n := range batch {
			w.node(n).result(full).store(b.ids[i])
		}
	}
}

// compute leaves the results of a batch in b.ids. Each node is cut into 3×3
// overlapping squares, which go the first part of the way; their results make
// 2×2 squares, which go the second.
func (w *worker) compute(b *scratch, batch []id, level int, generations uint64) {
	// The odd remainder goes last, so that full steps keep to the beat of earlier
	// ones and find their results.
	count, first := len(batch), uint64(0)
	if isFull(level-1, generations-1) {
		first = 1 << (level - 3)
	}

	kernel.Prefetch(w.nodes.entries, w.quadrantPlaces(batch))
	if first == 0 && level > baseLevel+1 {
		w.cutMiddles(b, batch)
	} else {
		w.cut(b, batch)
		w.advance(b.parts[:9*count], level-1, first)
	}

	for i := range count {
		p, keys := (*[9]id)(b.parts[9*i:]), (*[4]key)(b.keys[4*i:])
		keys[0], keys[1] = keyOf(p[0], p[1], p[3], p[4]), keyOf(p[1], p[2], p[4], p[5])
		keys[2], keys[3] = keyOf(p[3], p[4], p[6], p[7]), keyOf(p[4], p[5], p[7], p[8])
	}
	w.joinAll(b.keys[:4*count], b.parts[:])
	w.advance(b.parts[:4*count], level-1, generations-first)

	for i := range count {
		p := (*[4]id)(b.parts[4*i:])
		b.keys[i] = keyOf(p[0], p[1], p[2], p[3])
	}
	w.joinAll(b.keys[:count], b.ids[:])
}

// cut leaves the 3×3 overlapping squares of each node in b.parts.
func (w *worker) cut(b *scratch, batch []id) {
	for i, n := range batch {
		k, keys := w.node(n).key, (*[5]key)(b.keys[5*i:])
		nw, ne, sw, se := w.node(k.nw()).key, w.node(k.ne()).key, w.node(k.sw()).key, w.node(k.se()).key
		north, south := between(nw, ne), between(sw, se)
		keys[0], keys[1], keys[2], keys[3], keys[4] = north, below(nw, sw), below(north, south), below(ne, se), south
	}
	w.joinAll(b.keys[:5*len(batch)], b.ids[:])
	for i, n := range batch {
		k, inner, p := w.node(n).key, (*[5]id)(b.ids[5*i:]), (*[9]id)(b.parts[9*i:])
		p[0], p[1], p[2] = k.nw(), inner[0], k.ne()
		p[3], p[4], p[5] = inner[1], inner[2], inner[3]
		p[6], p[7], p[8] = k.sw(), inner[4], k.se()
	}
}

// cutMiddles leaves the middles of those squares there instead, without making
// the squares. The middles must not be leaves.
func (w *worker) cutMiddles(b *scratch, batch []id) {
	for i, n := range batch {
		k := w.node(n).key
		nw, ne, sw, se := w.node(k.nw()).key, w.node(k.ne()).key, w.node(k.sw()).key, w.node(k.se()).key
		north, south := between(nw, ne), between(sw, se)
		keys := [9]key{nw, north, ne, below(nw, sw), below(north, south), below(ne, se), sw, south, se}
		for j, square := range keys {
			keys[j] = w.middleKey(square)
		}
		w.joinAll(keys[:], b.parts[9*i:])
	}
}

// computeBase is compute for nodes of leaves, which go through the kernel.
func (w *worker) computeBase(b *scratch, batch []id, generations int) {
	kernel.Prefetch(w.leaves.entries, w.quadrantPlaces(batch))
	for i, n := range batch {
		w.fillBlock(n)
		w.stepper.Step(w.block, generations)
		w.stepper.MiddleLeaf(w.block, &w.cells[i])
	}
	w.leafAll(w.cells[:len(batch)], b.ids[:])
}

func (w *worker) quadrantPlaces(batch []id) []uint32 {
	for i, n := range batch {
		k, p := w.node(n).key, (*[4]uint32)(w.places[4*i:])
		p[0], p[1], p[2], p[3] = k.nw().place(), k.ne().place(), k.sw().place(), k.se().place()
	}
	return w.places[:4*len(batch)]
}

// middle returns the middle of n as it is now.
func (w *worker) middle(n id, level int) id {
	if n == 0 {
		return 0
	}
	if level == baseLevel {
		w.fillBlock(n)
		w.stepper.MiddleLeaf(w.block, &w.cells[0])
		return w.leaf(&w.cells[0], hashLeaf(&w.cells[0]))
	}
	return w.join(w.middleKey(w.node(n).key))
}

func (w *worker) middleKey(k key) key {
	return keyOf(w.node(k.nw()).se(), w.node(k.ne()).sw(), w.node(k.sw()).ne(), w.node(k.se()).nw())
}

func (w *worker) fillBlock(n id) {
	k := w.node(n).key
	w.stepper.JoinLeaves(w.block, w.cellsOf(k.nw()), w.cellsOf(k.ne()), w.cellsOf(k.sw()), w.cellsOf(k.se()))
}
