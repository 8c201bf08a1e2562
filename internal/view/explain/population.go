package explain

import (
	"io"
	"math/big"
	"slices"
	"strconv"

	"life/internal/view/render"
	"life/internal/words"
)

// A Reading is the population at one generation.
type Reading struct {
	Generation int64
	Population *big.Int
}

func (r Reading) said() words.Sentence {
	return words.Of("population.reading", "population", r.Population, "generation", r.Generation)
}

// Readings are at least two, evenly spaced and in order.
type Readings []Reading

// WriteCSV writes only ASCII, so a spreadsheet needs no byte-order mark, which
// other programs trip over.
func (rs Readings) WriteCSV(w io.Writer) error {
	lines := []byte("generation,population\n")
	for _, r := range rs {
		lines = append(strconv.AppendInt(lines, r.Generation, 10), ',')
		lines = append(r.Population.Append(lines, 10), '\n')
	}
	_, err := w.Write(lines)
	return err
}

// Chart draws the readings in the given part of the screen.
func (rs Readings) Chart(columns, rows int) []string {
	return render.Chart(rs.values(), rs[0].Generation, rs[len(rs)-1].Generation, columns, rows)
}

func (rs Readings) values() []float64 {
	values := make([]float64, len(rs))
	for i, r := range rs {
		values[i], _ = r.Population.Float64()
	}
	return values
}

// Describe names the ends and the extremes. It claims nothing about the
// generations between readings.
func (rs Readings) Describe(l words.Language) []string {
	byPopulation := func(a, b Reading) int { return a.Population.Cmp(b.Population) }
	least, most := slices.MinFunc(rs, byPopulation), slices.MaxFunc(rs, byPopulation)
	sampled := rs[1].Generation-rs[0].Generation > 1
	switch constant := byPopulation(least, most) == 0; {
	case constant && sampled:
		return []string{l.Text("population.constant_taken", "population", least.Population)}
	case constant:
		return []string{l.Text("population.constant", "population", least.Population)}
	}
	extremes := words.Of("population.extremes", "most", most.said(), "least", least.said())
	if sampled {
		extremes = words.Of("population.extremes_taken", "most", most.said(), "least", least.said())
	}
	return sayAll(l, words.Of("population.ends", "first", rs[0].said(), "last", rs[len(rs)-1].said()), extremes)
}
