package explain

import (
	"fmt"
	"io"
	"slices"

	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
)

// Difference says how a state differs from its second world.
func Difference(l words.Language, s *world.State) []string {
	return []string{
		l.Text("compare.is", "change", text.Printable(s.Second.Change)),
		l.Text("compare.differ_at", "generation", s.Generation, "count", s.Differences().Population()),
	}
}

// Paired are the Readings of two worlds that are compared, and of the number of cells that differ.
type Paired struct{ First, Second, Differing Readings }

// Add takes a reading of a state that has a second world.
func (p *Paired) Add(s *world.State) {
	p.First = append(p.First, Reading{s.Generation, s.Cells.Population()})
	p.Second = append(p.Second, Reading{s.Generation, s.Second.Cells.Population()})
	p.Differing = append(p.Differing, Reading{s.Generation, s.Differences().Population()})
}

// WriteCSV has two more columns than that of Readings.
func (p Paired) WriteCSV(w io.Writer) error {
	lines := []byte("generation,population,second,differ\n")
	for i, r := range p.First {
		lines = fmt.Appendf(lines, "%d,%v,%v,%v\n", r.Generation, r.Population, p.Second[i].Population, p.Differing[i].Population)
	}
	_, err := w.Write(lines)
	return err
}

// Chart draws both populations, with a key.
func (p Paired) Chart(v *render.Viewer, columns, rows int) []string {
	return v.ChartOfTwo(p.First.values(), p.Second.values(), p.First[0].Generation, p.First[len(p.First)-1].Generation, columns, rows)
}

// Describe gives the populations at the end, and how far the worlds have come apart.
func (p Paired) Describe(l words.Language) []string {
	last := len(p.First) - 1
	sentences := []string{l.Text("compare.ends", "generation", p.First[last].Generation, "first", p.First[last].Population, "second", p.Second[last].Population)}
	differs := func(r Reading) bool { return r.Population.Sign() > 0 }
	switch first := slices.IndexFunc(p.Differing, differs); {
	case first < 0:
		return append(sentences, l.Text("compare.never_differ"))
	case first > 0:
		sentences = append(sentences, l.Text("compare.part", "generation", p.Differing[first].Generation))
	}
	return append(sentences, l.Text("compare.differ_at", "generation", p.Differing[last].Generation, "count", p.Differing[last].Population))
}
