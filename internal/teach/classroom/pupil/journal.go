package pupil

import (
	"context"
	"reflect"
	"slices"
	"time"

	"life/internal/teach/classroom/wire"
)

// A journal is written with every action, and a whole class may do theirs again at once, so it stays small and quick.
const (
	largestJournal = 32 << 10 // bytes, roughly
	slowestJournal = 3 * time.Second
)

type journal struct {
	wire.Journal
	size   int
	took   time.Duration
	broken bool // by an action that would not come out the same again
	page   int  // at the last action
}

func journalFrom(place wire.Place) journal {
	place.Journal = nil
	return journal{Journal: wire.Journal{From: place}, page: place.Page}
}

// noted carries out an action, and adds it to the journal.
func (p *Pupil) noted(ctx context.Context, r wire.Request) error {
	j, before, began := &p.journal, p.host.Now(), time.Now()
	err := p.act(ctx, r)
	stopped := ctx.Err() != nil
	if stopped && p.host.Now() == before {
		return err
	}
	j.took += time.Since(began)
	j.broken = p.host.TookChance() || j.broken || stopped
	r.ID, r.Screen = 0, wire.Screen{}
	if last := len(j.Actions) - 1; last >= 0 && reflect.DeepEqual(j.Actions[last].Request, r) {
		j.Actions[last].Again++
	} else {
		j.Actions, j.size = append(j.Actions, wire.Action{Request: r}), j.size+30+len(r.Text)+10*len(r.Cells)
	}
	return err
}

// withJournal returns a place with the actions that have led to it. A journal that is full starts again from there.
func (p *Pupil) withJournal(place wire.Place) wire.Place {
	j := &p.journal
	full := max(float64(j.size)/largestJournal, float64(j.took)/float64(slowestJournal))
	if j.broken || full > 1 || full > 0.5 && place.Page != j.page { // on a new page there is least to lose
		*j = journalFrom(place)
	}
	if j.page = place.Page; len(j.Actions) > 0 {
		place.Journal = &wire.Journal{From: j.From, Actions: slices.Clone(j.Actions)}
	}
	return place
}

// replayed does a place's actions again, and reports whether they have led to it. On a sheet that has been changed they may not.
func (p *Pupil) replayed(ctx context.Context, place wire.Place) bool {
	ctx, release := during(ctx, TimeLimit/2)
	defer release()
	kept := place.Journal
	if kept == nil || p.resume(ctx, kept.From) != nil {
		return false
	}
	for _, action := range kept.Actions {
		for n := 0; n <= action.Again && ctx.Err() == nil; n++ {
			p.report(ctx, p.noted(ctx, action.Request))
		}
	}
	// Playing on may be what has ended the last process.
	p.playing, place.Journal = 0, nil
	return ctx.Err() == nil && reflect.DeepEqual(p.place(ctx), place)
}
