package world

import (
	"slices"

	"life/engine"
)

// A keyframe is a generation that the rule did not produce: a load, an edit, a
// change of space, or a Stepper's answer. Any other generation is computed again
// from the keyframe before it, so the past costs memory only for edits.
//
// Keyframes form an immutable list, newest first, with at most one for each
// generation. States share its tail, and going back simply drops its head.
type keyframe struct {
	generation int64
	cells      engine.Grid
	space      engine.Space
	truth      *engine.Grid
	trail      engine.Grid
	earlier    *keyframe
	depth      int  // how many come before it
	edited     bool // cells were changed by hand in this generation
	trimmed    bool // on the oldest: there were more
}

// keptEdits is how many keyframes survive when the list, at twice that length,
// is cut. Cutting copies the list, so it must be rare.
const keptEdits = 128

// then returns the list, which may be nil, with s as its newest keyframe.
func (k *keyframe) then(s *State) *keyframe {
	next := &keyframe{generation: s.Generation, cells: s.Cells, space: s.Space, truth: s.Truth, trail: s.Trail, earlier: k}
	if k != nil && k.generation == s.Generation {
		next.earlier, next.trimmed, next.edited = k.earlier, k.trimmed, k.edited
	}
	if next.earlier != nil {
		next.depth = next.earlier.depth + 1
	}
	if next.depth >= 2*keptEdits {
		return next.newest(keptEdits)
	}
	return next
}

func (k keyframe) newest(count int) *keyframe {
	k.depth = count - 1
	if count == 1 {
		k.earlier, k.trimmed = nil, true
	} else {
		k.earlier = k.earlier.newest(count - 1)
	}
	return &k
}

// at returns the keyframe from which a generation follows, or nil.
func (k *keyframe) at(generation int64) *keyframe {
	for k != nil && k.generation > generation {
		k = k.earlier
	}
	return k
}

func (k *keyframe) oldest() *keyframe {
	for k.earlier != nil {
		k = k.earlier
	}
	return k
}

// editedSince reports whether cells were edited in a generation after from's.
// A keyframe that changes the space or comes from a Stepper is no such edit.
func (k *keyframe) editedSince(from *keyframe) bool {
	for ; k != nil && k.generation > from.generation; k = k.earlier {
		if k.edited {
			return true
		}
	}
	return false
}

// Checkpoints are a few generations that followed one keyframe, kept so that going
// back a little after a long run need not compute it all again. They thin out
// with age.
type checkpoints struct {
	from *keyframe
	list []checkpoint // by generation
}

type checkpoint struct {
	generation int64
	cells      engine.Grid
}

func (t *checkpoints) add(from *keyframe, m checkpoint) {
	const longest = 32
	if t.from != from {
		*t = checkpoints{from: from}
	}
	later := len(t.list)
	for later > 0 && t.list[later-1].generation >= m.generation {
		later--
	}
	t.list = append(slices.Delete(t.list, later, len(t.list)), m)
	if len(t.list) <= longest {
		return
	}
	// Drop the checkpoint that leaves the smallest gap for its age.
	crowded, least := 1, 0.0
	for i := 1; i < len(t.list)-1; i++ {
		gap := float64(t.list[i+1].generation-t.list[i-1].generation) / float64(m.generation-t.list[i].generation)
		if i == 1 || gap < least {
			crowded, least = i, gap
		}
	}
	t.list = slices.Delete(t.list, crowded, crowded+1)
}

// before returns the latest known generation that is not after the given one.
func (t *checkpoints) before(from *keyframe, generation int64) checkpoint {
	if t.from == from {
		for _, m := range slices.Backward(t.list) {
			if m.generation <= generation {
				return m
			}
		}
	}
	return checkpoint{from.generation, from.cells}
}
