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
// visits to tiles and ships. Neither depends on the clock.
const (
	maxGain   = 20_000
	maxVisits = 5_000_000
)

// A follower follows one soup after another until it has settled, in the sense
// of package analysis: it consists of cycles that never come into contact.
type follower struct {
	lab   analysis.Lab
	names *names
	plane *shipPlane
	// populations has one for the start of each round.
	populations []int
	bodies      []body
	cells       []point
}

func newFollower(lab analysis.Lab, names *names) *follower {
	return &follower{lab: lab, names: names, plane: newShipPlane(lab.Space.Rule)}
}

// A fate is what became of one soup.
type fate struct {
	Soup
	exploded bool
	objects  []*analysis.Tally // the same kind may come more than once
}

func appendPointers(list []*analysis.Tally, to []analysis.Tally) []*analysis.Tally {
	for i := range to {
		list = append(list, &to[i])
	}
	return list
}

func (f *follower) follow(ctx context.Context, soup engine.Grid) (fate, error) {
	p := f.plane
	p.load(soup)
	f.populations = f.populations[:0]
	// A proof is tried once the population is steady, and now and then for the sake of longer periods.
	nextSave, nextProof, dueProof := 0, 0, 2048
	for most := p.population() + maxGain; p.generation() <= analysis.DefaultLimit; p.step(plane.Round) {
		now, population := p.generation(), p.population()
		if population > most || p.visits() > maxVisits {
			return fate{exploded: true}, nil
		}
		f.populations = append(f.populations, population)
		if now >= nextSave {
			p.save()
			nextSave += max(6*plane.Round, now/16)
			if err := ctx.Err(); err != nil {
				return fate{}, err
			}
		}
		if now < dueProof && (now < nextProof || !f.steady(3, 2)) {
			continue
		}
		isDue := now >= dueProof
		if isDue {
			dueProof += now / 4
		}
		if !f.findBodies() {
			if isDue && f.periodic() {
				return f.analyze(ctx, soup)
			}
			nextProof = now + plane.Round
			continue
		}
		lastContact := f.lastContact()
		if lastContact < now {
			return f.conclude(ctx, lastContact)
		}
		nextProof = lastContact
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
	return fate{Soup: Soup{Settled: true, Lifespan: int(report.From), Population: int(ash.Population().Int64())}, objects: appendPointers(nil, objects)}, err
}

// findBodies splits the present into bodies, of which those with the same velocity are never in contact.
func (f *follower) findBodies() bool {
	now := f.plane.generation()
	f.bodies = append(f.bodies[:0], f.plane.ships...)
	for cells := range f.plane.rest.Clusters(&f.cells) {
		b, ok := f.plane.cycles.bodyOf(cells, now)
		for i := 0; ok && i < len(f.bodies); i++ {
			other := f.bodies[i]
			if farApart(&b, &other) || b.velocity != other.velocity {
				continue
			}
			if _, ever := near(b, other); ever && touch(b, other) {
				cells = other.appendCells(cells, now)
				b, ok = f.plane.cycles.bodyOf(cells, now)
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

// lastContact returns the last generation in which any two bodies may be in contact.
func (f *follower) lastContact() int {
	latest := -1.0
	for _, ship := range f.bodies {
		if !ship.moves() {
			continue
		}
		for _, other := range f.bodies {
			if last, ever := near(ship, other); ever && ship.velocity != other.velocity {
				latest = max(latest, last)
			}
		}
	}
	return int(math.Floor(min(latest, analysis.DefaultLimit+1)))
}

// conclude finds the first generation from which the plane is just the bodies, by
// running them backwards. After lastContact, once it is so it stays so.
func (f *follower) conclude(ctx context.Context, lastContact int) (fate, error) {
	p, now := f.plane, f.plane.generation()
	from := now
	for from > 0 && f.populations[from/plane.Round] == populationOf(f.bodies, from) {
		from -= plane.Round
	}
	p.restore(from)
	result := fate{Soup: Soup{Settled: true, Lifespan: from}, objects: make([]*analysis.Tally, 0, len(f.bodies)+8)}
	for ; p.generation() < now; p.step(1) {
		if !f.matches() {
			result.Lifespan = p.generation() + 1
		} else if p.generation() > lastContact {
			break
		}
	}
	result.Population = populationOf(f.bodies, result.Lifespan)
	for _, b := range f.bodies {
		phase, _ := b.at(result.Lifespan)
		if phase.objects == nil {
			s, _, _ := shapeOf(phase.cells, new(blocks.Block)) // every phase fits
			var err error
			if phase.objects, err = f.names.of(ctx, s); err != nil {
				return fate{}, err
			}
		}
		result.objects = appendPointers(result.objects, phase.objects)
	}
	return result, nil
}

// matches reports whether the plane is just the bodies.
func (f *follower) matches() bool {
	p := f.plane
	return p.population() == populationOf(f.bodies, p.generation()) &&
		!slices.ContainsFunc(f.bodies, func(b body) bool { return !p.holds(b) })
}
