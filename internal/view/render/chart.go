package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/guptarohit/asciigraph"
)

// Chart draws a line through values that belong to evenly spaced generations
// from first to last. There are at least two.
func Chart(values []float64, first, last int64, columns, rows int) []string {
	return chart([][]float64{values}, first, last, columns, rows)
}

// ChartOfTwo is Chart for two worlds that are compared. Where their lines meet, the first is seen.
func (v *Viewer) ChartOfTwo(values, second []float64, first, last int64, columns, rows int) []string {
	const star = "*"
	lines := chart([][]float64{second, values}, first, last, columns, rows-1, asciigraph.SeriesChars(asciigraph.CreateCharSet(star), asciigraph.DefaultCharSet))
	lines = append(lines, "── "+v.Language.Text("compare.first")+"   "+star+star+" "+v.Language.Text("compare.second_line"))
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, star, v.Palette.Paint(secondLine, star))
	}
	return lines
}

func chart(series [][]float64, first, last int64, columns, rows int, options ...asciigraph.Option) []string {
	values := slices.Concat(series...)
	label := func(value float64) string {
		if value >= 1e12 {
			return strconv.FormatFloat(value, 'e', 2, 64)
		}
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	generation := func(offset float64) string { return strconv.FormatInt(first+int64(math.Round(offset)), 10) }
	least, most := slices.Min(values), slices.Max(values)
	// The last generation's number sticks out by half its length.
	tickWidth := len(generation(float64(last - first)))
	width := max(columns-max(len(label(most)), len(label(least)))-4-tickWidth/2, 8)
	points := make([][]float64, len(series))
	for i := range series {
		points[i] = resample(series[i], width)
	}
	drawn := asciigraph.PlotMany(points, append(options,
		asciigraph.Height(int(max(min(most-least, float64(rows-3), 15), 1))),
		asciigraph.LowerBound(least), asciigraph.UpperBound(most),
		asciigraph.YAxisValueFormatter(label),
		asciigraph.XAxisRange(0, float64(last-first)),
		asciigraph.XAxisTickCount(1+intervals(last-first, len(points[0])/(tickWidth+3))),
		asciigraph.XAxisValueFormatter(generation))...)
	return strings.Split(drawn, "\n")
}

// intervals returns into how many parts an axis is divided, if possible so that
// the ticks fall on the roundest numbers.
func intervals(span int64, most int) int {
	most = max(min(most, 10), 1)
	for _, round := range []int64{1000, 100, 10, 5, 1} {
		for n := int64(most); n >= int64(min(most, 3)); n-- {
			if span%(n*round) == 0 {
				return int(n)
			}
		}
	}
	return int(min(span, int64(most), 4))
}

// resample returns at most width points. A few values become steps. Of many,
// each point takes the one furthest from the point before, so that peaks and
// oscillations are not averaged away.
func resample(values []float64, width int) []float64 {
	last := len(values) - 1
	if last < width {
		stretch := min((width-1)/last, 8)
		points := make([]float64, last*stretch+1)
		for i := range points {
			points[i] = values[(i+(stretch+1)/2-1)/stretch]
		}
		return points
	}
	points := []float64{values[0]}
	for i := 1; i < width; i++ {
		before, furthest := points[i-1], values[i*last/(width-1)]
		for _, value := range values[(i-1)*last/(width-1)+1 : i*last/(width-1)] {
			if math.Abs(value-before) > math.Abs(furthest-before) {
				furthest = value
			}
		}
		points = append(points, furthest)
	}
	return points
}
