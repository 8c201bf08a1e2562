package player

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"life/engine"
	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/world"
	"life/shell"
)

// resume counts as solved or seen what was so in an earlier sitting.
func (p *Player) resume() {
	for _, answer := range p.Work.Answers {
		if answer.Status == handin.Seen {
			p.seen = append(p.seen, answer.Name)
		}
		if answer.Status == handin.Solved && slices.ContainsFunc(p.file.Exercises, func(e *lesson.Exercise) bool { return e.Name == answer.Name }) {
			p.solved[answer.Name] = true
		}
	}
}

// Setup returns what tells this variant of an exercise from others: a digest of its cells, and one of what it asks,
// which is the same in every language.
func (a *Attempt) Setup() string {
	asked := sha256.New()
	for _, c := range a.Conditions {
		fmt.Fprintln(asked, strings.Fields(lesson.WithoutWording(c.Text)))
	}
	return fmt.Sprintf("%s-%x", handin.Digest(a.Start.Cells), asked.Sum(nil)[:3])
}

// restore brings back an earlier sitting's work on the exercise that has just begun, and returns a sentence on that.
func (p *Player) restore(ctx context.Context) (said string) {
	a := p.attempt
	answer := p.Work.Answer(a.Name)
	if _, met := p.drafts[a.Name]; met || answer.Latest() == nil && answer.Reply == "" {
		return ""
	}
	if answer.Setup != a.Setup() {
		delete(p.solved, a.Name)
		answer.Status = handin.Open
	}
	// A drawing is still of use if the sheet has been mended, but not on other cells.
	if !strings.HasPrefix(answer.Setup, handin.Digest(a.Start.Cells)) {
		return ""
	}
	a.Solved = answer.Status == handin.Solved
	a.Done = a.Solved || answer.Status == handin.Answered
	switch {
	case !a.IsTask() && a.Solved:
		return p.Language.Text("work.reply_right", "reply", text.Quote(answer.Reply))
	case !a.IsTask():
		return p.Language.Text("work.reply_back", "reply", text.Quote(answer.Reply))
	case answer.Latest() == nil:
		return ""
	}
	if err := p.Take(ctx, answer.Latest()); err != nil {
		return p.Language.Text("work.not_back", "error", err)
	}
	if a.Solved {
		return p.Language.Text("work.solved_back")
	}
	return p.Language.Text("work.back")
}

// Take makes a drawing the world of the task in hand, with as much of its rule, edges and board as the task allows.
func (p *Player) Take(ctx context.Context, d *handin.Drawing) error {
	start := p.attempt.Start
	cells, err := d.Cells(ctx, p.World.Engine.Memory)
	if err != nil {
		return err
	}
	wanted := d.Space
	if wanted.Board.Empty() {
		wanted.Board = start.Space.Board
	}
	if d.Generation < 0 || d.Generation > engine.Limit {
		return engine.ErrRange
	}
	space := p.attempt.Allowed(start.Space, wanted)
	var next *world.State
	if d.Generation == start.Generation && space == start.Space {
		next, err = start.Edited(cells) // so that reset still returns to the setup
	} else {
		next, err = start.Loaded(cells, d.Generation, space, world.About{})
	}
	if err == nil {
		p.World.Commit(next)
	}
	return err
}

// note adds to the Work on the exercise in hand, and has it kept.
func (p *Player) note(answer handin.Answer) {
	a := p.attempt
	answer.Name, answer.Question, answer.Setup = a.Name, !a.IsTask(), a.Setup()
	if slices.Contains(p.seen, a.Name) {
		answer.Status = handin.Seen
	}
	answer = p.Work.Answer(a.Name).Then(answer)
	p.Work.Put(answer)
	if p.Keep != nil {
		p.Keep(answer)
	}
}

// noteCheck notes what has just been checked.
func (p *Player) noteCheck(ctx context.Context, passed bool) {
	a := p.attempt
	drawing, err := handin.Draw(ctx, a.Judged)
	switch {
	case p.Unattended, !passed && a.Of == a.kept:
	case err == nil && passed:
		p.note(handin.Answer{Status: handin.Solved, Drawing: drawing})
	case err == nil:
		p.note(handin.Answer{Status: handin.Open, Drawing: drawing})
	case passed:
		p.tell(Line, p.Language.Text("work.too_large"))
	}
	a.kept = a.Of
}

// KeepWork notes what has been drawn for the task in hand, if that has changed. The
// player calls it after every edit, and whoever reads the Work calls it first.
func (p *Player) KeepWork(ctx context.Context) {
	a := p.Attempt()
	if a == nil || !a.IsTask() || p.Unattended || p.Guessing() || p.Now() == a.kept {
		return
	}
	// Telling which generation is the answer may take a check, and nobody asked for one.
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer stop()
	a.kept = p.Now()
	judged, err := p.Judged(ctx)
	if err != nil {
		return
	}
	if drawing, err := handin.Draw(ctx, judged); err == nil {
		p.note(handin.Answer{Status: handin.Open, Drawing: drawing})
	}
}

// keepAfter returns what to call when a command has run. Steps are noted with the next
// edit or check, and a block's commands at its end, so that neither waits for the disk.
func (p *Player) keepAfter(c *shell.Call) (done func()) {
	traits := trait.Of(c)
	isBlock := traits.Statements != nil || traits.Sources != ""
	if isBlock {
		p.running++
	}
	return func() {
		if isBlock {
			p.running--
		}
		if traits.Changes != trait.Nothing && traits.Changes != trait.Generation {
			p.edited()
		}
	}
}

// edited keeps a change, whether a command, a click or a key has made it.
func (p *Player) edited() {
	if p.running == 0 {
		p.KeepWork(context.Background())
	}
}

// takeReply keeps a reply that this copy of the sheet cannot check.
func (p *Player) takeReply(reply string) {
	p.note(handin.Answer{Status: handin.Answered, Reply: reply})
	p.attempt.Done = true
	p.tell(Line, p.Language.Text("work.reply_noted"))
	p.stopAsking()
}

// showsAnswers reports whether turning the page at a question first gives its answer. In
// homework it does not: a key that is pressed to go on must not cost the points.
func (p *Player) showsAnswers() bool { return p.Keep == nil || p.file.Number > 0 }

// Solve puts the solution of the task in hand on the board, for a key, and returns its commands on one line.
func (p *Player) Solve(ctx context.Context) (string, error) {
	steps, err := p.runSolution(ctx)
	return strings.Join(steps, "; "), err
}
