package analysis

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/system/text"
)

// A Fate says what becomes of one cell in the next generation, and why.
type Fate struct {
	Cell engine.Point
	// Around is the cell and its eight neighbours, as the edges make them.
	Around engine.Neighbourhood
	// Neighbours is the number of live neighbours that the rule counts.
	Neighbours int
	// Alive and Next are the cell's state now and a generation later.
	Alive, Next bool

	space engine.Space
}

// Explain returns the fate of the cell at p.
func Explain(g engine.Grid, s engine.Space, p engine.Point) Fate {
	f := Fate{Cell: p, space: s}
	if f.offBoard() {
		return f
	}
	f.Around = around(g, s, p)
	f.Neighbours = count(f.Around & s.Rule.Neighbours())
	f.Alive = f.Around&engine.Centre != 0
	f.Next = s.Rule.Next(f.Around) && !f.onBorder()
	return f
}

// Neighbour returns the cell that is the given bit of the neighbourhood of p.
// On a torus it may lie at the opposite side, and on a tiny one be p itself.
func Neighbour(s engine.Space, p engine.Point, bit int) engine.Point {
	p = p.Add(engine.Point{X: int64(bit%3 - 1), Y: int64(bit/3 - 1)})
	if s.Edges == engine.Wrap {
		return wrap(p, s.Board)
	}
	return p
}

func around(g engine.Grid, s engine.Space, p engine.Point) (n engine.Neighbourhood) {
	for bit := range 9 {
		if g.Alive(Neighbour(s, p, bit)) {
			n |= 1 << bit
		}
	}
	return n
}

func count(n engine.Neighbourhood) int { return bits.OnesCount16(uint16(n)) }

func (f Fate) offBoard() bool {
	return f.space.Edges != engine.Open && !f.space.Board.Contains(f.Cell)
}

func (f Fate) atEdge() bool {
	return f.space.Edges != engine.Open && !f.space.Board.Grow(-1).Contains(f.Cell)
}

func (f Fate) onBorder() bool { return f.space.Edges == engine.Border && f.atEdge() }

// phrase returns the fate in a few words that follow the cell's name: "is born",
// "survives", "stays dead", "dies of loneliness", "dies of overcrowding", or
// another cause of death where the rule or the edges have one.
func (f Fate) phrase() string {
	switch {
	case f.Alive && f.Next:
		return "survives"
	case f.Next:
		return "is born"
	case !f.Alive:
		return "stays dead"
	case f.onBorder():
		return "dies on the border"
	}
	switch living, _ := f.counts(); {
	case living == 0:
		return "dies after its one generation"
	case f.Neighbours < bits.TrailingZeros16(living):
		return "dies of loneliness"
	case f.Neighbours >= bits.Len16(living):
		return "dies of overcrowding"
	case living>>f.Neighbours&1 != 0:
		return "dies of the way its neighbours lie"
	}
	return "dies of having " + text.Count(f.Neighbours, "neighbour")
}

// String returns the cell and its phrase: "2,1 dies of overcrowding".
func (f Fate) String() string { return f.Cell.String() + " " + f.phrase() }

// Sentence explains the fate in full: the count, the outcome, the part of the
// rule that decides, and what the edges have to do with it.
func (f Fate) Sentence() string {
	state := "dead"
	if f.Alive {
		state = "alive"
	}
	switch {
	case f.offBoard():
		return fmt.Sprintf("%v lies outside the board, where no cell lives.", f.Cell)
	case f.onBorder():
		return fmt.Sprintf("%v is %s and %s: with border edges, the board's outermost ring is dead in every new generation, whatever its neighbours.",
			f.Cell, state, f.phrase())
	}
	neighbours := text.Count(f.Neighbours, "live neighbour")
	if f.Neighbours == 0 {
		neighbours = "no live neighbours"
	}
	return fmt.Sprintf("%v is %s and has %s, so it %s: %s.%s%s", f.Cell, state, neighbours, f.phrase(), f.law(), f.ruleNote(), f.edgeNote())
}

// counts returns, one bit each, the numbers of neighbours with which a cell in
// this state can be alive next, and those with which it can be dead next. With
// a number that is in both, the shape decides.
func (f Fate) counts() (living, fatal uint16) {
	rule := f.space.Rule
	for n := range engine.Neighbourhood(512) {
		switch bit := uint16(1) << count(n&rule.Neighbours()); {
		case (n^f.Around)&engine.Centre != 0:
		case rule.Next(n):
			living |= bit
		default:
			fatal |= bit
		}
	}
	return living, fatal
}

// law states the half of the rule that applies to the cell.
func (f Fate) law() string {
	rule := f.space.Rule.String()
	birth, survival, _ := strings.Cut(strings.TrimRight(rule, "VH"), "/")
	subject, verb, part := "dead cell", "is born", birth
	if f.Alive {
		subject, verb, part = "live cell", "survives", survival
	}
	source := fmt.Sprintf("(the %s of %s)", part, rule)
	living, fatal := f.counts()
	switch {
	case living == 0:
		return fmt.Sprintf("no %s %s under %s", subject, verb, rule)
	case (living&fatal)>>f.Neighbours&1 != 0:
		listed := "is not"
		if f.Next {
			listed = "is"
		}
		return fmt.Sprintf("they lie in the shape %s, which %s one with which a %s %s %s", f.shape(), listed, subject, verb, source)
	case !f.Next:
		verb += " only"
	}
	return fmt.Sprintf("a %s %s with %s %s", subject, verb, spellCounts(living, fatal), source)
}

func spellCounts(living, fatal uint16) string {
	var numbers []string
	for n := range 9 {
		switch {
		case (living&fatal)>>n&1 != 0:
			numbers = append(numbers, "certain shapes of "+strconv.Itoa(n))
		case living>>n&1 != 0:
			numbers = append(numbers, strconv.Itoa(n))
		}
	}
	if len(numbers) == 1 && living&fatal == 0 {
		numbers[0] = "exactly " + numbers[0]
	}
	return text.List(numbers, "or")
}

// SpaceInWords states a rule and its edges for someone who is to apply them by hand.
func SpaceInWords(s engine.Space) string {
	survival, birth := "No live cell survives.", "No cell is born."
	if living, fatal := (Fate{space: s, Around: engine.Centre}).counts(); living != 0 {
		survival = "A live cell survives only if it has " + spellCounts(living, fatal) + " live neighbours."
	}
	if living, fatal := (Fate{space: s}).counts(); living != 0 {
		birth = "A dead cell is born if it has " + spellCounts(living, fatal) + " live neighbours."
	}
	words := strings.ReplaceAll(survival+" "+birth, "exactly 1 live neighbours", "exactly 1 live neighbour")
	if s.Rule != engine.Conway() {
		words += " This is the rule " + s.Rule.String() + "."
	}
	return words + Fate{space: s}.ruleNote() + map[engine.Edges]string{
		engine.Border: " The board's outermost ring is dead in every new generation.",
		engine.Dead:   " Everything outside the board is dead.",
		engine.Wrap:   " The board wraps round: cells at opposite edges are neighbours.",
	}[s.Edges]
}

// shape returns the name that rule strings give to the cell's neighbours, such as "2a".
func (f Fate) shape() string {
	number := strconv.Itoa(f.Neighbours)
	for _, letter := range "ceaiknjqrytwz" {
		name := number + string(letter)
		if rule, err := engine.ParseRule("B" + name + "/S"); err == nil && rule.Next(f.Around&^engine.Centre) {
			return name
		}
	}
	return number
}

func (f Fate) ruleNote() string {
	switch count(f.space.Rule.Neighbours()) {
	case 4:
		return " This rule counts only the four neighbours that share a side with the cell."
	case 6:
		return " This rule counts six neighbours, without the top right and the bottom left."
	}
	return ""
}

func (f Fate) edgeNote() string {
	switch board := f.space.Board; {
	case !f.atEdge():
		return ""
	case f.space.Edges == engine.Dead:
		return " The places beyond the edge of the board count as dead."
	case min(board.Width(), board.Height()) < 3:
		return " The board wraps round and is so small that one cell can be a neighbour from several sides; it counts each time."
	}
	return " The board wraps round, so cells at the opposite edge are neighbours too."
}
