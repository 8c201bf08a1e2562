package cases

import (
	"iter"
	"slices"

	"life/engine"
)

// Shrink returns the smallest failing trial that it finds, starting from one that
// is wrong with the given edges. It offers ever smaller cases to try, which
// returns the answer to one and whether that fails too.
func Shrink(t Trial, edges engine.Edges, try func(Case) (Answer, bool)) Trial {
	for shrunk := true; shrunk; {
		shrunk = false
		candidates := smallerOnPlane(t.Case)
		if !t.Case.Board.Empty() {
			candidates = smallerOnBoard(t, edges)
		}
		for c := range candidates {
			if answer, fails := try(c); fails {
				t, shrunk = Trial{c, answer}, true
				break
			}
		}
	}
	return t
}

func smallerOnBoard(t Trial, edges engine.Edges) iter.Seq[Case] {
	cells, board := t.Case.Cells, t.Case.Board
	width, height := t.Case.Size()
	return func(yield func(Case) bool) {
		// Most faults are local: try just the surroundings of a wrong cell.
		wrong := t.Answer.Cells.Xor(t.Case.Want(edges))
		if t.Answer.Fault != Answered {
			wrong = nil
		}
		for _, p := range wrong[:min(len(wrong), 2)] {
			for reach := range int64(2) {
				window := engine.Box(p.X, p.Y, 1, 1).Grow(reach + 1).Intersect(board)
				w, h := max(int64(window.Width()), SmallestSide), max(int64(window.Height()), SmallestSide)
				window = engine.Box(min(window.Min.X, width-w), min(window.Min.Y, height-h), w, h)
				if window != board && !yield(OnBoard(w, h, cells.Within(window).Moved(-window.Min.X, -window.Min.Y))) {
					return
				}
			}
		}
		for left, w := range withoutColumns(cells, width) {
			if !yield(OnBoard(w, height, left)) {
				return
			}
		}
		for left, h := range withoutColumns(cells.Transposed(), height) {
			if !yield(OnBoard(width, h, left.Transposed())) {
				return
			}
		}
		for left := range fewer(cells) {
			if !yield(OnBoard(width, height, left)) {
				return
			}
		}
	}
}

// withoutColumns yields the cells and width of a board less some of its columns.
func withoutColumns(cells Cells, width int64) iter.Seq2[Cells, int64] {
	return func(yield func(Cells, int64) bool) {
		for cut := width - SmallestSide; cut > 0; cut /= 2 {
			for _, from := range slices.Compact([]int64{width - cut, (width - cut) / 2, 0}) {
				left := slices.DeleteFunc(slices.Clone(cells), func(p engine.Point) bool { return p.X >= from && p.X < from+cut })
				if !yield(shiftedFrom(left, from, -cut), width-cut) {
					return
				}
			}
		}
	}
}

// shiftedFrom moves the cells from column x on by dx.
func shiftedFrom(cells Cells, x, dx int64) Cells {
	return cells.Map(func(p engine.Point) engine.Point {
		if p.X >= x {
			p.X += dx
		}
		return p
	})
}

// fewer yields the cells less all of them, a half, a quarter and so on down to one.
func fewer(cells Cells) iter.Seq[Cells] {
	return func(yield func(Cells) bool) {
		for cut := len(cells); cut > 0; cut /= 2 {
			for from := 0; from < len(cells); from += cut {
				if !yield(slices.Concat(cells[:from], cells[min(from+cut, len(cells)):])) {
					return
				}
			}
		}
	}
}

func smallerOnPlane(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for _, rounds := range roundNumbers(int64(c.Rounds)) {
			if !yield(onPlane(c.Cells, int(rounds))) {
				return
			}
		}
		candidates := closer(c.Cells)
		for _, cells := range closer(c.Cells.Transposed()) {
			candidates = append(candidates, cells.Transposed())
		}
		for _, cells := range slices.AppendSeq(candidates, fewer(c.Cells)) {
			if !yield(onPlane(cells, c.Rounds)) {
				return
			}
		}
	}
}

// closer returns the cells nearer to x = 0, and with gaps between their columns narrowed.
func closer(cells Cells) []Cells {
	var all []Cells
	left := cells.Bounds().Min.X
	for _, distance := range roundNumbers(max(left, -left)) {
		if left < 0 {
			distance = -distance
		}
		all = append(all, cells.Moved(distance-left, 0))
	}
	columns := cells.Transposed()
	for i := 1; i < len(columns); i++ {
		before, x := columns[i-1].Y, columns[i].Y
		for _, gap := range roundNumbers(x - before - 1) {
			all = append(all, shiftedFrom(cells, x, before+gap+1-x))
		}
	}
	return all
}

// roundNumbers returns 0, 1, 2, 5, 10, 20, 50 and so on, below limit.
func roundNumbers(limit int64) []int64 {
	numbers := []int64{0}
	for power := int64(1); power < limit; power *= 10 {
		numbers = append(numbers, power, 2*power, 5*power)
	}
	return slices.DeleteFunc(numbers, func(n int64) bool { return n >= limit })
}
