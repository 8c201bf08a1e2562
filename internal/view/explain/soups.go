package explain

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"life/internal/soups"
	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/words"
)

// SoupsHeadline says what was run, and what the soups come to on average.
func SoupsHeadline(l words.Language, r *soups.Result) string {
	said := []words.Sentence{words.Of("soups.run", "count", len(r.Soups), "size", r.Size, "percent", words.Decimal(fmt.Sprint(r.Percent)), "rule", r.Rule)}
	if s := r.Summary(); s.LongestSoup > 0 {
		said = append(said, words.Of("soups.mean", "lifespan", decimal(s.MeanLifespan), "population", decimal(s.MeanPopulation)))
		if s.Died > 0 {
			said = append(said, words.Of("soups.died", "count", s.Died))
		}
	}
	switch {
	case r.Exploded > 0:
		said = append(said, words.Of("soups.explodes", "count", r.Exploded))
	case r.Unsettled > 0:
		said = append(said, words.Of("soups.unsettled", "count", r.Unsettled))
	}
	return strings.Join(sayAll(l, said...), " ")
}

func decimal(n float64) any { return words.Decimal(strconv.FormatFloat(n, 'f', 1, 64)) }

// SoupsCharts charts the objects and the lifespans, side by side if there is room. Each has a heading and at most so many bars.
func SoupsCharts(l words.Language, r *soups.Result, columns, mostBars int, ascii bool, palette *render.Palette) []string {
	if len(r.Soups) == r.Unsettled {
		return nil
	}
	const gap, leastBar = 4, 8
	objects, lifespans := objectBars(l, r.Objects(), mostBars), lifespanBars(l, r, mostBars)
	objects.palette, objects.ink, lifespans.palette, lifespans.ink = palette, render.Good, palette, render.Outline
	spare := columns - 1 - gap - objects.width() - lifespans.width()
	if spare < 2*leastBar {
		return slices.Concat(objects.draw(columns-1-objects.width(), ascii), []string{""}, lifespans.draw(columns-1-lifespans.width(), ascii))
	}
	left, right := objects.draw(spare/2, ascii), lifespans.draw(spare/2, ascii)
	lines := append(left, make([]string, max(len(right)-len(left), 0))...)
	for i, line := range right {
		lines[i] = text.Pad(lines[i], objects.width()+spare/2+gap) + line
	}
	return lines
}

// A barChart has a label and a value for each bar.
type barChart struct {
	heading string
	labels  []string
	values  []int64
	palette *render.Palette
	ink     render.Ink
}

func objectBars(l words.Language, objects []soups.Object, most int) barChart {
	if len(objects) == 0 {
		return barChart{heading: l.Text("soups.no_objects")}
	}
	chart, all := barChart{heading: l.Text("soups.objects")}, int64(0)
	var names []string
	for i, o := range objects {
		all += o.Count
		switch {
		case i >= most:
			names[most-1] = l.Text("soups.others", "count", len(objects)-most+1)
			chart.values[most-1] += o.Count
		case o.Name == "":
			names, chart.values = append(names, o.Apgcode), append(chart.values, o.Count)
		default:
			names, chart.values = append(names, l.Say(name(o.Tally))), append(chart.values, o.Count)
		}
	}
	digits, letters := len(fmt.Sprint(slices.Max(chart.values))), widest(names)
	for i, n := range chart.values {
		share := 100 * float64(n) / float64(all)
		chart.labels = append(chart.labels, fmt.Sprintf("%s %*d %4.1f%%", text.Pad(names[i], letters), digits, n, share))
	}
	return chart
}

// lifespanBars has classes of equal width, and a last one for the few that live much longer.
func lifespanBars(l words.Language, r *soups.Result, most int) barChart {
	var lifespans []int
	for _, soup := range r.Soups {
		if soup.Settled {
			lifespans = append(lifespans, soup.Lifespan)
		}
	}
	slices.Sort(lifespans)
	width := roundUp(lifespans[len(lifespans)*9/10]/most + 1)
	chart := barChart{heading: l.Text("soups.lifespans"), values: make([]int64, min(most, lifespans[len(lifespans)-1]/width+1))}
	for _, lifespan := range lifespans {
		chart.values[min(lifespan/width, most-1)]++
	}
	names := make([]string, len(chart.values))
	for i := range names {
		switch {
		case i == most-1:
			names[i] = fmt.Sprint(i*width, "+")
		case width == 1:
			names[i] = fmt.Sprint(i)
		default:
			names[i] = fmt.Sprint(i*width, "-", (i+1)*width-1)
		}
	}
	digits := len(fmt.Sprint(slices.Max(chart.values)))
	for i, n := range chart.values {
		chart.labels = append(chart.labels, fmt.Sprintf("%-*s %*d", widest(names), names[i], digits, n))
	}
	return chart
}

// roundUp returns the first of 1, 2, 5, 10, 20, 50 and so on that is at least n.
func roundUp(n int) int {
	for ten := 1; ; ten *= 10 {
		for _, round := range []int{ten, 2 * ten, 5 * ten} {
			if round >= n {
				return round
			}
		}
	}
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, text.Width(line))
	}
	return width
}

// width is that of all but the bars.
func (c barChart) width() int { return widest(c.labels) + 1 }

// draw makes the longest bar about as long as given.
func (c barChart) draw(longest int, ascii bool) []string {
	const least, most = 4, 30
	lines, scale := []string{c.heading}, float64(min(max(longest, least), most))
	for i, n := range c.values {
		length := scale * float64(n) / float64(slices.Max(c.values))
		bar := strings.Repeat("#", int(math.Round(length)))
		if !ascii { // whole and half blocks are in every console's font
			halves := int(math.Round(2 * length))
			bar = strings.Repeat("█", halves/2) + strings.Repeat("▌", halves%2)
		}
		if bar != "" {
			bar = c.palette.Paint(c.ink, bar)
		}
		lines = append(lines, strings.TrimRight(c.labels[i]+" "+bar, " "))
	}
	return lines
}

// A Notable is a soup that is worth a look, and the reason.
type Notable struct {
	Number int
	Why    words.Sentence
}

// NotableSoups returns those with the rarest object and the longest life, and the first that did not settle.
func NotableSoups(r *soups.Result) (notable []Notable) {
	if o, ok := r.Rarest(); ok {
		notable = append(notable, Notable{o.First, words.Of("soups.rarest", "name", o.Label(), "kind", kind(o.Tally), "count", o.Count)})
	}
	if s := r.Summary(); s.LongestSoup > 0 {
		notable = append(notable, Notable{s.LongestSoup, words.Of("soups.longest", "count", s.Longest)})
	}
	if i := slices.IndexFunc(r.Soups, func(s soups.Soup) bool { return !s.Settled }); i >= 0 {
		notable = append(notable, Notable{i + 1, words.Of("soups.first_unsettled")})
	}
	return notable
}
