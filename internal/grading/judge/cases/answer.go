package cases

import (
	"slices"

	"life/engine"
	"life/internal/words"
)

// A Fault is a way of not answering.
type Fault int

// The faults. The zero Fault is an answer.
const (
	Answered Fault = iota
	Crashed
	TimedOut
	Unreadable
)

// An Answer is what a program made of a case.
type Answer struct {
	Cells  Cells
	Excess bool // it repeated a cell, or printed a larger board than it was given

	Fault   Fault
	Problem words.Sentence // with a Fault: a sentence that says what happened
	Output  string         // with a Fault: the traceback, or what could not be read
	Stopped bool           // it passed a limit, so more questions would be slow
	Broken  bool           // it fails before it looks at the input

	Remark words.Sentence // something that it did which may explain a wrong answer
}

// A Trial is a case and a program's answer to it.
type Trial struct {
	Case   Case
	Answer Answer
}

// Right reports whether the answer is right with any of the given edges.
func (t Trial) Right(edges ...engine.Edges) bool {
	return t.Answer.Fault == Answered && !t.Answer.Excess &&
		slices.ContainsFunc(edges, func(e engine.Edges) bool { return slices.Equal(t.Answer.Cells, t.Case.Want(e)) })
}

// AllRight reports whether all answers are right with the given edges.
func AllRight(trials []Trial, edges engine.Edges) bool {
	return !slices.ContainsFunc(trials, func(t Trial) bool { return !t.Right(edges) })
}

// Closest returns the edges with which the answers have the fewest wrong cells.
func Closest(trials []Trial, choices []engine.Edges) engine.Edges {
	wrong := map[engine.Edges]int{}
	for _, edges := range choices {
		for _, t := range trials {
			if t.Answer.Fault == Answered {
				wrong[edges] += len(t.Answer.Cells.Xor(t.Case.Want(edges)))
			}
		}
	}
	return slices.MinFunc(choices, func(a, b engine.Edges) int { return wrong[a] - wrong[b] })
}
