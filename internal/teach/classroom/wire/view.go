package wire

// A View is all that a page shows, already in words.
type View struct {
	Title       string
	Page, Pages int
	Counter     string
	Slide       []Block
	Conditions  []Condition
	Output      []Block
	Boards      []Board // two in a comparison
	Frame       Rect
	Status      []string
	Key         []KeyEntry

	Prompt  string   // of the command line
	Asks    bool     // a question waits for its answer
	Solved  bool     // the exercise in hand
	Can     []string // the buttons that would do something
	Primary string   // the one to press next
	Playing bool
	Again   int // milliseconds after which to send a Tick, or 0

	Completed *Completion `json:",omitempty"`
	File      string      `json:",omitempty"` // to download
}

// A Block is a paragraph, or what a command has printed. Its Kind is a class of the style sheet.
type Block struct {
	Kind  string
	Spans []Span
}

// A Span is text with the classes that style it.
type Span struct {
	Text  string
	Class string `json:",omitempty"`
	Runs  bool   `json:",omitempty"` // it is a command, which a tap types
}

// A Condition is one of a task's. Its State is open, holds or missed, and Said says that in words.
type Condition struct{ Text, State, Said, Advice string }

// A Board is the squares of one world that are in view.
type Board struct {
	X, Y          float64
	Columns, Rows int
	Side          float64 // how many cells wide a square is
	// Inks has a character for each square: its ink's number counted from "A" if it is alive, and from "a" if not.
	Inks    string
	Numbers map[int]string `json:",omitempty"` // on squares, by their index
	Labels  []Label        `json:",omitempty"`
	Title   string         `json:",omitempty"`
}

// A Label names an area of the board.
type Label struct {
	Rect
	Text string
}

// A KeyEntry says what an ink means.
type KeyEntry struct {
	Ink  int
	Text string
}

// A Completion is what Tab makes of the text From.
type Completion struct {
	From, To string
	Choices  []string
}
