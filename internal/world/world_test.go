package world

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"life/engine"
	"life/internal/reference"
)

type cellSet = map[engine.Point]bool

// A model is a world that simply keeps every generation since the start.
type model []cellSet

func (m model) now() cellSet { return m[len(m)-1] }

func checkState(t *testing.T, what string, got *State, want model) {
	t.Helper()
	cells := engine.NewGrid(slices.Collect(maps.Keys(want.now()))...)
	if got.Generation != int64(len(want)-1) || !got.Cells.Equal(cells) {
		t.Fatalf("after %s: generation %d with %v cells, want generation %d with %d",
			what, got.Generation, got.Cells.Population(), len(want)-1, len(want.now()))
	}
	if got.Previous != nil && !got.Previous.Equal(engine.NewGrid(slices.Collect(maps.Keys(want[len(want)-2]))...)) {
		t.Fatalf("after %s: Previous is not the generation before", what)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTimeTravelAndUndoMatchAModel(t *testing.T) {
	ctx := context.Background()
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		w := New()
		w.TrackBirths = seed%2 == 0
		space := engine.Space{Rule: engine.Conway(), Edges: engine.Edges(seed % 4), Board: engine.Box(-3, -3, 9, 9)}
		w.Amend(must(w.Now().Loaded(engine.Grid{}, 0, space, About{})))
		history, at := []model{{cellSet{}}}, 0
		commit := func(state *State, m model) {
			w.Commit(state)
			history, at = append(history[:at+1], m), at+1
		}
		for range 100 {
			m, now := slices.Clone(history[at]), w.Now()
			action := []string{"edit", "edit", "step", "back", "undo", "redo"}[random.IntN(6)]
			switch {
			case action == "edit":
				cells, added := maps.Clone(m.now()), now.Cells
				for range 6 {
					p := engine.Point{X: random.Int64N(5) - 1, Y: random.Int64N(5) - 1}
					cells[p], added = true, added.Union(engine.NewGrid(p))
				}
				m[len(m)-1] = cells
				if len(cells) > len(history[at].now()) {
					commit(must(now.Edited(added)), m)
				} else {
					w.Commit(must(now.Edited(added))) // and is nothing to undo
				}
			case action == "step":
				n := 1 + random.Int64N(20)
				for range n {
					m = append(m, reference.Step(m.now(), space))
				}
				commit(must(w.Advance(ctx, now, n, nil)), m)
			case action == "back" && now.Generation > 0:
				generation := random.Int64N(now.Generation)
				commit(must(w.Goto(ctx, now, generation, nil)), m[:generation+1])
			case action == "undo" && (w.Undo() == nil) != (at > 0), action == "redo" && (w.Redo() == nil) != (at < len(history)-1):
				t.Fatalf("seed %d: %s at %d of %d", seed, action, at, len(history))
			case action == "undo":
				at = max(at-1, 0)
			case action == "redo":
				at = min(at+1, len(history)-1)
			}
			checkState(t, action, w.Now(), history[at])
		}
	}
}

var blinker = engine.NewGrid(engine.Point{X: 1, Y: 2}, engine.Point{X: 2, Y: 2}, engine.Point{X: 3, Y: 2})

func TestHistoryIsBounded(t *testing.T) {
	w := New()
	for range 2000 {
		w.Commit(must(w.Now().Edited(blinker))) // which three steps have turned
		for range 3 {
			w.Commit(must(w.Advance(context.Background(), w.Now(), 1, nil)))
		}
		edits := 0
		for k := w.Now().past; k != nil; k = k.earlier {
			edits++
		}
		if wanted := min(int(w.Now().Generation/3), 100); edits < wanted || edits > 300 || len(w.undo) > 200 {
			t.Fatalf("%d edits and %d changes are kept at generation %d", edits, len(w.undo), w.Now().Generation)
		}
	}
	for range 2000 {
		w.Commit(must(w.Advance(context.Background(), w.Now(), 1, nil)))
	}
	if len(w.checkpoints.list) > 50 {
		t.Errorf("%d checkpoints are kept", len(w.checkpoints.list))
	}
}

func TestUndoDoesNotForgetASave(t *testing.T) {
	w := New()
	w.Commit(must(w.Now().Edited(blinker)))
	w.MarkSaved("mine.cells")
	if err := w.Undo(); err != nil {
		t.Fatal(err)
	}
	if reset, _ := w.Reset(w.Now()); !reset.Cells.Equal(blinker) {
		t.Error("reset does not give the saved cells")
	}
	if w.File() != "mine.cells" {
		t.Errorf("the file is %q", w.File())
	}
}

func TestASaveChangesNoStateAndIsNotKeptForEver(t *testing.T) {
	w := New()
	w.Commit(must(w.Now().Edited(blinker)))
	w.Commit(must(w.Now().Edited(engine.Grid{})))
	fork := w.Fork(w.Now())
	fork.Commit(must(fork.Now().Edited(blinker)))
	fork.MarkSaved("other.cells")
	if reset, _ := w.Reset(w.Now()); !reset.Cells.Empty() || w.File() != "" {
		t.Error("a save has reached another world through a state that they share")
	}
	for range 3 * undoLevels {
		w.Commit(w.Now().Cleared())
		w.MarkSaved("mine.cells")
	}
	if len(w.saves) > undoLevels+1 {
		t.Errorf("%d saves are kept", len(w.saves))
	}
}

// stuck is a student's program that changes nothing, and later crashes.
type stuck struct{ steps int }

func (s *stuck) Advance(_ context.Context, g engine.Grid, _ engine.Space, n int64) (engine.Grid, int64, error) {
	s.steps++
	if s.steps > 3 {
		return g, 0, errors.New("crashed")
	}
	return g, n, nil
}

func TestAStepperIsComparedWithTheRuleAndNotAskedTwice(t *testing.T) {
	ctx, w := context.Background(), New()
	w.Stepper = &stuck{}
	third := must(w.Advance(ctx, must(w.Now().Edited(blinker)), 3, nil))
	if !third.Cells.Equal(blinker) || third.Truth.Bounds() != engine.Box(2, 1, 1, 3) {
		t.Errorf("got %v, and %v for the truth", third.Cells.Bounds(), third.Truth.Bounds())
	}
	if first := must(w.Goto(ctx, third, 1, nil)); !first.Cells.Equal(blinker) || first.Truth.Equal(blinker) {
		t.Error("generation 1 is not as it was")
	}
	if _, err := w.Advance(ctx, third, 1, nil); err == nil {
		t.Error("the crash is lost")
	}
}
