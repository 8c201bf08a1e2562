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
	ID      int
	Do      Verb
	Text    string
	Cells   [][2]int64
	Alive   bool
	Page    int
	Window  *Rect // the cells that the page has room for, or nil for the picture's own frame
	Columns int   // for what commands print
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
