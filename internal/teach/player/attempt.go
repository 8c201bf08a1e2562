package player

import (
	"context"
	"path/filepath"
	"strings"

	"life/engine"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/variables"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

// An Attempt is an exercise that somebody is working on.
type Attempt struct {
	*lesson.Exercise
	Start   *world.State
	Verdict // of the last check
	// Done is set once a check has passed, or a reply was right. Solved is set too, unless the solution was seen first.
	Done, Solved bool

	checked   bool          // the Verdict was asked for
	hints     int           // how many have been given
	variables variables.Set // as the setup left them
	kept      *world.State  // the present when the work was last noted
}

// A draft is a task's world as the learner left it, and the setup that it was made from.
type draft struct{ start, left *world.State }

// Attempt returns the exercise in hand, or nil. A nil Player has none.
func (p *Player) Attempt() *Attempt {
	if p == nil {
		return nil
	}
	return p.attempt
}

// begin sets up the exercise of a call of task or ask, in a world of its own, and puts it to the learner.
func (p *Player) begin(c *shell.Call) error {
	e, err := lesson.ReadExercise(p.Shell, c)
	if err != nil {
		return err
	}
	p.Push(p.Now())
	start, err := p.setUp(c.Context, e)
	if err == nil {
		e, err = p.fill(e)
	}
	if err != nil || p.visit == unseen {
		p.Pop()
		return err
	}
	shown, values := p.Shown(), p.Variables
	p.Restart(start)
	p.attempt, p.answered, p.waits = &Attempt{Exercise: e, Start: start, variables: values}, true, Answer
	if e.IsTask() {
		p.waits = Work
	}
	restored := p.restore(c.Context)
	p.Edited = p.edited
	if p.Paged {
		p.putOnSlide()
	} else {
		p.tell(Heading, p.FillIn(e.Heading(p.Language)))
		if e.IsTask() || shown != start && !start.Cells.Empty() {
			p.draw()
		}
		p.tell(Aside, p.help(Page{}))
	}
	if restored != "" {
		p.tell(Listing, restored)
	}
	p.attempt.kept = p.Now()
	p.SetShown(p.Now())
	return nil
}

// setUp makes an exercise's start. A task's has no past, so that undo and back cannot look behind it.
func (p *Player) setUp(ctx context.Context, e *lesson.Exercise) (*world.State, error) {
	if err := p.run(ctx, e.Setup); err != nil || !e.IsTask() {
		return p.Now(), err
	}
	space := p.Now().Space
	start, _, err := p.Now().Choose(func(chosen *engine.Space) { *chosen = space })
	if err != nil {
		return nil, err
	}
	return start.Loaded(start.Cells, start.Generation, space, world.About{})
}

// run runs statements up to the first error, even where the shell would keep going.
func (p *Player) run(ctx context.Context, statements []shell.Statement) error {
	for i := range statements {
		if err := p.Shell.Run(ctx, &statements[i]); err != nil {
			return err
		}
	}
	return nil
}

func (p *Player) putOnSlide() {
	a := p.attempt
	p.add(Item{Kind: Heading, Text: p.FillIn(a.Heading(p.Language))})
	if a.IsTask() {
		p.picture, p.drawn = nil, true
		// The work on a task comes back, unless a random setup has made a new one.
		if d, ok := p.drafts[a.Name]; ok && d.left != d.start && d.start.Space == a.Start.Space && d.start.Cells.Equal(a.Start.Cells) {
			p.World.Commit(d.left)
		}
	}
	if _, met := p.drafts[a.Name]; p.visit == rewound || met && p.solved[a.Name] && p.visit != replayed {
		p.await()
	}
}

// finishAttempt brings back the script's world, if an exercise has set it aside.
func (p *Player) finishAttempt() {
	if a := p.attempt; a != nil {
		p.KeepWork(context.Background())
		p.drafts[a.Name], p.attempt, p.Edited = draft{a.Start, p.Now()}, nil, nil
		p.Pop()
	}
}

// Around runs a command, whoever gave it, within the bounds of the task in hand. A nil Player sets none.
func (p *Player) Around(c *shell.Call, run func(*shell.Call) error) error {
	a := p.Attempt()
	if a != nil && !a.Solved && trait.Of(c).Solves && !a.AllowsSolver(p.Shell) {
		return shell.Failf("%w", words.Of("find.refused"))
	}
	if a == nil || !a.IsTask() {
		return run(c)
	}
	// A student may well hand in all that they typed.
	if part := trait.Of(c).Part; p.Unattended && (a.isSavedBy(c) || part == trait.Check || part == trait.Hint) {
		return nil
	}
	defer p.keepAfter(c)()
	before, cancel := p.Now(), p.World.Tentatively()
	err := run(c)
	if refusal := p.keepToTask(c, a, before, cancel); refusal != nil {
		return refusal
	}
	if err == nil && a.isSavedBy(c) {
		if saved, err := p.Checking()(c.Context); err == nil && !lesson.Passed(saved.Results) {
			c.Warnf("%s", p.Language.Text("task.saved_wrong"))
		}
	}
	return err
}

// isSavedBy reports whether a call saves the world to a file that is named after the exercise.
func (a *Attempt) isSavedBy(c *shell.Call) bool {
	traits := trait.Of(c)
	if traits.Changes != trait.ResetPoint {
		return false
	}
	name := filepath.Base(shell.Arg[string](c, traits.Writes))
	return strings.EqualFold(strings.TrimSuffix(name, filepath.Ext(name)), a.Name)
}

// keepToTask takes back a change of rule, edges or board that the task does not
// allow. It looks at the result of each command, so no route is missed.
func (p *Player) keepToTask(c *shell.Call, a *Attempt, before *world.State, cancel func()) error {
	now := p.Now()
	allowed := a.Allowed(a.Start.Space, now.Space)
	if now == before || allowed == now.Space {
		return nil
	}
	cancel()
	if trait.Of(c).Changes.IsSetting() {
		return shell.Failf("%w", keepsTo(a.Start.Space))
	}
	if allowed.Rule != now.Space.Rule || allowed.Edges != now.Space.Edges {
		c.Notef("%s", p.Language.Say(onlyCells(allowed)))
	}
	next, err := before.Loaded(Fitted(now.Cells, allowed), now.Generation, allowed, now.About)
	if err == nil {
		p.World.Commit(next)
	}
	return err
}

func keepsTo(space engine.Space) words.Sentence {
	if space.Edges == engine.Open {
		return words.Of("task.keeps_open", "rule", space.Rule)
	}
	return words.Of("task.keeps_board", "rule", space.Rule, "edges", space.Edges, "width", space.Board.Width(), "height", space.Board.Height())
}

func onlyCells(space engine.Space) words.Sentence {
	if space.Edges == engine.Open {
		return words.Of("task.only_cells_open", "rule", space.Rule)
	}
	return words.Of("task.only_cells_board", "rule", space.Rule, "edges", space.Edges, "width", space.Board.Width(), "height", space.Board.Height())
}

// Fitted moves cells to the middle of a bounded board if they lie off it and can fit.
func Fitted(cells engine.Grid, space engine.Space) engine.Grid {
	bounds, board := cells.Bounds(), space.Board
	if space.Area().Covers(bounds) || bounds.Width() > board.Width() || bounds.Height() > board.Height() {
		return cells
	}
	spare := engine.Point{X: int64(board.Width()-bounds.Width()) / 2, Y: int64(board.Height()-bounds.Height()) / 2}
	// By way of 0,0, as the whole distance may not fit an int64. Both places lie within range.
	moved, _ := cells.Normalize()
	moved, _ = moved.Translate(board.Min.Add(spare))
	return moved
}
