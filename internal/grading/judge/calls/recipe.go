package calls

import (
	"encoding/json"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/words"
)

// A Caller hands a request to an adapter. What the student's code does wrong is
// in the answer, whose Fault is then set. An error is the machine's.
type Caller func(Request) (Reply, cases.Answer, error)

// A world is where a function plays.
type world int

const (
	onBoard    world = iota
	onPlane          // pairs that keep their places
	normalized       // pairs that are moved to 0,0
	cropped          // rows that are cut to the live cells
	growing          // rows with a margin of any width
)

// A Recipe says how to have a student's code compute generations.
type Recipe struct {
	// Size is the one size of board at which it was found to work, if it needs one.
	Size engine.Point
	// Unvaried is set if that size is not the program's choice: it takes others, but not in a way that was found.
	Unvaried bool

	maker, step        Callable // the maker's ID is empty if no object is needed
	makeWith, callWith []role
	form               form
	columns            bool   // the board is a list of columns, not of rows
	put                string // the place where the board goes, if it is no argument
	given              string // the place that is the argument, if that is the program's own board
	relay              string // the place from which the main loop takes the next board, if the step leaves that to it
	prepare            []aide // before the board is put
	ahead, after       []aide // the rest of a step that comes in parts
	bold, started      bool   // see bold.go, and Request
	scale              int64  // of the sizes that the maker takes, if they are in pixels
	result             string // the place where the next board is
	printed            rune   // stands for a live cell, if the result is printed
	settings           []setting
	numbers            []number
	margin             int64 // by which the sides of the board in put exceed the sizes that the code is told
	world              world
	sizes              []engine.Point // that its code mentions
	ownSizes           bool           // they are those of a board that it has made
}

// An aide is a function that is called beside the step.
type aide struct {
	Callable
	with []role
}

// ring is the margin of a board that has a ring of cells around it. With a margin of 1, the sizes are the last row and column.
const ring = 2

// Name returns the name of the function, with its class if it has one.
func (r *Recipe) Name() string { return r.step.fullName() }

func (c Callable) fullName() string { return strings.TrimPrefix(c.Class+"."+c.Name, ".") }

// OnBoard reports whether the function plays on a board, not on the unbounded plane.
func (r *Recipe) OnBoard() bool { return r.world == onBoard }

// Dense reports whether the function is given the dead cells too.
func (r *Recipe) Dense() bool { return !r.form.pairs() }

// Square reports whether the function takes one number for both sides of the board.
func (r *Recipe) Square() bool {
	return r.has(side) || slices.ContainsFunc(r.settings, func(s setting) bool { return s.role == side })
}

// Sizes returns the sizes of board that the function may be written for.
func (r *Recipe) Sizes() []engine.Point { return r.sizes }

func (r *Recipe) has(wanted role) bool {
	return slices.Contains(r.makeWith, wanted) || slices.Contains(r.callWith, wanted) ||
		slices.ContainsFunc(r.prepare, func(a aide) bool { return slices.Contains(a.with, wanted) })
}

// told reports whether the code is given the size in an argument, a field or a global.
func (r *Recipe) told() bool {
	return r.sized() || slices.ContainsFunc(r.settings, func(s setting) bool { return s.role >= width && s.role < rounds })
}

// sized reports whether the code takes the size of the board as an argument.
func (r *Recipe) sized() bool {
	return r.has(width) || r.has(side) || r.has(heightByWidth) || r.has(widthByHeight)
}

// keepsBoard reports whether the board stays with the student's code from one call to the next.
func (r *Recipe) keepsBoard() bool {
	return !slices.Contains(r.callWith, theBoard) && !strings.HasPrefix(r.result, "return") && r.relay == ""
}

// request returns the request that plays some rounds on a board.
func (r *Recipe) request(cells cases.Cells, size engine.Point, n int) Request {
	if r.columns {
		cells, size = cells.Transposed(), engine.Point{X: size.Y, Y: size.X}
	}
	whole := size
	if r.margin == ring {
		cells, whole = cells.Moved(1, 1), size.Add(engine.Point{X: ring, Y: ring})
	} else {
		size = size.Add(engine.Point{X: -r.margin, Y: -r.margin})
	}
	value := func(role role, name string, scale int64) Value {
		switch role {
		case theBoard:
			return r.form.write(cells, whole)
		case newBoard:
			return r.form.write(nil, whole)
		case width, side:
			return Value{Data: size.X * scale}
		case height:
			return Value{Data: size.Y * scale}
		case heightByWidth:
			return Value{Data: []int64{size.Y * scale, size.X * scale}}
		case widthByHeight:
			return Value{Data: []int64{size.X * scale, size.Y * scale}}
		case rounds:
			return Value{Data: n}
		case window:
			return Value{As: asStandIn}
		case leftOut:
			return Value{As: asDefault}
		case ownBoard:
			return Value{asPlace, r.given}
		case ownValue:
			return Value{asOwn, name}
		case yes, no:
			return Value{Data: role == yes}
		}
		return Value{Data: 1}
	}
	values := func(c Callable, roles []role, scale int64) []Value {
		all := make([]Value, len(roles))
		for i, role := range roles {
			all[i] = value(role, c.Params[i].Name, scale)
		}
		return all
	}
	calls := func(aides []aide) []Call {
		all := make([]Call, len(aides))
		for i, a := range aides {
			all[i] = Call{a.ID, values(a.Callable, a.with, 1)}
		}
		return all
	}
	q := Request{
		Started: r.started, Set: map[string]Value{}, Make: r.maker.ID, MakeWith: values(r.maker, r.makeWith, max(r.scale, 1)),
		Prepare: calls(r.prepare), Put: r.put, Ahead: calls(r.ahead), Call: r.step.ID, CallWith: values(r.step, r.callWith, 1),
		After: calls(r.after), Times: n, Getters: []string{}, Show: r.result,
	}
	if slices.Contains(r.callWith, rounds) {
		q.Times = 1
	}
	if r.put != "" {
		q.Board = r.form.write(cells, whole)
	}
	if getter, ok := strings.CutPrefix(r.result, "getter."); ok {
		q.Getters = []string{getter}
	}
	for _, n := range r.numbers {
		q.Set[n.place] = Value{Data: n.value}
	}
	for _, s := range r.settings {
		q.Set[s.place] = value(s.role, "", 1)
	}
	return q
}

// read reads a place after a request for a board of the given size.
func (r *Recipe) read(raw json.RawMessage, size engine.Point) (board, bool) {
	b, ok := r.form.read(raw)
	if r.form.flat {
		b = b.folded(map[bool]int64{false: size.X, true: size.Y}[r.columns] + r.margin/ring*ring)
	}
	if r.result == printedPlace {
		b, ok = readPrinted(raw, r.printed)
	}
	if r.margin == ring && ok {
		b.cells, b.size = b.cells.Within(engine.Rect{Max: b.size}.Grow(-1)).Moved(-1, -1), b.size.Add(engine.Point{X: -ring, Y: -ring})
	}
	if r.columns {
		b.cells, b.size = b.cells.Transposed(), engine.Point{X: b.size.Y, Y: b.size.X}
	}
	return b, ok
}

// Ask puts a case to the student's code.
func (r *Recipe) Ask(call Caller, c cases.Case) (cases.Answer, error) {
	calls, each := c.Rounds, 1
	if slices.Contains(r.callWith, rounds) || r.keepsBoard() {
		calls, each = 1, c.Rounds
	}
	b := board{cells: c.Cells, size: c.Board.Max}
	for range calls {
		if r.world == cropped || r.world == growing {
			b.cells = b.cells.Normalized()
			b.size = engine.Point{X: max(b.cells.Bounds().Max.X, 1), Y: max(b.cells.Bounds().Max.Y, 1)}
		}
		reply, failure, err := call(r.request(b.cells, b.size, each))
		if err != nil || failure.Fault != cases.Answered {
			return failure, err
		}
		var ok bool
		if b, ok = r.read(reply.Places[r.result], b.size); !ok {
			var value any
			_ = json.Unmarshal(reply.Places[r.result], &value) // nothing is shown as null
			b.flaw = words.Of("judge.answer.none", "function", r.Name(), "value", spell(value))
		} else if r.OnBoard() && r.Dense() && b.size != c.Board.Max && b.flaw.ID == "" {
			b.flaw = words.Of("judge.answer.size", "width", b.size.X, "height", b.size.Y, "wantWidth", c.Board.Max.X, "wantHeight", c.Board.Max.Y)
		}
		if b.flaw.ID != "" {
			return cases.Answer{Fault: cases.Unreadable, Problem: b.flaw}, nil
		}
	}
	return r.answer(b, c, calls > 0), nil
}

// answer puts the cells where the case expects them: on the plane, that is normalized.
func (r *Recipe) answer(b board, c cases.Case, called bool) cases.Answer {
	answer := cases.Answer{Cells: b.cells, Excess: b.repeated}
	if r.world == onBoard || r.world == normalized && called {
		return answer
	}
	answer.Cells = b.cells.Normalized()
	switch {
	case r.world == cropped && called:
		answer.Excess = len(b.cells) > 0 && !b.tight()
	case r.world == onPlane && slices.Equal(answer.Cells, c.Want(engine.Open)):
		answer.Cells = b.cells.Moved(-c.Corner.X, -c.Corner.Y) // so that the right shape in the wrong place is wrong
	}
	return answer
}

func (b board) tight() bool { return b.cells.Bounds() == engine.Rect{Max: b.size} }
