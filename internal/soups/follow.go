package soups

import (
	"context"
	"math"
	"slices"

	"life/engine"
	"life/internal/analysis"
	"life/internal/blocks"
	"life/internal/plane"
)

// A soup has exploded once it has gained this many cells, or taken this many
// visits to tiles. Neither depends on the clock.
const (
	maxGain   = 20_000
	maxVisits = 5_000_000
)

// A follower follows one soup after another until it has settled, in the sense
// of package analysis: it consists of cycles that never come into contact.
type follower struct {
	lab     analysis.Lab
	names   *names
	plane   *plane.Plane
	cycles  map[string]*cycle // by shape
	history plane.History
	// populations has one for the start of each round.
	populations []int
	bodies      []body

	cells []point
	rows  blocks.Block
	key   []byte
}

func newFollower(lab analysis.Lab, names *names) *follower {
	return &follower{lab: lab, names: names, plane: plane.New(lab.Space.Rule), cycles: map[string]*cycle{}}
}

// A fate is what became of one soup.
type fate struct {
	Soup
	exploded bool
	objects  []analysis.Tally // the same kind may come more than once
}

func (f *follower) follow(ctx context.Context, soup engine.Grid) (fate, error) {
	p := f.plane
	p.Load(soup)
	f.history.Clear()
	f.populations = f.populations[:0]
	// A proof is tried once the population is steady, and now and then for the sake of longer periods.
	nextSave, nextProof, dueProof := 0, 0, 2048
	for most := p.Population + maxGain; p.Generation <= analysis.DefaultLimit; p.Step(plane.Round) {
		if p.Population > most || p.Visits > maxVisits {
			return fate{exploded: true}, nil
		}
		f.populations = append(f.populations, p.Population)
		if p.Generation >= nextSave {
			f.history.Save(p)
			nextSave += max(16*plane.Round, p.Generation/8)
			if err := ctx.Err(); err != nil {
				return fate{}, err
			}
		}
		if p.Generation < dueProof && (p.Generation < nextProof || !f.steady(3, 2)) {
			continue
		}
		isDue := p.Generation >= dueProof
		if isDue {
			dueProof += p.Generation / 4
		}
		if !f.findBodies() {
			if isDue && f.periodic() {
				return f.analyze(ctx, soup)
			}
			nextProof = p.Generation + plane.Round
			continue
		}
		lastContact := f.lastContact()
		if lastContact < 0 {
			return f.conclude(ctx, p.Generation+lastContact)
		}
		nextProof = p.Generation + lastContact
	}
	return fate{}, nil
}

// steady reports whether the last few populations are those of a period before. Both count rounds.
func (f *follower) steady(period, few int) bool {
	from := len(f.populations) - few
	return from >= period && slices.Equal(f.populations[from:], f.populations[from-period:][:few])
}

// periodic reports whether the population has repeated itself for a good part of the soup's life.
func (f *follower) periodic() bool {
	for period := 1; period <= len(f.populations)/8; period++ {
		if f.steady(period, len(f.populations)/4) {
			return true
		}
	}
	return false
}

// analyze takes the slow way, for the rare soup that leaves something large or of a long period.
func (f *follower) analyze(ctx context.Context, soup engine.Grid) (fate, error) {
	report, err := f.lab.Analyze(ctx, soup, 0)
	if err != nil || !report.Stabilises() {
		return fate{}, err
	}
	ash, err := f.lab.After(ctx, soup, report.From)
	if err != nil {
		return fate{}, err
	}
	objects, err := f.lab.Census(ctx, ash)
	return fate{Soup: Soup{Settled: true, Lifespan: int(report.From), Population: int(ash.Population().Int64())}, objects: objects}, err
}

// bodyOf returns cells as a body, if they repeat when left alone.
func (f *follower) bodyOf(cells []point) (b body, ok bool) {
	s, corner, fits := shapeOf(cells, &f.rows)
	if !fits {
		return b, false
	}
	f.key = s.appendKey(f.key[:0])
	c := f.cycles[string(f.key)]
	if c == nil {
		if c = findCycle(f.plane.Stepper, s); c == nil {
			return b, false
		}
		f.cycles[string(f.key)] = c
	}
	return body{c, corner}, true
}

// findBodies splits the present into bodies, of which those with the same velocity are never in contact.
func (f *follower) findBodies() bool {
	f.bodies = f.bodies[:0]
	for cells := range f.plane.Clusters(&f.cells) {
		b, ok := f.bodyOf(cells)
		for i := 0; ok && i < len(f.bodies); i++ {
			other := f.bodies[i]
			if b.velocity != other.velocity {
				continue
			}
			if _, ever := near(b, other); ever && touch(b, other) {
				for _, cell := range other.phases[0].cells {
					cells = append(cells, cell.Add(other.corner))
				}
				b, ok = f.bodyOf(cells)
				f.bodies, i = slices.Delete(f.bodies, i, i+1), -1
			}
		}
		if !ok {
			return false
		}
		f.bodies = append(f.bodies, b)
	}
	return true
}

// lastContact returns the last time, from now, at which any two bodies may be in contact.
func (f *follower) lastContact() int {
	latest := -float64(analysis.DefaultLimit + 1)
	for _, ship := range f.bodies {
		if ship.shift == (point{}) {
			continue
		}
		for _, other := range f.bodies {
			if last, ever := near(ship, other); ever && ship.velocity != other.velocity {
				latest = max(latest, last)
			}
		}
	}
	return int(math.Floor(min(latest, analysis.DefaultLimit)))
}

// conclude finds the first generation from which the plane is just the bodies, by
// running them backwards. After lastContact, once it is so it stays so.
func (f *follower) conclude(ctx context.Context, lastContact int) (fate, error) {
	p, now := f.plane, f.plane.Generation
	from := now
	for from > 0 && f.populations[from/plane.Round] == f.population(from-now) {
		from -= plane.Round
	}
	f.history.Restore(p, from)
	result := fate{Soup: Soup{Settled: true, Lifespan: from}, objects: make([]analysis.Tally, 0, len(f.bodies)+8)}
	for ; p.Generation < now; p.Step(1) {
		if !f.matches(p.Generation - now) {
			result.Lifespan = p.Generation + 1
		} else if p.Generation > lastContact {
			break
		}
	}
	result.Population = f.population(result.Lifespan - now)
	for _, b := range f.bodies {
		phase, _ := b.at(result.Lifespan - now)
		if phase.objects == nil {
			s, _, _ := shapeOf(phase.cells, &f.rows) // every phase fits
			var err error
			if phase.objects, err = f.names.of(ctx, s); err != nil {
				return fate{}, err
			}
		}
		result.objects = append(result.objects, phase.objects...)
	}
	return result, nil
}

// population is that of the bodies at a time.
func (f *follower) population(t int) (count int) {
	for _, b := range f.bodies {
		phase, _ := b.at(t)
		count += len(phase.cells)
	}
	return count
}

// matches reports whether the plane is the bodies as they are at a time.
func (f *follower) matches(t int) bool {
	if f.plane.Population != f.population(t) {
		return false
	}
	for _, b := range f.bodies {
		phase, shift := b.at(t)
		for _, cell := range phase.cells {
			if !f.plane.Alive(cell.Add(shift)) {
				return false
			}
		}
	}
	return true
}
