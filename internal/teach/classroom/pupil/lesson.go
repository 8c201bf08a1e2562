package pupil

import (
	"context"
	"slices"

	"life/internal/teach/handin"
	"life/internal/teach/player"
	"life/internal/variables"
	"life/internal/words"
)

// waits returns what the page waits for. Outside a lesson that is any command.
func (p *Pupil) waits() player.Wait {
	if p.player == nil {
		return player.Prompt
	}
	return p.player.Page().Waits
}

func (p *Pupil) animated() bool { return p.waits() == player.Moment || p.waits() == player.Frame }

// Send gives the player an event, and keeps its output for the page.
func (p *Pupil) Send(ctx context.Context, event player.Event) error {
	a := p.player.Attempt()
	counts := a != nil && !a.Done
	page, err := p.player.Send(ctx, event)
	p.output = append(p.output, page.Output...)
	if i := slices.IndexFunc(page.Output, isTip); i >= 0 && a != nil {
		p.tip = tip{a.Name, page.Output[i]}
	}
	if counts && err == nil && (event == player.Check || event == player.Hint) {
		tally := p.tallies[a.Name]
		if event == player.Check {
			tally.Tries++
		} else {
			tally.Hints++
		}
		p.tallies[a.Name] = tally
	}
	return err
}

// A tip is the last hint that was given. It stays in view while the pupil follows it.
type tip struct {
	exercise string
	player.Item
}

func isTip(item player.Item) bool { return item.Kind == player.Tip }

// reply gives a line to a question, and notes it if it was taken for an answer.
func (p *Pupil) reply(ctx context.Context, line string) error {
	a, before := p.player.Attempt(), len(p.output)
	done := a.Done
	err := p.Send(ctx, player.Typed(line))
	said := func(kind player.Kind) bool {
		return slices.ContainsFunc(p.output[before:], func(item player.Item) bool { return item.Kind == kind })
	}
	if !done && (said(player.Wrong) || a.Done) {
		tally := p.tallies[a.Name]
		if tally.First == "" {
			tally.First, tally.FirstRight = line, said(player.Right)
		}
		tally.Tries, tally.Last = tally.Tries+1, line
		p.tallies[a.Name] = tally
	}
	return err
}

// settle plays on until the page waits for the pupil, or unless in a hurry for time to pass.
func (p *Pupil) settle(ctx context.Context, hurry bool) {
	for p.player != nil && ctx.Err() == nil {
		switch waits := p.waits(); {
		case waits == player.End:
			p.summary = p.host.Language.Text("pupil.finished")
			p.setPlayer(nil)
			p.forgetPast()
			return
		case waits == player.Guess && p.host.Guess() == nil, waits == player.Nothing:
			_ = p.Send(ctx, player.Proceed) // which is never refused
		case hurry && p.animated():
			_ = p.Send(ctx, player.Hurry)
		default:
			return
		}
		if p.waits() == player.Guess {
			p.forgetPast()
		}
	}
}

// forgetPast keeps undo from reaching the worlds that a lesson has set up unseen, which may be its answers.
func (p *Pupil) forgetPast() { p.host.World = p.host.World.Fork(p.host.Now()) }

// takeBoard lets the pupil change the world of a page that only waits to be turned.
func (p *Pupil) takeBoard(ctx context.Context) {
	p.settle(ctx, true)
	if p.waits() == player.Turn {
		_ = p.Send(ctx, player.OpenPrompt) // which is never refused
		p.forgetPast()
	}
}

// giveBoardBack undoes takeBoard.
func (p *Pupil) giveBoardBack(ctx context.Context) {
	p.instead, p.screen.Window = picture{}, nil
	if p.player != nil && p.waits() == player.Prompt {
		_ = p.Send(ctx, player.Continue) // which is never refused
	}
}

func (p *Pupil) setPlayer(next *player.Player) {
	p.player = next
	p.host.Playing(next)
}

// open starts the lesson anew at a page, with the work so far.
func (p *Pupil) open(ctx context.Context, page int) error {
	if p.player != nil {
		p.player.Close()
	}
	p.host.Pop()
	p.host.PushLesson()
	if p.file == nil {
		return nil
	}
	p.host.Let(variables.Student, p.student)
	// With a Keep, a sheet is homework, which shows no answer unasked.
	options := player.Options{Paged: true, SkipLive: true, From: min(page, len(p.file.Pages)), Work: p.work, Keep: func(handin.Answer) {}}
	next, err := player.New(p.host.Host, p.file, options)
	if err != nil {
		return err
	}
	p.summary, p.instead, p.screen.Window = "", picture{}, nil
	p.setPlayer(next)
	p.settle(ctx, page > len(p.file.Pages))
	if page > len(p.file.Pages) {
		next.Close()
		p.settle(ctx, true)
	}
	return nil
}

func (p *Pupil) next(ctx context.Context) error {
	wasAnimated := p.animated()
	p.settle(ctx, true)
	p.giveBoardBack(ctx)
	defer p.settle(ctx, false)
	switch {
	case p.player == nil, wasAnimated && p.waits() != player.Turn:
		return nil
	case p.waits() == player.Answer:
		return p.Send(ctx, player.Skip) // Next would show the answer, and cost the point
	}
	return p.Send(ctx, player.Next)
}

func (p *Pupil) previous(ctx context.Context) error {
	switch {
	case p.file == nil:
		return nil
	case p.player == nil:
		return p.open(ctx, len(p.file.Pages))
	}
	p.giveBoardBack(ctx)
	err := p.Send(ctx, player.Back)
	p.settle(ctx, true)
	// Going back only shows an exercise, but a pupil comes back to finish it.
	if a := p.player.Attempt(); a != nil && !p.solved(a) {
		return p.replay(ctx)
	}
	return err
}

func (p *Pupil) retry(ctx context.Context) error {
	switch {
	case p.player == nil:
		return words.Of("exercise.none_open", "command", "retry")
	case p.waits() == player.Work || p.waits() == player.Answer:
		return p.Send(ctx, player.Retry)
	}
	return p.replay(ctx)
}

func (p *Pupil) replay(ctx context.Context) error {
	p.giveBoardBack(ctx)
	defer p.settle(ctx, false)
	return p.Send(ctx, player.Replay)
}

func (p *Pupil) solved(a *player.Attempt) bool { return p.work.Answer(a.Name).Status == handin.Solved }
