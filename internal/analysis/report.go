package analysis

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/system/text"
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

	// Watched is the number of generations looked at, and Population the last one's.
	Watched    int64
	Population *big.Int

	// For Unknown: the generation at which two objects come close enough to
	// interact, whether growth is heading for something, and whether the engine
	// ran out of memory.
	NextMeeting             int64
	Threatened, OutOfMemory bool
}

// Stabilises reports whether the pattern dies, repeats or settles. It does so at From.
func (r Report) Stabilises() bool { return r.Kind != Grows && r.Kind != Unknown }

// MarshalJSON gives the form that analyze --json promises. It always has every key,
// and objects is always a list.
func (r Report) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Kind    Kind    `json:"kind"`
		Period  int64   `json:"period"`
		DX      int64   `json:"dx"`
		DY      int64   `json:"dy"`
		From    int64   `json:"from"`
		Apgcode string  `json:"apgcode"`
		Name    string  `json:"name"`
		Proved  bool    `json:"proved"`
		Watched int64   `json:"watched"`
		Growth  int64   `json:"growth"`
		Objects []Tally `json:"objects"`
	}{r.Kind, r.Period, r.Shift.X, r.Shift.Y, r.From, r.Apgcode, r.Name, r.Proved, r.Watched, r.LeastGain, append([]Tally{}, r.Objects...)})
}

// Summary says what the pattern is or does, in words that follow "it". The
// pattern is at generation now.
func (r Report) Summary(now int64) string {
	switch r.Kind {
	case Empty:
		return "is empty"
	case StillLife:
		return "is a still life"
	case Oscillator:
		return fmt.Sprintf("is an oscillator of period %d", r.Period)
	case Spaceship:
		return fmt.Sprintf("is a spaceship of period %d, at %s", r.Period, speedInWords(r.Shift, r.Period))
	case Dies:
		return "dies " + r.when(now)
	case Settles:
		if r.From == 0 {
			return "has settled"
		}
		return "settles " + r.when(now)
	case Grows:
		if r.Proved {
			return "grows for ever, by " + r.rate()
		}
		return "grows by " + r.rate()
	}
	return "was not seen to die, repeat or settle in " + text.Count(r.Watched, "generation")
}

func (r Report) when(now int64) string {
	if now == 0 {
		return fmt.Sprintf("at generation %d", r.From)
	}
	return fmt.Sprintf("at generation %d (%d from now)", now+r.From, r.From)
}

func (r Report) rate() string {
	cells := text.Count(r.MostGain, "cell")
	if r.LeastGain != r.MostGain {
		cells = fmt.Sprintf("%d to %s", r.LeastGain, cells)
	}
	return cells + " " + every(r.Period)
}

func every(period int64) string {
	if period == 1 {
		return "every generation"
	}
	return fmt.Sprintf("every %d generations", period)
}

// Describe returns the report as paragraphs, for a pattern at generation now.
func (r Report) Describe(now int64) []string {
	if r.Kind == Unknown {
		return r.describeUnknown(now)
	}
	subject := "This pattern"
	if r.Kind == Empty {
		subject = "The world"
	}
	lines := append([]string{subject + " " + r.Summary(now) + "."}, r.details(now)...)
	return append(lines, r.identity()...)
}

func (r Report) details(now int64) (lines []string) {
	var staying, leaving []Tally
	for _, t := range r.Objects {
		if t.Escapes {
			leaving = append(leaving, t)
		} else {
			staying = append(staying, t)
		}
	}
	switch r.Kind {
	case Settles:
		repeats := fmt.Sprintf("has period %d", r.Period)
		if r.Period == 1 {
			repeats = "is still"
		}
		if len(staying) > 0 {
			lines = append(lines, fmt.Sprintf("What stays %s: %s.", repeats, ListTallies(staying)))
		} else if len(leaving) == 0 {
			lines = append(lines, fmt.Sprintf("From then on it %s.", repeats))
		}
		if len(leaving) > 0 {
			lines = append(lines, fmt.Sprintf("What flies away, never to hit anything: %s.", ListTallies(leaving)))
		}
		return lines
	case Grows:
		return r.describeGrowth(now)
	case Oscillator:
		if strings.HasPrefix(r.Apgcode, "xq") {
			lines = append(lines, "That is how long this spaceship takes to go round the board and be back where it is.")
		}
	case Spaceship:
		lines = append(lines, fmt.Sprintf("It moves %s %s.", Direction(r.Shift), every(r.Period)))
	}
	if len(r.Objects) > 1 || len(r.Objects) == 1 && (r.Objects[0].Count > 1 || r.Objects[0].Apgcode != r.Apgcode) {
		lines = append(lines, fmt.Sprintf("It consists of %s.", ListTallies(r.Objects)))
	}
	return lines
}

func (r Report) describeGrowth(now int64) []string {
	if !r.Proved {
		return []string{fmt.Sprintf("That is observed, not proved: it held from generation %d to %d, where the search ended.", now+r.From, now+r.Watched)}
	}
	line := "It stays in place and"
	if r.Shift != (engine.Point{}) {
		line = fmt.Sprintf("It moves %s (%s) and", Direction(r.Shift), speedInWords(r.Shift, r.Period))
	}
	lines := []string{fmt.Sprintf("%s makes %s each time. Nothing will ever get in the way.", line, ListTallies(r.Objects))}
	if r.From > 0 {
		lines = append(lines, fmt.Sprintf("The growth is steady from generation %d.", now+r.From))
	}
	return lines
}

func (r Report) describeUnknown(now int64) []string {
	lines := []string{fmt.Sprintf("Its fate is unknown: this pattern %s. The population is then %v.", r.Summary(now), r.Population)}
	switch {
	case r.OutOfMemory:
		return append(lines, "To look further takes more memory than is allowed.")
	case r.NextMeeting > 0:
		lines = append(lines, fmt.Sprintf("Two of its objects come close enough to collide at generation %d.", now+r.NextMeeting))
	case r.Threatened:
		lines = append(lines, "It is growing steadily, but parts of it are on course to meet.")
	}
	if further := max(10*r.Watched, 2*r.NextMeeting); further <= MaxLimit {
		lines = append(lines, fmt.Sprintf("To look further: analyze --limit %d", further))
	}
	return append(lines, r.identity()...)
}

func (r Report) identity() []string {
	switch {
	case r.Name != "" && r.Apgcode != "":
		return []string{fmt.Sprintf("Its name is %s, and its apgcode %s.", r.Name, r.Apgcode)}
	case r.Name != "" && r.Kind != Grows:
		return []string{fmt.Sprintf("Its present shape is called %s.", r.Name)}
	case r.Name != "":
		return []string{fmt.Sprintf("Its name is %s.", r.Name)}
	case r.Apgcode != "":
		return []string{fmt.Sprintf("Its apgcode is %s.", r.Apgcode)}
	}
	return nil
}

// speedInWords returns a speed as a fraction of c, one cell a generation: "c/4 diagonal".
func speedInWords(shift engine.Point, period int64) string {
	long, short := max(abs(shift.X), abs(shift.Y)), min(abs(shift.X), abs(shift.Y))
	divisor := gcd(gcd(long, short), period)
	long, short, period = long/divisor, short/divisor, period/divisor
	speed := "c"
	if period > 1 {
		speed += "/" + strconv.FormatInt(period, 10)
	}
	if short != 0 && short != long {
		return fmt.Sprintf("(%d,%d)%s oblique", long, short, speed)
	}
	if long > 1 {
		speed = strconv.FormatInt(long, 10) + speed
	}
	if short == 0 {
		return speed + " orthogonal"
	}
	return speed + " diagonal"
}

// Direction returns a shift in words: "1 right and 2 up".
func Direction(shift engine.Point) string {
	var parts []string
	add := func(distance int64, back, forth string) {
		if distance < 0 {
			parts = append(parts, fmt.Sprintf("%d %s", -distance, back))
		} else if distance > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", distance, forth))
		}
	}
	add(shift.X, "left", "right")
	add(shift.Y, "up", "down")
	return text.List(parts, "and")
}
