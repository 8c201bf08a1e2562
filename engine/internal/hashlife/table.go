package hashlife

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"life/engine/internal/kernel"
)

// A table keeps entries at fixed places and finds them by their hash. Workers
// look up and add entries at the same time, without locks; it grows only while
// they are all stopped. Place 0 is the empty square.
//
// The slots are an index with linear probing, at most half full. The low bits of
// a slot are an entry's place, which is less than the number of slots. The high
// bits are those of its hash, and save a visit to nearly every wrong entry. A
// free slot is 0.
type table[T any] struct {
	entries []T
	index
	region *region[T]
	hashOf func(*T) (hash uint64, filled bool) // entries that are still zero are not filled
	most   int                                 // the entries that the budget allows

	_    [64]byte // keeps what changes out of the cache line that everyone reads
	used atomic.Uint32
	_    [64]byte
}

type index struct {
	slots      []uint32
	mask       uint32
	slotRegion *region[uint32]
}

const (
	firstEntries = 1 << 10
	// bucket is how many slots begin a search together. They share a cache line,
	// and seldom overflow into the next bucket.
	bucket = 4
	// chunkSize is how many places a worker takes from a table at a time.
	chunkSize = 32
	// stride is how many entries a pass through a table takes between two ticks.
	stride = 256
)

// A chunk is the places that one worker has yet to fill. They hold zeros.
type chunk struct{ next, end uint32 }

func newIndex(entries int) index {
	r := reserve[uint32](2 * entries)
	return index{r.extend(nil, 2*entries), uint32(2*entries - 1), r}
}

// reset empties t, which is never to have more than so many entries.
func (t *table[T]) reset(most int64, hashOf func(*T) (uint64, bool)) {
	t.release()
	t.hashOf = hashOf
	t.most, t.region, t.index = int(most), reserve[T](int(2*most)), newIndex(firstEntries)
	t.entries = t.region.extend(nil, firstEntries)
	t.used.Store(chunkSize)
}

func (t *table[T]) release() {
	t.region.release()
	t.slotRegion.release()
	t.entries, t.index = nil, index{}
}

// size returns how many places have been handed out.
func (t *table[T]) size() int { return min(int(t.used.Load()), len(t.entries)) }

// takeChunk returns more places, unless t must grow first.
func (t *table[T]) takeChunk() (l chunk, ok bool) {
	end := t.used.Add(chunkSize)
	return chunk{end - chunkSize, end}, int(end) <= len(t.entries)
}

// growIfFull makes t larger if it has refused a chunk. If tick panics, t is unchanged.
func (t *table[T]) growIfFull(tick func()) {
	if int(t.used.Load()) <= len(t.entries) {
		return
	}
	t.used.Store(uint32(len(t.entries)))
	size := 2 * len(t.entries)
	if size <= t.most/4 {
		size *= 2 // the workers stand still meanwhile, so it should be rare
	}
	t.reindex(size, tick)
	t.entries = t.region.extend(t.entries, size)
}

// keep drops the entries that are not marked, and moves the others down after
// amending them. If tick panics, t must be reset.
func (t *table[T]) keep(marked *marks, amend func(*T), tick func()) {
	t.slotRegion.release()
	count := 0
	for at := range uint32(t.size()) {
		if at%stride == 0 {
			tick()
		}
		if marked.has(at) {
			t.entries[count] = t.entries[at]
			amend(&t.entries[count])
			count++
		}
	}
	t.region.wipe(t.entries[:t.size()], count)
	t.used.Store(uint32((count + chunkSize - 1) / chunkSize * chunkSize))
	t.entries = t.entries[:min(len(t.entries), max(firstEntries, 2<<bits.Len(uint(count))))]
	t.reindex(len(t.entries), tick)
}

// reindex gives t a new index, for so many entries.
func (t *table[T]) reindex(size int, tick func()) {
	spare := newIndex(size)
	defer func() { spare.slotRegion.release() }()
	// A fresh page that is first read and then written costs two faults.
	for part := range slices.Chunk(spare.slots, 1<<14) {
		tick()
		clear(part)
	}
	t.enterAll(&spare, tick)
	t.index, spare = spare, t.index
}

func (t *table[T]) enterAll(x *index, tick func()) {
	var hashes [stride]uint64
	var places, homes [stride]uint32
	for first := 0; first < t.size(); first += stride {
		tick()
		count := 0
		for at := first; at < first+stride; at++ {
			if hash, filled := t.hashOf(&t.entries[at]); filled {
				hashes[count], places[count], homes[count] = hash, uint32(at), x.home(hash)
				count++
			}
		}
		kernel.Prefetch(x.slots, homes[:count])
		for i, slot := range homes[:count] {
			for x.slots[slot] != 0 {
				slot = (slot + 1) & x.mask
			}
			x.slots[slot] = x.tag(hashes[i]) | places[i]
		}
	}
}

func (x *index) tag(hash uint64) uint32 { return uint32(hash>>32) &^ x.mask }

// probe goes on from slot i to the first slot that is free, or whose entry may
// have the given tag. It returns that slot and its entry, or 0.
func (x *index) probe(i, tag uint32) (slot, at uint32) {
	for ; ; i++ {
		i &= x.mask
		at = atomic.LoadUint32(&x.slots[i])
		if at == 0 {
			return i, 0
		}
		at ^= tag
		if at <= x.mask {
			return i, at
		}
	}
}

// claim enters the entry at a place in a free slot, unless another worker is first.
func (x *index) claim(slot, tag, at uint32) bool {
	return atomic.CompareAndSwapUint32(&x.slots[slot], 0, tag|at)
}

// home returns the slot at which the search for a hash begins.
func (x *index) home(hash uint64) uint32 { return uint32(hash) & x.mask &^ (bucket - 1) }

// guess replaces the home of each hash by the entry that the hash most likely
// belongs to, or 0. It has no branch to mispredict.
func (x *index) guess(hashes []uint64, homes []uint32) {
	kernel.Prefetch(x.slots, homes)
	slots, mask, homes := x.slots, x.mask, homes[:len(hashes)]
	for i, hash := range hashes {
		home, tag := int(homes[i]), uint32(hash>>32)&^mask
		b := slots[home : home+bucket : home+bucket]
		at := min(atomic.LoadUint32(&b[0])^tag, atomic.LoadUint32(&b[1])^tag, atomic.LoadUint32(&b[2])^tag, atomic.LoadUint32(&b[3])^tag)
		homes[i] = at & uint32((int64(at)-int64(mask)-1)>>32) // 0 unless at <= mask
	}
}

// copied returns items on the heap, followed by zeros up to count.
func copied[T any](items []T, count int) []T {
	larger := make([]T, count)
	copy(larger, items)
	return larger
}
