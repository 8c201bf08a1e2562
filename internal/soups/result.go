package soups

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"io"
	"math"
	"slices"
	"strconv"

	"life/internal/analysis"
)

// A Soup is what became of one. Its Lifespan is the generation at which it has
// settled, and its Population that generation's.
type Soup struct {
	Settled              bool
	Lifespan, Population int

	counts []count
}

type count struct{ kind, n int32 } // kind indexes Result.kinds

// An Object is one kind of object, with its count in all the soups.
type Object struct {
	analysis.Tally
	// First is the number of the first soup that left one.
	First int `json:"first_soup"`
}

// A Result is what became of a Run.
type Result struct {
	Run
	Soups     []Soup
	Unsettled int
	// Exploded, if it is not 0, is the number of soups whose explosion has ended the run.
	Exploded int

	kinds  []Object // in the order in which they turned up
	byName map[kindName]int32
}

type kindName struct {
	name, apgcode string
	period        int64
}

func nameOf(t analysis.Tally) kindName { return kindName{t.Name, t.Apgcode, t.Period} }

func newResult(r Run) *Result { return &Result{Run: r, byName: map[kindName]int32{}} }

func (r *Result) add(f fate) {
	if !f.Settled {
		r.Unsettled++
	}
	for _, t := range f.objects {
		kind, known := r.byName[nameOf(*t)]
		if !known {
			kind = int32(len(r.kinds))
			r.byName[nameOf(*t)], r.kinds = kind, append(r.kinds, Object{*t, len(r.Soups) + 1})
			r.kinds[kind].Count = 0
		}
		r.kinds[kind].Count += t.Count
		if i := slices.IndexFunc(f.counts, func(c count) bool { return c.kind == kind }); i >= 0 {
			f.counts[i].n += int32(t.Count)
		} else {
			f.counts = append(f.counts, count{kind, int32(t.Count)})
		}
	}
	r.Soups = append(r.Soups, f.Soup)
}

// Objects returns the kinds, the commonest first.
func (r *Result) Objects() []Object {
	objects := append([]Object{}, r.kinds...)
	slices.SortFunc(objects, func(a, b Object) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Label(), b.Label()), cmp.Compare(a.Period, b.Period))
	})
	return objects
}

// Rarest returns the kind with the lowest count. Among several it prefers one
// with no name, then the longer period, and then the longer apgcode.
func (r *Result) Rarest() (rarest Object, ok bool) {
	if len(r.kinds) == 0 {
		return rarest, false
	}
	return slices.MinFunc(r.Objects(), func(a, b Object) int {
		return cmp.Or(cmp.Compare(a.Count, b.Count), cmp.Compare(min(len(a.Name), 1), min(len(b.Name), 1)),
			cmp.Compare(b.Period, a.Period), cmp.Compare(len(b.Apgcode), len(a.Apgcode)))
	}), true
}

// A Summary describes the soups that have settled. It is zero if none has.
type Summary struct {
	MeanLifespan   float64 `json:"mean_lifespan"`
	MeanPopulation float64 `json:"mean_population"`
	Died           int     `json:"died"`
	Longest        int     `json:"longest_lifespan"`
	LongestSoup    int     `json:"longest_soup"`
}

// Summary rounds the means to one decimal.
func (r *Result) Summary() (s Summary) {
	var lifespans, populations int64
	for i, soup := range r.Soups {
		if !soup.Settled {
			continue
		}
		lifespans, populations = lifespans+int64(soup.Lifespan), populations+int64(soup.Population)
		if soup.Population == 0 {
			s.Died++
		}
		if soup.Lifespan > s.Longest || s.LongestSoup == 0 {
			s.Longest, s.LongestSoup = soup.Lifespan, i+1
		}
	}
	mean := func(sum int64) float64 {
		return math.Round(float64(10*sum)/float64(max(len(r.Soups)-r.Unsettled, 1))) / 10
	}
	s.MeanLifespan, s.MeanPopulation = mean(lifespans), mean(populations)
	return s
}

// MarshalJSON gives the form that soups --json promises.
func (r *Result) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Soups     int      `json:"soups"`
		Unsettled int      `json:"unsettled"`
		Objects   []Object `json:"objects"`
		Summary
		Exploded bool    `json:"exploded"`
		Rule     string  `json:"rule"`
		Size     int     `json:"size"`
		Density  float64 `json:"density"`
		Seed     string  `json:"seed"`
	}{len(r.Soups), r.Unsettled, r.Objects(), r.Summary(), r.Exploded > 0, r.Rule.String(), r.Size, r.Percent, r.Seed})
}

// WriteCSV writes a row for each soup, with a column for each of the commonest
// objects. One that has not settled has only its number.
func (r *Result) WriteCSV(w io.Writer) error {
	const mostColumns = 50
	row := []string{"soup", "lifespan", "population", "other"}
	other, objects := len(row)-1, r.Objects()
	columnOf := slices.Repeat([]int{other}, len(objects))
	for _, o := range objects[:min(len(objects), mostColumns)] {
		columnOf[r.byName[nameOf(o.Tally)]] = len(row)
		row = append(row, o.Label())
	}
	out, numbers := csv.NewWriter(w), make([]int, len(row))
	_ = out.Write(row) // Error reports it
	for i, soup := range r.Soups {
		clear(numbers)
		numbers[0], numbers[1], numbers[2] = i+1, soup.Lifespan, soup.Population
		for _, c := range soup.counts {
			numbers[columnOf[c.kind]] += int(c.n)
		}
		for j, n := range numbers {
			row[j] = ""
			if soup.Settled || j == 0 {
				row[j] = strconv.Itoa(n)
			}
		}
		_ = out.Write(row)
	}
	out.Flush()
	return out.Error()
}
