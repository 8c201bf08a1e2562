package player

import (
	"io"
	"time"

	"life/engine"
	"life/internal/teach/lesson"
	"life/internal/view/render"
)

// An Event is something that the reader of a lesson does.
type Event interface{ event() }

// An Action is an Event that needs no more than its name.
type Action int

// The actions. A learner's commands of the same names send those from Check on.
const (
	Proceed    Action = iota // answers a page that waits for Nothing, or whose time is up
	Hurry                    // ends an animation at once
	Next                     // turns the page, and passes over an exercise
	Back                     // returns to the page before, and to its world
	Replay                   // plays this page again, and reopens its exercise
	OpenPrompt               // sets the page aside, to try things out
	EndOfInput               // no more lines will be typed at this prompt
	Check
	Hint
	Solution
	Retry
	Skip
	Continue
)

// Typed is a line that was typed at a prompt: an answer, or commands.
type Typed string

// Clicked is a cell that was clicked, to toggle it.
type Clicked engine.Point

func (Action) event()  {}
func (Verdict) event() {} // the result of Checking
func (Typed) event()   {}
func (Clicked) event() {}

// A Wait is what a page waits for.
type Wait int

// The things to wait for.
const (
	Nothing Wait = iota // there is more to come: send Proceed
	Moment              // Page.Hold to pass
	Frame               // the same within an animation, which Hurry ends
	Turn                // Next or Back
	Work                // commands and clicks, at a task
	Answer              // a line, at a question
	Guess               // commands and clicks, until reveal
	Prompt              // any commands, until Continue
	End                 // the lesson is over
)

// A Page is all that there is to see after an event. The player never changes one.
type Page struct {
	Title         string
	Number, Count int
	Items         []Item // the slide, which is empty unless the player is Paged
	Picture       *Item  // of the slide, or nil
	// Output is what the last event printed. It follows what earlier ones did.
	Output []Item
	// Changed is set on a page that does not wait, if it is worth painting all the same.
	Changed bool
	// Attempt is the exercise in hand, or nil.
	Attempt *Attempt
	// Conditions are those of a task. Unchecked asks for the Verdict of Checking to be sent.
	Conditions []Condition
	Note       string // on what the Conditions are about, where that is not what the picture shows
	Unchecked  bool
	// InBlock is set if the Output comes from within a repeat or a sourced script.
	InBlock bool
	// Fault is the error of the script's last command. Proceed goes on after it.
	Fault error

	Waits Wait
	Hold  time.Duration
	Help  string // one line on what can be typed now
}

// An Item is one piece of a page.
type Item struct {
	Kind    Kind
	Text    string
	Results []lesson.Result
	Scene   render.Scene
	Frame   engine.Rect
	// Draw, if set, runs a command that prints a Picture to fit the screen.
	Draw func(io.Writer) error
}

// A Kind says how an Item is set.
type Kind int

// The kinds of item. *Stars* stress words in the first five.
const (
	Title     Kind = iota
	Narration      // a paragraph of the script
	Heading        // the paragraph that sets an exercise
	Remark         // a paragraph of the player's
	Tip            // a hint
	Listing        // a paragraph in which stars are only stars
	Line           // a line that is never wrapped
	Praise         // a line that says that a task is solved
	Right          // a line with a tick
	Wrong          // a line with a cross
	Aside          // a line about keys
	Command        // as if typed
	Printed        // what a command printed
	Checklist      // Results
	Picture        // Scene and Frame, or Draw
)
