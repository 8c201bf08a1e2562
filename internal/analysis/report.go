package analysis

import (
	"encoding/json"
	"math/big"
	"strings"

	"life/engine"
)

// A Kind is what a pattern is or what becomes of it.
type Kind string

// The kinds. The first four describe the present pattern.
const (
	Empty      Kind = "empty"
	StillLife  Kind = "still-life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Dies       Kind = "dies"
	Settles    Kind = "settles"
	Grows      Kind = "grows"
	Unknown    Kind = "unknown"
	Gun        Kind = "gun"       // only of a Tally
	Changing   Kind = "unsettled" // only of a Tally
)

// A Report is the result of Analyze. Generations count from the pattern's present.
type Report struct {
	Kind Kind
	// Period is that of the pattern, of what stays behind when it settles, or of its growth.
	Period int64
	// Shift is how far a spaceship, or the source of growth, moves in a period.
	Shift engine.Point
	// From is when the pattern dies, settles or starts to grow steadily.
	From int64
	// Name and Apgcode are those of the present pattern, where it has them.
	Name, Apgcode string
	// Proved is false for Unknown, and for growth that was only observed.
	Proved bool
	// Objects are what the pattern consists of or settles into, or what it adds
	// in each period. They are missing where the world cannot be taken apart.
	Objects []Tally
	// LeastGain and MostGain bound the cells that growth adds in one period.
	LeastGain, MostGain int64
	// Quadratic growth goes with the square of the time. It is only observed, and has no Period or gain.
	Quadratic bool

	// Watched is the number of generations looked at, and Population the last one's.
	Watched    int64
	Population *big.Int

	// For Unknown: the generation at which two objects come close enough to
	// interact, whether growth is heading for something, and whether the engine
	// ran out of memory.
	NextMeeting             int64
	Threatened, OutOfMemory bool

	Details // once Lab.Detail has looked
}

// Stabilises reports whether the pattern dies, repeats or settles. It does so at From.
func (r Report) Stabilises() bool { return r.Kind != Grows && r.Kind != Unknown }

// CirclesBoard reports whether an oscillator is a spaceship that goes round the board.
func (r Report) CirclesBoard() bool {
	return r.Kind == Oscillator && strings.HasPrefix(r.Apgcode, "xq")
}

// MarshalJSON gives the form that analyze --json promises. It always has every key,
// and objects is always a list.
func (r Report) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Kind      Kind     `json:"kind"`
		Period    int64    `json:"period"`
		DX        int64    `json:"dx"`
		DY        int64    `json:"dy"`
		From      int64    `json:"from"`
		Apgcode   string   `json:"apgcode"`
		Name      string   `json:"name"`
		Proved    bool     `json:"proved"`
		Watched   int64    `json:"watched"`
		Rotor     *big.Int `json:"rotor"`
		Stator    *big.Int `json:"stator"`
		Heat      float64  `json:"heat"`
		Strict    bool     `json:"strict"`
		Pseudo    bool     `json:"pseudo"`
		Quadratic bool     `json:"quadratic"`
		Growth    int64    `json:"growth"`
		Objects   []Tally  `json:"objects"`
	}{r.Kind, r.Period, r.Shift.X, r.Shift.Y, r.From, r.Apgcode, r.Name, r.Proved, r.Watched,
		r.Rotor.Population(), r.Stator.Population(), r.Heat, r.Split.Strict(), r.Split.Pseudo(), r.Quadratic, r.LeastGain, append([]Tally{}, r.Objects...)})
}

// A Speed is how far something moves in a period, along its main direction and
// across it, in lowest terms.
type Speed struct{ Along, Across, Period int64 }

// SpeedOf returns the speed of something that moves by shift in a period.
func SpeedOf(shift engine.Point, period int64) Speed {
	along, across := max(abs(shift.X), abs(shift.Y)), min(abs(shift.X), abs(shift.Y))
	divisor := gcd(gcd(along, across), period)
	return Speed{along / divisor, across / divisor, period / divisor}
}
