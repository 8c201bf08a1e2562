package hashlife

import "life/engine/internal/kernel"

// An index finds the entries of a table by their hash, with linear probing. The
// low bits of a slot are the entry's place, which is less than the number of
// slots. The high bits are those of its hash, and save a visit to nearly every
// wrong entry. A free slot is 0.
type index struct {
	slots  []uint32
	mask   uint32
	region *region[uint32]
}

// window is how many slots guess looks at. So that it need not wrap around,
// the slots are followed by as many that stay free.
const window = 4

func newIndex(size int) index {
	r := reserve[uint32](size + window)
	return index{r.zeros(size + window), uint32(size - 1), r}
}

func (x *index) tag(hash uint64) uint32 { return uint32(hash>>32) &^ x.mask }

// crowded reports whether so many entries need a larger index.
func (x *index) crowded(entries int) bool { return entries > int(x.mask/2) }

// probe goes on from slot i to the first slot that is free, or whose entry may
// have the given hash. It returns that slot and its entry, or 0.
func (x *index) probe(i uint32, hash uint64) (slot, at uint32) {
	for tag := x.tag(hash); ; i++ {
		i &= x.mask
		if at = x.slots[i]; at == 0 {
			return i, 0
		}
		if at ^= tag; at <= x.mask {
			return i, at
		}
	}
}

func (x *index) put(slot uint32, hash uint64, at int) { x.slots[slot] = x.tag(hash) | uint32(at) }

// fetch brings the first slot of each hash into the cache. It overwrites places.
func (x *index) fetch(hashes []uint64, places []uint32) {
	mask, places := x.mask, places[:len(hashes)]
	for i, hash := range hashes {
		places[i] = uint32(hash) & mask
	}
	kernel.Prefetch(x.slots, places)
}

// guess sets places to the entry that each hash most likely belongs to, or 0.
// It has no branch to mispredict.
func (x *index) guess(hashes []uint64, places []uint32) {
	x.fetch(hashes, places)
	slots, mask, places := x.slots, x.mask, places[:len(hashes)]
	for i, hash := range hashes {
		w, tag := (*[window]uint32)(slots[places[i]:]), uint32(hash>>32)&^mask
		at := min(w[0]^tag, w[1]^tag, w[2]^tag, w[3]^tag)
		places[i] = at & uint32((int64(at)-int64(mask)-1)>>32) // 0 unless at <= mask
	}
}

// add enters new entries with the given hashes, from place first on.
func (x *index) add(hashes []uint64, first int, scratch []uint32) {
	x.fetch(hashes, scratch)
	for i, hash := range hashes {
		slot := uint32(hash) & x.mask
		for x.slots[slot] != 0 {
			slot = (slot + 1) & x.mask
		}
		x.put(slot, hash, first+i)
	}
}
