// Package handin is the one file that a student hands in: their name, and every
// drawing and reply for a sheet. Work in progress is kept in the same form.
//
//	life hand-in 1
//	Student: Ada Lovelace
//	Sheet: Still lifes
//
//	Task still6: solved
//	Setup: e3b0c44298fc-0a1b2c
//	Board: 0,0 36x20
//	At: 4,4
//	.OO.
//	O..O
//	.OO.
//
//	Question count: open
//	Reply: six
//
//	End of hand-in
//
// Every later release reads it, so its words are never translated. A reader passes
// over a "Key: value" line that it does not know. The number rises only for a
// change that an earlier release would misread.
package handin

import (
	"slices"
	"strings"
)

// A File is one student's work on one sheet.
type File struct {
	Student string
	Sheet   string // its title
	Answers []Answer
}

// A Status is what the student was told of an answer. Whoever marks it believes only Seen.
type Status string

// The statuses.
const (
	Open     Status = "open"
	Solved   Status = "solved"
	Answered Status = "answered"       // a question that the student's copy cannot check
	Seen     Status = "solution shown" // before it was solved, so it earns nothing
)

// An Answer is the work on one exercise.
type Answer struct {
	Name     string
	Question bool
	Status   Status
	// Setup is a digest of what a task started from and asked, which tells one variant from another.
	Setup   string
	Reply   string
	Drawing *Drawing // the one to be marked, or nil
	// Draft is what the student drew after the task was Solved or Seen, or nil. It is never marked.
	Draft *Drawing
}

// Empty reports whether there is nothing to mark.
func (a Answer) Empty() bool { return a.Drawing == nil && a.Reply == "" }

// Latest returns what the student last had on the board, or nil.
func (a Answer) Latest() *Drawing {
	if a.Draft != nil {
		return a.Draft
	}
	return a.Drawing
}

// Answer returns the work on an exercise, which is Open and Empty if there is none.
func (f *File) Answer(name string) Answer {
	if i := f.index(name); i >= 0 {
		return f.Answers[i]
	}
	return Answer{Name: name, Status: Open}
}

// Put adds an answer, or replaces that of the same name.
func (f *File) Put(a Answer) {
	if i := f.index(a.Name); i >= 0 {
		f.Answers[i] = a
	} else {
		f.Answers = append(f.Answers, a)
	}
}

func (f *File) index(name string) int {
	return slices.IndexFunc(f.Answers, func(a Answer) bool { return strings.EqualFold(a.Name, name) })
}

// SeenComment marks a pattern file that was saved from a task whose solution had been shown.
const SeenComment = "life: the solution was shown"

// Then returns the answer after further work on it. What is solved stays solved until
// another solution takes its place, and a solution that was shown stays shown.
func (a Answer) Then(next Answer) Answer {
	switch sameSetup := a.Setup == next.Setup; {
	case a.Status == Solved && sameSetup && next.Status != Solved:
		a.Draft = next.Latest()
		return a
	case a.Status == Seen || next.Status == Seen:
		return Answer{Name: next.Name, Question: next.Question, Status: Seen, Setup: next.Setup, Draft: next.Latest()}
	}
	return next
}
