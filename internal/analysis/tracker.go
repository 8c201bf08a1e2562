package analysis

import (
	"context"
	"slices"

	"life/engine"
)

// A tracker takes a world apart by watching who needs whom. Distance cannot do
// that: the twelve bars of a pulsar are as far from each other as two blocks
// that have nothing to do with each other.
//
// Cells that touch start as one group. The tracker then computes generations in
// which every cell carries the group that it descends from. Wherever the groups
// in a neighbourhood together give another result than each would alone, they
// merge. So a group has always behaved as it would in an empty world, and when
// its cells have their first shape again, it is an object.
//
// A spark, such as the one at the tail of a lightweight spaceship, affects
// nothing and dies. It is merged when the group that made it makes it again.
type tracker struct {
	space   engine.Space
	first   []engine.Point // the world at the start, in reading order
	cells   []member       // the world now, in reading order
	groups  []group        // one for each cell of first
	objects []sighting     // in the order seen; a later one may contain earlier ones
}

type member struct {
	engine.Point
	group int32
}

// A group is a node of a union-find forest. Only a root's other fields are valid.
type group struct {
	parent   int32
	repeated bool
	origin   []int32        // indexes into first
	now      []engine.Point // kept only until it has repeated
}

// A sighting is a group that was seen to repeat.
type sighting struct {
	origin []int32
	period int64
	shift  engine.Point
}

// A piece is an object that the tracker found.
type piece struct {
	cells  []engine.Point
	period int64 // a multiple of the least one
	shift  engine.Point
}

// The tracker computes about ten million cells a second. Unless it has done
// minTracked generations, it goes on whatever the cost.
const (
	trackingBudget = 4_000_000
	minTracked     = 32
	maxSparkCells  = 64
)

func newTracker(s engine.Space, cells []engine.Point) *tracker {
	t := &tracker{space: s, first: cells, cells: make([]member, len(cells)), groups: make([]group, len(cells))}
	for i, p := range cells {
		t.cells[i] = member{p, int32(i)}
		t.groups[i] = group{parent: int32(i), origin: []int32{int32(i)}}
	}
	return t
}

// separate returns the objects among cells, which are in reading order, and the
// cells that belong to none. It watches for patience generations, and up to
// horizon while a group has not repeated.
func (l Lab) separate(ctx context.Context, cells []engine.Point, patience, horizon int64) (pieces []piece, rest []engine.Point, err error) {
	t := newTracker(l.Space, cells)
	t.mergeTouching()
	work := 0
	for age := int64(1); age <= horizon && (work < trackingBudget || age <= minTracked); age++ {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		t.step()
		work += len(t.cells)
		l.report(age, min(horizon, max(age, minTracked, trackingBudget*age/int64(max(work, 1)))))
		if t.recognise(age) && age >= patience || len(t.cells) > 2*maxListed {
			break
		}
	}
	pieces, rest = t.result()
	return pieces, rest, nil
}

// result returns the largest objects seen. A glider that later hit something is
// still a glider; the blocks of a shuttle are part of the shuttle.
func (t *tracker) result() (pieces []piece, rest []engine.Point) {
	taken := make([]bool, len(t.first))
	for _, seen := range slices.Backward(t.objects) {
		if taken[seen.origin[0]] {
			continue
		}
		for _, i := range seen.origin {
			taken[i] = true
		}
		pieces = append(pieces, piece{t.shapeOf(seen.origin), seen.period, seen.shift})
	}
	for i, p := range t.first {
		if !taken[i] {
			rest = append(rest, p)
		}
	}
	return pieces, rest
}

func (t *tracker) root(g int32) int32 {
	for t.groups[g].parent != g {
		t.groups[g].parent = t.groups[t.groups[g].parent].parent
		g = t.groups[g].parent
	}
	return g
}

func (t *tracker) merge(a, b int32) {
	a, b = t.root(a), t.root(b)
	if a == b {
		return
	}
	if len(t.groups[a].origin) < len(t.groups[b].origin) {
		a, b = b, a
	}
	t.groups[a].origin = append(t.groups[a].origin, t.groups[b].origin...)
	t.groups[a].now = append(t.groups[a].now, t.groups[b].now...)
	t.groups[a].repeated = false
	t.groups[b] = group{parent: a}
}

// recognise notes the groups that have their first shape again, and reports
// whether every living group has had it.
func (t *tracker) recognise(age int64) (all bool) {
	var waiting []int32
	for i := range t.cells {
		c := &t.cells[i]
		c.group = t.root(c.group)
		if g := &t.groups[c.group]; !g.repeated {
			if len(g.now) == 0 {
				waiting = append(waiting, c.group)
			}
			g.now = append(g.now, c.Point)
		}
	}
	all = true
	for _, id := range waiting {
		shift, ok := t.comeBack(id)
		if g := &t.groups[t.root(id)]; ok {
			g.repeated = true
			t.objects = append(t.objects, sighting{slices.Clone(g.origin), age, shift})
		}
		all = all && ok
	}
	for _, id := range waiting {
		g := &t.groups[t.root(id)]
		g.now = g.now[:0]
	}
	return all
}

// comeBack reports whether a group has its first shape again, perhaps with
// sparks that were there at first too. Those it merges into the group.
func (t *tracker) comeBack(id int32) (shift engine.Point, ok bool) {
	g := &t.groups[id]
	extra := len(g.now) - len(g.origin)
	if extra < 0 || extra > maxSparkCells {
		return shift, false
	}
	was, now := t.shapeOf(g.origin), unwrap(t.space, g.now)
	for _, head := range now[:extra+1] {
		shift = head.Sub(was[0])
		if added, ok := surplus(now, was, shift); ok && t.adoptSparks(id, added) {
			return shift, true
		}
	}
	return shift, false
}

// surplus moves now back by shift and returns what it has more than was, unless it lacks something.
func surplus(now, was []engine.Point, shift engine.Point) (added []engine.Point, ok bool) {
	for _, p := range now {
		p = p.Sub(shift)
		switch {
		case len(was) == 0 || p.Compare(was[0]) < 0:
			added = append(added, p)
		case p == was[0]:
			was = was[1:]
		default:
			return nil, false
		}
	}
	return added, len(was) == 0
}

// adoptSparks merges the cells at the given first places into a group, if they
// make up whole groups that have died out.
func (t *tracker) adoptSparks(id int32, places []engine.Point) bool {
	var sparks []int32
	size := 0
	for _, p := range places {
		p, _ = t.space.Locate(p)
		i, found := slices.BinarySearchFunc(t.first, p, engine.Point.Compare)
		if !found {
			return false
		}
		spark := t.root(int32(i))
		if t.groups[spark].repeated || len(t.groups[spark].now) > 0 {
			return false
		}
		if !slices.Contains(sparks, spark) {
			sparks, size = append(sparks, spark), size+len(t.groups[spark].origin)
		}
	}
	if size != len(places) {
		return false
	}
	for _, spark := range sparks {
		t.merge(id, spark)
	}
	return true
}

func (t *tracker) shapeOf(origin []int32) []engine.Point {
	cells := make([]engine.Point, len(origin))
	for i, index := range origin {
		cells[i] = t.first[index]
	}
	return unwrap(t.space, cells)
}
