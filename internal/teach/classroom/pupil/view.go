package pupil

import (
	"context"
	"slices"
	"time"

	"life/internal/teach/classroom/wire"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/world"
)

const (
	// patience is how long a view waits for a task's ticks. Most come at once, and then nothing flickers.
	patience = 15 * time.Millisecond
	// shortestFrame keeps a page that plays well within the limit on its messages.
	shortestFrame = 40 * time.Millisecond
	askAgain      = 150 * time.Millisecond
)

var promptNames = map[player.Wait]string{player.Work: "task>", player.Answer: "answer>", player.Guess: "guess>"}

func (p *Pupil) view(ctx context.Context) wire.View {
	l := p.host.Language
	view := wire.View{Title: l.Text("pupil.free_play"), Prompt: "life>", Playing: p.playing != 0}
	shown := picture{p.host.Now(), p.host.Scene(), p.host.Frame()}
	switch {
	case p.player != nil:
		shown = p.addPage(ctx, &view, shown)
	case p.file != nil:
		view.Title, view.Page, view.Pages = lesson.Unstarred(p.file.Title), len(p.file.Pages)+1, len(p.file.Pages)
		view.Slide = p.blocks(player.Item{Kind: player.Heading, Text: p.summary}, player.Item{Kind: player.Narration, Text: p.score()},
			player.Item{Kind: player.Narration, Text: l.Text("pupil.play_on")})
	default:
		view.Slide = p.blocks(player.Item{Kind: player.Narration, Text: l.Text("pupil.welcome")}, player.Item{Kind: player.Narration, Text: l.Text("pupil.welcome_commands")})
	}
	if p.instead.of == p.host.Now() {
		shown = p.instead
	}
	if shown.of != nil {
		p.addBoards(&view, shown)
	}
	if p.playing != 0 {
		view.Again = milliseconds(p.host.Delay)
	}
	if a := p.player.Attempt(); a != nil && !a.Done && a.Name == p.tip.exercise && !slices.ContainsFunc(p.output, isTip) {
		view.Output = p.blocks(p.tip.Item)
	}
	view.Output = append(view.Output, p.blocks(p.output...)...)
	p.addButtons(&view)
	return view
}

func milliseconds(d time.Duration) int { return int(max(d, shortestFrame) / time.Millisecond) }

func (p *Pupil) score() string {
	solved := 0
	for _, e := range p.file.Exercises {
		if p.work.Answer(e.Name).Status == handin.Solved {
			solved++
		}
	}
	checked := slices.DeleteFunc(slices.Clone(p.file.Exercises), (*lesson.Exercise).Unchecked)
	if len(checked) == 0 {
		return ""
	}
	return p.host.Language.Text("lesson.solved", "solved", solved, "count", len(checked))
}

// addPage adds the lesson's page, and returns its picture, which is the zero one if it has none.
func (p *Pupil) addPage(ctx context.Context, view *wire.View, world picture) picture {
	page, l := p.ticked(ctx), p.host.Language
	view.Title, view.Page, view.Pages = lesson.Unstarred(page.Title), page.Number, page.Count
	view.Counter = l.Text("pupil.counter", "page", page.Number, "pages", page.Count)
	view.Slide, view.Asks = p.blocks(page.Items...), page.Waits == player.Answer
	view.Solved = page.Attempt != nil && p.solved(page.Attempt)
	if name := promptNames[page.Waits]; name != "" {
		view.Prompt = name
	}
	for _, c := range page.Conditions {
		condition := wire.Condition{Text: c.Text, Advice: c.Advice, State: "open", Said: l.Text("pupil.condition_open")}
		switch c.State {
		case player.Holds:
			condition.State, condition.Said = "holds", l.Text("pupil.condition_holds")
		case player.Missed:
			condition.State, condition.Said = "missed", l.Text("pupil.condition_missed")
		}
		view.Conditions = append(view.Conditions, condition)
	}
	switch {
	case p.animated():
		view.Again = milliseconds(page.Hold)
	case page.Unchecked && p.ticker.verdict != nil:
		view.Again = milliseconds(askAgain)
	}
	switch {
	case page.Picture == nil && p.host.Now().Cells.Empty():
		return picture{}
	case page.Picture == nil:
	case page.Picture.Draw == nil:
		return picture{world.of, page.Picture.Scene, page.Picture.Frame}
	default:
		return p.drawn(ctx, view, page.Picture, world)
	}
	return world
}

// drawn runs the command that draws a slide's picture. What is no scene, such as a chart, goes beneath the words.
func (p *Pupil) drawn(ctx context.Context, view *wire.View, item *player.Item, world picture) picture {
	typed, output := p.instead, p.output
	defer func() { p.instead, p.output = typed, output }()
	p.instead, p.output = world, nil
	p.printed = 0
	p.report(context.WithoutCancel(ctx), item.Draw(p.Stdout()))
	view.Slide = append(view.Slide, p.blocks(p.output...)...)
	return p.instead
}

func (p *Pupil) addButtons(view *wire.View) {
	waits, a := p.waits(), p.player.Attempt()
	offer := func(when bool, buttons ...string) {
		if when {
			view.Can = append(view.Can, buttons...)
		}
	}
	offer(view.Page > 1, "previous")
	offer(p.player != nil, "next")
	switch waits {
	case player.Answer:
		offer(p.host.Now() != a.Start, "retry")
	case player.Work, player.Guess, player.Prompt:
		offer(p.player != nil, "retry")
	default: // to see it move again
		offer(p.host.Now().Generation > 0, "retry")
	}
	offer(len(view.Boards) > 0 && waits != player.Guess, "step", "play")
	offer(p.host.Now().Generation > p.host.Now().Earliest() && waits != player.Guess, "back")
	offer(waits > player.Turn, "undo")
	offer(waits == player.Work || waits == player.Guess || waits == player.Prompt, "draw")
	offer(waits == player.Work && !a.Done, "check")
	offer(p.host.Guessing(), "reveal")
	offer((waits == player.Work || waits == player.Answer) && !a.Done && len(a.Hints) > 0, "hint")
	switch {
	case p.host.Guessing() && waits != player.Turn:
		view.Primary = "reveal"
	case waits == player.Work && !a.Done:
		view.Primary = "check"
	case p.player != nil && (waits != player.Answer || a.Done):
		view.Primary = "next"
	}
}

// A ticker checks a task's conditions in the background, so that no tap waits for them.
type ticker struct {
	of      *world.State
	cancel  context.CancelFunc
	verdict chan player.Verdict // nil once it has come
}

// ticked returns the page with as many ticks as are known, and starts on those that are not.
func (p *Pupil) ticked(ctx context.Context) player.Page {
	t, page := &p.ticker, p.player.Page()
	if t.cancel != nil && (t.of != p.host.Now() || !page.Unchecked) {
		t.cancel()
		*t = ticker{}
	}
	if !page.Unchecked || p.playing != 0 {
		return page
	}
	if t.of == nil {
		limited, cancel := context.WithTimeout(context.Background(), TimeLimit)
		verdicts, check := make(chan player.Verdict, 1), p.player.Checking()
		*t = ticker{p.host.Now(), cancel, verdicts}
		go func() {
			verdict, _ := check(limited) // an error leaves the conditions open, and check will report it
			verdicts <- verdict
		}()
	}
	if t.verdict != nil {
		select {
		case verdict := <-t.verdict:
			t.verdict = nil
			_ = p.Send(ctx, verdict) // which is never refused
		case <-time.After(patience):
		}
	}
	return p.player.Page()
}
