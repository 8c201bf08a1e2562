package calls

import (
	"cmp"
	"regexp"
	"slices"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// A Level says how much like a step some code behaves.
type Level int

// The levels. A buggy step may be at any but the first.
const (
	Unfit   Level = iota // it does not take the board
	Crashes              // it takes the board, and fails
	Idle                 // it leaves the board as it is, or empty, or spoilt
	Plays                // it makes another board of it, by some rule
	Right                // on the samples, which may leave out the edges
)

// A rating is a level, and what decides between equals.
type rating struct {
	level     Level
	oblong    bool    // it also takes a board that is not square
	fitted    bool    // the board was put where the code had made one of that size
	closeness float64 // to the right cells, from 0 to 1
}

func (a rating) compare(b rating) int {
	rank := map[bool]int{true: 1}
	return cmp.Or(cmp.Compare(a.level, b.level), rank[a.oblong]-rank[b.oblong], rank[a.fitted]-rank[b.fitted], cmp.Compare(a.closeness, b.closeness))
}

// outdoes reports whether a is better by more than another sample would explain.
func (a rating) outdoes(b rating) bool {
	return a.level > b.level || a.level == b.level && a.closeness > b.closeness+noise
}

const noise = 0.15 // in closeness

// Rate says how much like a step the answers to some samples are.
func Rate(trials []cases.Trial) Level { return rate(trials).level }

func rate(trials []cases.Trial) rating {
	var shared, either, changed, due int
	varied, rearranged := false, true
	edges := []engine.Edges{engine.Open}
	if !trials[0].Case.Board.Empty() {
		edges = cases.BoardEdges()
	}
	closest := cases.Closest(trials, edges)
	for _, t := range trials {
		if t.Answer.Fault != cases.Answered {
			return rating{level: Crashes}
		}
		before, got, want := t.Case.Cells, t.Answer.Cells, t.Case.Want(closest)
		wrong := len(got.Xor(want))
		shared += (len(got) + len(want) - wrong) / 2
		either += (len(got) + len(want) + wrong) / 2
		changed += len(got.Xor(before))
		due += len(want.Xor(before))
		varied = varied || !slices.Equal(got, trials[0].Answer.Cells)
		area := int(t.Case.Board.Max.X * t.Case.Board.Max.Y)
		rearranged = rearranged && (len(got) == len(before) || len(got) == area-len(before))
	}
	r := rating{level: Idle, closeness: float64(shared) / float64(max(either, 1))}
	switch {
	case shared == either:
		r.level = Right
	case varied && !rearranged && changed > due/8:
		r.level = Plays
	}
	return r
}

// wrongType reports whether an error is what a value of another type than the
// code expects would cause. That is then a wrong guess, and not the student's fault.
func wrongType(output string) bool {
	typical := regexp.MustCompile(`AttributeError|TypeError|KeyError|ValueError|AssertionError|ClassCast|NullPointer|IllegalArgument|nil pointer|EOFError|FileNotFound|NoSuchElement`)
	own := regexp.MustCompile(`module '[\w.]+' has no attribute|NoneType' object is not|positional argument|not callable|(read|set) properties of undefined \((reading|setting) '-?\d|constant variable`)
	return typical.MatchString(output) && !own.MatchString(output)
}
