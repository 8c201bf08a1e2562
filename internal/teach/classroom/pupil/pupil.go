package pupil

import (
	"context"
	"errors"
	"strings"
	"time"

	"life/engine"
	"life/internal/edit"
	"life/internal/system/files"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/variables"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

// A Host is a session in safe mode that prints to the Pupil's Stdout and Stderr, and whose commands are Guarded.
type Host struct {
	player.Host
	Files *files.Access
	// Playing tells the session which player its commands belong to. It may be nil.
	Playing func(*player.Player)
	// IsPattern tells a pasted pattern from commands.
	IsPattern func(pasted string) bool
	// TookChance reports whether a soup has been made with no seed since it was last asked.
	TookChance func() bool
	// Narrow has commands print in so many columns, until release is called.
	Narrow func(columns int) (release func())
}

// A Pupil is one pupil's lesson and board. The zero Pupil is ready to Serve.
type Pupil struct {
	host    Host
	student string
	file    *lesson.File   // nil in free play
	player  *player.Player // nil then, and once the lesson is over
	summary string         // of a lesson that is over
	work    *handin.File
	tallies map[string]wire.Tally

	output  []player.Item
	printed int // bytes of it
	tip     tip
	instead picture
	ticker  ticker
	screen  wire.Screen
	playing int64 // generations still to play; negative until halted
	played  bool  // some have been, so that the next belongs to the same change

	own      variables.Set   // those of typed lines
	patterns map[string]bool // the names that the lesson has loaded
	board    savedBoard
	journal  journal
}

// A picture is what a command has drawn of one state.
type picture struct {
	of    *world.State
	scene render.Scene
	frame engine.Rect
}

func (p *Pupil) say(kind player.Kind, sentence words.Sentence) {
	p.output = append(p.output, player.Item{Kind: kind, Text: p.host.Language.Say(sentence)})
}

// answer carries out a request, and returns what there is to see then.
func (p *Pupil) answer(ctx context.Context, r wire.Request) wire.View {
	ctx, release := during(ctx, TimeLimit)
	defer release()
	p.screen = r.Screen
	if r.Columns > 0 {
		defer p.host.Narrow(p.columns())()
	}
	p.host.Palette = render.NumberedPalette() // "set theme" replaces it

	var file string
	var completed *wire.Completion
	var err error
	switch r.Do {
	case wire.Look:
	case wire.Complete:
		completed = p.complete(r.Text)
	case wire.Download:
		file, err = p.written(ctx, "rle")
	default:
		err = p.noted(ctx, r)
	}
	p.report(ctx, err)
	view := p.view(ctx)
	view.File, view.Completed = file, completed
	return view
}

func (p *Pupil) columns() int { return min(max(p.screen.Columns, 30), 200) }

func (p *Pupil) report(ctx context.Context, err error) {
	switch {
	case errors.Is(context.Cause(ctx), context.DeadlineExceeded):
		p.say(problem, words.Of("pupil.too_long", "seconds", int(TimeLimit/time.Second)))
	case ctx.Err() != nil:
		p.say(player.Line, words.Of("pupil.stopped"))
	case errors.Is(err, shell.ErrQuit):
		p.say(player.Line, words.Of("pupil.no_quit"))
	case err != nil:
		if sentence, ok := errors.AsType[words.Sentence](err); ok {
			p.say(problem, sentence)
		} else {
			p.output = append(p.output, player.Item{Kind: problem, Text: err.Error()})
		}
	}
}

// act carries out a request that may change something.
func (p *Pupil) act(ctx context.Context, r wire.Request) error {
	switch r.Do {
	case wire.Tick:
		return p.tick(ctx)
	case wire.Halt:
		p.playing = 0
		return nil
	}
	p.output, p.printed, p.playing = nil, 0, 0
	switch r.Do {
	case wire.Next:
		return p.next(ctx)
	case wire.Previous:
		return p.previous(ctx)
	case wire.Turn:
		return p.open(ctx, r.Page)
	case wire.Retry:
		return p.retry(ctx)
	}
	if r.Do == wire.Pasted && p.host.IsPattern(r.Text) {
		r.Do = wire.Paste
	}
	p.takeBoard(ctx)
	defer p.settle(ctx, false)
	switch line := strings.TrimSpace(r.Text); r.Do {
	case wire.Play:
		p.Play(-1)
	case wire.Paint:
		return p.paint(r.Cells, r.Alive)
	case wire.Paste:
		return p.host.RunTyped(ctx, "draw\n"+r.Text+"\nend")
	case wire.Command, wire.Pasted:
		return p.host.RunTyped(ctx, line)
	case wire.Type:
		if p.waits() == player.Answer {
			return p.reply(ctx, line)
		}
		p.output = append(p.output, player.Item{Kind: player.Command, Text: line})
		return p.host.RunTyped(ctx, line)
	}
	return nil
}

// paint is one edit, so that undo takes back a whole stroke. Doing it twice changes nothing more.
func (p *Pupil) paint(cells [][2]int64, alive bool) error {
	now, seen := p.host.Now(), map[engine.Point]bool{}
	var flips edit.Toggle
	for _, xy := range cells {
		cell := engine.Point{X: xy[0], Y: xy[1]}
		if !seen[cell] && now.Space.Area().Contains(cell) && now.Cells.Alive(cell) != alive {
			flips, seen[cell] = append(flips, cell), true
		}
	}
	if len(flips) == 0 {
		return nil
	}
	return p.host.Apply(flips)
}

// Play has the page play so many generations, or if that is negative until it is halted.
func (p *Pupil) Play(generations int64) { p.playing, p.played = generations, false }

func (p *Pupil) tick(ctx context.Context) error {
	switch {
	case p.animated():
		defer p.settle(ctx, false)
		return p.Send(ctx, player.Proceed)
	case p.playing != 0:
		return p.advance(ctx, 1)
	}
	return nil
}

// advance plays some of the generations that are to be played.
func (p *Pupil) advance(ctx context.Context, generations int64) error {
	next, err := p.host.Advance(ctx, generations)
	if err != nil {
		p.playing = 0
		return err
	}
	if p.played {
		p.host.World.Amend(next)
	} else {
		p.host.World.Commit(next)
	}
	p.playing, p.played = p.playing-generations, true
	if p.playing < 0 && next.Cells.Empty() {
		p.playing = 0
	}
	return nil
}
