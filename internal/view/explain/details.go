package explain

import (
	"math"
	"strconv"

	"life/internal/analysis"
	"life/internal/words"
)

// Details returns the further paragraph of analyze on a still life or an oscillator, if there is one.
func Details(l words.Language, r analysis.Report) []string {
	var said words.Sentence
	switch {
	case r.Kind == analysis.Oscillator:
		said = words.Of("details.oscillator", "count", r.Rotor.Population(), "stator", words.Of("amount.cells", "count", r.Stator.Population()),
			"heat", words.Decimal(strconv.FormatFloat(math.Round(10*r.Heat)/10, 'f', -1, 64)))
	case r.Split.Strict():
		said = words.Of("details.strict")
	case r.Split.Pseudo():
		said = words.Of("details.pseudo", "groups", r.Split.Groups)
	case r.Split.Apart:
		said = words.Of("details.apart", "groups", r.Split.Groups)
	}
	return sayAll(l, said)
}
