package explain

import (
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"

	"life/internal/view/render"
)

// A Reading is the population at one generation.
type Reading struct {
	Generation int64
	Population *big.Int
}

func (r Reading) String() string {
	return fmt.Sprintf("%v at generation %d", r.Population, r.Generation)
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
func (rs Readings) Describe() []string {
	byPopulation := func(a, b Reading) int { return a.Population.Cmp(b.Population) }
	least, most := slices.MinFunc(rs, byPopulation), slices.MaxFunc(rs, byPopulation)
	when, theMost := "throughout", "The most"
	if rs[1].Generation-rs[0].Generation > 1 {
		when, theMost = "in every generation taken", "Of those taken, the most"
	}
	if byPopulation(least, most) == 0 {
		return []string{fmt.Sprintf("The population is %v %s.", least.Population, when)}
	}
	return []string{
		fmt.Sprintf("The population goes from %v to %v.", rs[0], rs[len(rs)-1]),
		fmt.Sprintf("%s is %v, and the least %v.", theMost, most, least),
	}
}
