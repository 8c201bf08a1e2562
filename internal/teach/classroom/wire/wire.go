// Package wire is the messages of a classroom, all of them JSON. A page sends Requests to the
// server, which hands each to that pupil's process, keeps the Reply's Place, and only then passes
// its View on. Page and program are always of one release, so nothing here but Place is promised.
package wire

import (
	"encoding/json"

	"life/engine"
	"life/internal/words"
	"life/shell"
)

// A Verb is what a Request asks for.
type Verb string

// The verbs. The first three are the server's own.
const (
	Join     Verb = "join"     // as Text, a name
	Return   Verb = "return"   // with Text, the secret
	Stop     Verb = "stop"     // the request that is being worked on
	Look     Verb = "look"     // at the Window
	Tick     Verb = "tick"     // the time of View.Again is up
	Complete Verb = "complete" // Text, as Tab does
	Download Verb = "download"
	Type     Verb = "type"    // Text is an answer or commands
	Command  Verb = "command" // Text is a button's command
	Paste    Verb = "paste"   // Text is a pattern
	Pasted   Verb = "pasted"  // Text is lines that were pasted at the prompt: a pattern, or commands
	Paint    Verb = "paint"   // Cells become Alive, or dead
	Play     Verb = "play"
	Halt     Verb = "halt"
	Retry    Verb = "retry"
	Next     Verb = "next"
	Previous Verb = "previous"
	Turn     Verb = "turn" // to the Page; only the teacher sends it
)

// A Request is one thing that a pupil does.
type Request struct {
	ID    int `json:",omitempty"`
	Do    Verb
	Text  string     `json:",omitempty"`
	Cells [][2]int64 `json:",omitempty"`
	Alive bool       `json:",omitempty"`
	Page  int        `json:",omitempty"`
	Screen
}

// A Screen is how much a page has room for.
type Screen struct {
	Window        *Rect   `json:",omitempty"` // the cells that the pupil has moved to, or nil for the picture's own frame
	Width, Height float64 `json:",omitempty"` // of the board, in pixels
	Columns       int     `json:",omitempty"` // for what commands print
}

// A Rect is a rectangle of cells. Its numbers are as JavaScript has them, and so exact only up to 2^53.
type Rect struct{ X, Y, W, H float64 }

// A Start is the first line that a pupil's process reads. Its Reply has no View.
type Start struct {
	Lesson   *Lesson // or nil, for free play
	Student  string
	Language words.Language
	Place    Place
}

// A Lesson is a lesson's file, with absolute paths.
type Lesson struct {
	Name, Key string
	Number    int
	Source    shell.Script
	Text      []byte
}

// A Place is all that is kept of a pupil's work, and enough to go on from in a new process.
type Place struct {
	Page     int         // from 1; one past the last once the lesson is over, and 0 in free play
	Exercise string      // in hand
	Passed   bool        // the page's guess or question is behind them
	Changed  bool        // Board is the pupil's doing, and not only the lesson's
	Board    string      // as a pattern file
	Area     engine.Rect // the board, which that file does not have on the open plane
	HandIn   string      // the file
	Tallies  map[string]Tally
	Journal  *Journal `json:",omitempty"`
}

// A Journal is the actions that have led from an earlier Place to this one. Doing them again also brings
// back what no Place holds: the undo history, earlier generations, the last part, the clipboard and variables.
type Journal struct {
	From    Place
	Actions []Action
}

// An Action is a request that was carried out, and how often it was repeated straight after.
type Action struct {
	Request
	Again int `json:",omitempty"`
}

// A Tally is how a pupil has fared with one exercise.
type Tally struct {
	Solved, Seen, Answered bool
	Tries, Hints           int
	First, Last            string // replies to a question
	FirstRight             bool
}

// A Reply answers a Request.
type Reply struct {
	View  json.RawMessage
	Place *Place // if it has changed
	Fault string // that keeps the lesson from starting
}

// A Message goes from the server to a page. An empty one shows that the connection is alive.
type Message struct {
	Done    int             `json:",omitempty"` // all requests up to this one are done, and on the disk
	View    json.RawMessage `json:",omitempty"`
	Name    string          `json:",omitempty"`
	Secret  string          `json:",omitempty"`
	State   State           `json:",omitempty"`
	Problem string          `json:",omitempty"`
}

// A State is how a page stands with the server.
type State string

// The states.
const (
	Stranger  State = "stranger" // must join
	Working   State = "working"
	Paused    State = "paused"
	Elsewhere State = "elsewhere" // the pupil has opened another page
	Ended     State = "ended"
)
