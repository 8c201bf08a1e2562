package library_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"life/engine"
	"life/internal/library"
)

// A claim is a phrase that summaries use, with the check of what it says.
type claim struct {
	phrase string
	check  func(s *specimen, words []string)
}

var claims = []claim{
	{`^In (\w+)\.`, checkRule},
	{`^(\d+) cells`, func(s *specimen, w []string) { s.want("population", population(s.cells), number(w[0])) }},
	{`Period (\d+)\.`, func(s *specimen, w []string) { s.wantRepeat(s.cells, number(w[0]), "") }},
	{`Period (\d+), speed ([^.:]+)`, func(s *specimen, w []string) { s.wantRepeat(s.cells, number(w[0]), w[1]) }},
	{`Soon has period (\d+), speed ([^.]+)`, func(s *specimen, w []string) { s.wantRepeat(s.at(200), number(w[0]), w[1]) }},
	{`Every cell dies`, func(s *specimen, _ []string) { s.want("survivors", population(common(s.cells, s.at(1))), 0) }},
	{`Dies at generation (\d+)`, checkDeath},
	{`Becomes a (\S+) at generation (\d+)`, checkBecomes},
	{`Settles at generation (\d+)(?: with (\d+) cells)?`, checkLifespan},
	{`from only (\w+)`, func(s *specimen, w []string) { s.want("population", population(s.cells), number(w[0])) }},
	{`Fires (a|two) gliders? every (\d+) generations`, checkGun},
	{`Eats a glider`, checkEater},
	{`Turns a glider through a right angle`, checkReflector},
	{`comes out (unless one|if both|if at least one) go`, checkGate},
	{`Speed (c/\d+ \w+)`, checkFront},
	{`Gains (\d+) cells every (\d+) generations`, func(s *specimen, w []string) { s.wantGain(number(w[0]), number(w[1])) }},
	{`(linear|quadratic) growth`, checkGrowth},
	{`Makes (\w+) copies of itself in (\d+) generations`, checkCopies},
}

func TestEveryClaimHolds(t *testing.T) {
	entries := library.BuiltIn()
	if len(entries) < 80 {
		t.Errorf("only %d patterns", len(entries))
	}
	for _, entry := range entries {
		t.Run(entry.Name, func(t *testing.T) {
			s := load(t, entry.Name)
			if entry.Kind == "still life" || entry.Kind == "eater" {
				s.wantRepeat(s.cells, 1, "")
			}
			checked := false
			for _, c := range claims {
				if words := regexp.MustCompile(c.phrase).FindStringSubmatch(entry.Summary); words != nil {
					c.check(s, words[1:])
					checked = true
				}
			}
			if !checked {
				t.Errorf("%q claims nothing that is checked", entry.Summary)
			}
			if isLife := s.space.Rule == engine.Conway(); isLife == (entry.Kind == "other rule") {
				t.Errorf("a %s has rule %v", entry.Kind, s.space.Rule)
			}
		})
	}
}

func number(word string) int64 {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return n
	}
	return int64(slices.Index(strings.Fields("no a two three four five six seven eight nine ten eleven twelve thirteen"), word))
}

func checkRule(s *specimen, words []string) {
	if rule, err := engine.ParseRule(words[0]); err != nil || rule != s.space.Rule {
		s.Errorf("the rule is %v, not %s", s.space.Rule, words[0])
	}
}

func checkDeath(s *specimen, words []string) {
	if last := s.at(number(words[0]) - 1); last.Empty() || !s.advance(last, 1).Empty() {
		s.Error("it dies at another time")
	}
}

func checkBecomes(s *specimen, words []string) {
	const longestPeriod = 15
	result := load(s.T, words[0])
	is := func(g engine.Grid) bool {
		for phase := range int64(longestPeriod) {
			if slices.ContainsFunc(orientations(result.at(phase)), normal(g).Equal) {
				return true
			}
		}
		return false
	}
	if at := number(words[1]); !is(s.at(at)) || is(s.at(at-1)) {
		s.Errorf("it does not first become a %s then", words[0])
	}
}

// checkLifespan takes a pattern as settled once it is nothing but the ash that
// it will always have and spaceships that leave it alone.
func checkLifespan(s *specimen, words []string) {
	const later = 1000
	settled := func(g engine.Grid) bool {
		future := s.advance(g, later)
		ash := common(future, s.advance(future, later))
		ships := g.Minus(ash)
		return population(g) == population(future) && ash.Minus(g).Empty() && s.advance(ships, later).Equal(future.Minus(ash))
	}
	before := s.at(number(words[0]) - 1)
	final := s.advance(before, 1)
	if settled(before) || !settled(final) {
		s.Errorf("settled a generation earlier: %v; then: %v", settled(before), settled(final))
	}
	if words[1] != "" {
		s.want("final population", population(final), number(words[1]))
	}
}

func checkGun(s *specimen, words []string) {
	gliders, period := number(words[0]), number(words[1])
	s.wantGain(5*gliders, period)
	body, g := s.cells.Bounds(), s.at(2*period)
	first := g.Clip(body)
	for generation := int64(1); generation <= period; generation++ {
		g = s.advance(g, 1)
		if g.Clip(body).Equal(first) != (generation == period) {
			s.Errorf("the gun's period is not %d: see generation %d", period, generation)
		}
	}
}

// checkEater sends a glider along every path that comes near.
func checkEater(s *specimen, _ []string) {
	glider := load(s.T, "glider").cells
	for _, eater := range orientations(s.cells) {
		for lane := int64(-15); lane <= 15; lane++ {
			if s.advance(eater.Union(moved(glider, lane-20, -20)), 200).Equal(eater) {
				return
			}
		}
	}
	s.Error("no glider is eaten")
}

func checkReflector(s *specimen, _ []string) {
	const later = 300
	reflector := common(s.at(later), s.at(2*later))
	heading := func(g engine.Grid) engine.Point {
		glider := g.Minus(reflector)
		s.want("population beside the reflector", population(glider), 5)
		s.wantRepeat(glider, 4, "c/4 diagonal")
		return s.advance(glider, 4).Bounds().Min.Sub(glider.Bounds().Min)
	}
	in, out := heading(s.cells), heading(s.at(later))
	s.want("dot product of the headings", in.X*out.X+in.Y*out.Y, 0)
}

// checkFront looks for a corner or a side at which the pattern repeats as it advances.
func checkFront(s *specimen, words []string) {
	const interval, depth = 10080, 6 // a multiple of every puffer's period
	before := s.at(1000)
	after := s.advance(before, interval)
	for _, heading := range []engine.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		for _, slowness := range []int64{2, 12} {
			shift := engine.Point{X: heading.X * interval / slowness, Y: heading.Y * interval / slowness}
			// The front is what lies beyond the bounds when they are drawn back a little.
			front := before.Minus(before.Clip(before.Bounds().Translate(engine.Point{X: -depth * heading.X, Y: -depth * heading.Y})))
			if speed(shift, interval) == words[0] && moved(front, shift.X, shift.Y).Minus(after).Empty() {
				return
			}
		}
	}
	s.Errorf("no front moves at %s", words[0])
}

// checkGrowth compares the gains over two spans, the second twice as long as the first.
func checkGrowth(s *specimen, words []string) {
	const start = 1 << 13
	first := s.at(start)
	second := s.advance(first, start)
	third := s.advance(second, 2*start)
	ratio := float64(population(third)-population(second)) / float64(population(second)-population(first))
	if want := map[string]float64{"linear": 2, "quadratic": 4}[words[0]]; !(ratio > 0.8*want && ratio < 1.2*want) {
		s.Errorf("the gains have the ratio %.2f, not %v", ratio, want)
	}
}

func checkCopies(s *specimen, words []string) {
	g, copies := s.at(number(words[1])), int64(0)
	area := g.Bounds()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if duplicate := moved(s.cells, x, y); duplicate.Minus(g).Empty() {
				g, copies = g.Minus(duplicate), copies+1
			}
		}
	}
	s.want("number of copies", copies, number(words[0]))
	s.want("population beside them", population(g), 0)
}
