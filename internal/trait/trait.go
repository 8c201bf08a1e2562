// Package trait is what the rest of the program needs to know about a command.
// Each command declares its Traits, so that no package tests a command's name.
package trait

import (
	"iter"

	"life/shell"
)

// Traits go in shell.Command.Traits. Changes and Slide have no default: a test fails without them.
type Traits struct {
	Changes Change
	Slide   Slide
	// Part is what a line with this command adds to a task's block.
	Part Part
	// Writes names the parameter that is a file to be written, which a later line may
	// read, and Sources the one that is a script to be run.
	Writes, Sources string
	// Recorded has record write the command down although it changes nothing in the world.
	Recorded bool
	// Repeatable, if set, tells whether a call would do the same in another shell and folder.
	// Without it, a call does unless a student's stepper is set.
	Repeatable func(*shell.Call) bool
	// Sets and Needs are what the command leaves for later ones, and takes from earlier ones, beside the cells.
	Sets, Needs Kept
	// Solves says that the command can do a learner's work. An exercise refuses it unless its own solution uses such a one.
	Solves bool
	// Instant says that the command takes no time in any world, so the live view does not say that it is working.
	Instant bool
	// Varies says that what the command does depends on the student's name.
	Varies bool
	// HandsIn says that the command writes a learner's work, and so may follow a lesson's last answer.
	HandsIn bool
	// OpensLesson says that the command reads a lesson, solutions and all, so a pupil in a browser may not give it.
	OpensLesson bool
	// Try, if set, is run by --check, in a session of its own, to find mistakes that the grammar does not show.
	Try func(*shell.Call) error
	// Assigns, if set, returns the variable that a call sets, and values that it is sure to
	// take, if any. With it --check knows the variable, and tries those values where it is used.
	Assigns func(*shell.Call) (name string, values []string)
	// Statements yields what a Block runs, so that a lesson can stop between any two.
	Statements func(*shell.Call) iter.Seq2[*shell.Statement, error]
}

// Of returns the traits of a call's command.
func Of(c *shell.Call) Traits {
	traits, _ := c.Traits().(Traits) // a call that only asks for --help has none
	return traits
}

// A Change is what a command does to the world.
type Change int

// The kinds of change.
const (
	Nothing    Change = iota + 1
	Pattern           // starts anew: load, clear
	Cells             // toggle, move
	Rule              // set rule
	Edges             // set edges
	Board             // set size
	Generation        // computes later ones: step
	Past              // returns to an earlier one: back, reset
	ResetPoint        // moves what reset returns to: save
	Undo
	Redo
	StartsGuess
	EndsGuess
	Anything // by running other commands
)

// IsSetting reports whether the change is to the rule, the edges or the board.
func (c Change) IsSetting() bool { return c == Rule || c == Edges || c == Board }

// Kept is a set of things that one command keeps for another.
type Kept uint8

// The things that are kept.
const (
	Clipboard Kept = 1 << iota
	LastPart       // which nudge places again
)

// A Slide is how a command shows in a lesson.
type Slide int

// The ways of showing.
const (
	Typed     Slide = iota + 1 // as if typed, with its output
	Hidden                     // runs unseen
	Picture                    // changes nothing, and is drawn to fit the room that the words leave
	Played                     // N generations play beneath the words; without N it is Live
	Live                       // takes the whole screen, and so needs a keyboard
	Title                      // of its TEXT
	Narration                  // of its TEXT
	Pause                      // ends the page
	Sleep                      // holds the page for its TIME
	Task
	Question
	Block // has Statements
)

// A Part is a kind of line in a task's block. The zero Part has no place there.
type Part int

// The parts of a task.
const (
	Setup Part = iota + 1
	Condition
	Hint
	Solution
	Closing
	// Check is no part of the block, but like Hint is typed by a learner at work.
	Check
)
