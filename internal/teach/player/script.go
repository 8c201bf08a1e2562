package player

import (
	"context"
	"io"
	"iter"
	"strings"
	"time"

	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/shell"
)

// A cursor is the player's place on a page.
type cursor struct {
	rest   lesson.Page
	blocks []block // that are open, the innermost last
	// announced has been shown, and runs next. So a slow command is seen while it works.
	announced *shell.Statement
	animation *animation
	hold      time.Duration
}

type block struct {
	next   func() (*shell.Statement, error, bool)
	stop   func()
	hidden bool
	call   *shell.Call
}

type animation struct {
	statement *shell.Statement
	left      int64
	begun     bool
}

func (c *cursor) closeBlocks() {
	for len(c.blocks) > 0 {
		c.closeBlock()
	}
}

func (c *cursor) closeBlock() {
	c.blocks[len(c.blocks)-1].stop()
	c.blocks = c.blocks[:len(c.blocks)-1]
}

func (c *cursor) hidden() bool { return len(c.blocks) > 0 && c.blocks[len(c.blocks)-1].hidden }

// next returns the next statement of the page, or nil at its end.
func (c *cursor) next() (*shell.Statement, error) {
	for len(c.blocks) > 0 {
		inner := c.blocks[len(c.blocks)-1]
		if st, err, more := inner.next(); more {
			return st, lesson.Locate(&inner.call.Statement, err)
		}
		c.closeBlock()
	}
	if len(c.rest) == 0 {
		return nil, nil
	}
	st := c.rest[0]
	c.rest = c.rest[1:]
	return st, nil
}

// proceed plays the script until there is something to see or to wait for.
func (p *Player) proceed(ctx context.Context, hurry bool) {
	p.finishAttempt()
	p.waits = Nothing
	for p.waits == Nothing && len(p.output) == 0 && !p.changed && p.fault == nil {
		if p.animation != nil {
			p.fail(p.animate(ctx, hurry))
		} else {
			p.fail(p.step(ctx))
		}
	}
}

// fail ends the blocks that an error is in. On a slide the error is shown, and the lesson goes on.
func (p *Player) fail(err error) {
	if err == nil || len(p.blocks) > 0 && !p.hidden() && p.CarryOn(err) {
		return
	}
	p.closeBlocks()
	p.fault, p.animation, p.answered = err, nil, false
	if p.Paged && shell.Status(err) != 0 {
		p.add(Item{Kind: Narration, Text: p.Language.Text("lesson.error", "error", err)})
	}
}

func (p *Player) step(ctx context.Context) error {
	st := p.announced
	p.announced = nil
	if st == nil {
		var err error
		if st, err = p.next(); err != nil {
			return err
		}
		if st == nil {
			p.endPage()
			return nil
		}
		if c, err := p.Shell.Bind(st); err == nil && p.announce(c) {
			p.announced = st
			return nil
		}
	}
	return p.Shell.RunWith(ctx, st, p.perform)
}

// watched reports whether there is any point in letting time pass.
func (p *Player) watched() bool { return p.Paged && !p.passing() }

// passing reports whether the page is played only for the world that it leaves.
func (p *Player) passing() bool { return p.visit == unseen || p.visit == rewound }

// treatment returns how a call is to be shown at this point of the lesson.
func (p *Player) treatment(c *shell.Call) trait.Slide {
	traits := trait.Of(c)
	how := traits.Slide
	if how == trait.Played && (!c.Has("N") || c.Has("--until")) {
		how = trait.Live
	}
	switch {
	case traits.Statements != nil:
		return trait.Block
	case how == trait.Task || how == trait.Question:
	case how == 0 || p.hidden():
		return trait.Hidden
	case how == trait.Picture && !p.Paged:
		return trait.Typed
	case how == trait.Live && (p.passing() || p.SkipLive), how == trait.Sleep && p.passing():
		return leftOut
	case traits.Changes == trait.EndsGuess && p.Guessing() && (p.passing() || p.Guess().Cells.Equal(p.Now().Cells)):
		return unmadeGuess
	}
	return how
}

// These treatments are the player's own: no command declares them.
const (
	leftOut     trait.Slide = -1
	unmadeGuess trait.Slide = -2 // the script reveals a guess that nobody has made
)

// announce shows what comes before a command runs, and reports whether there is such a thing.
func (p *Player) announce(c *shell.Call) bool {
	switch p.treatment(c) {
	case trait.Typed, trait.Picture, trait.Played, trait.Live:
		p.answered = false
		p.add(Item{Kind: Command, Text: p.Spelled(&c.Statement).Text})
	case trait.Sleep:
		p.changed = p.Paged
	default:
		return false
	}
	return true
}

// perform does what a command of the script means in a lesson.
func (p *Player) perform(c *shell.Call, run func(*shell.Call) error) error {
	switch how := p.treatment(c); how {
	case trait.Hidden, trait.Sleep:
		return run(c)
	case trait.Block:
		next, stop := iter.Pull2(trait.Of(c).Statements(c))
		p.blocks = append(p.blocks, block{next, stop, p.hidden() || trait.Of(c).Slide == trait.Hidden, c})
	case trait.Title, trait.Narration:
		p.answered = false
		p.add(Item{Kind: map[trait.Slide]Kind{trait.Title: Title, trait.Narration: Narration}[how], Text: shell.Arg[string](c, "TEXT")})
	case trait.Pause: // within a block; the others end their pages
		if p.visit != unseen {
			p.await()
		}
	case trait.Task, trait.Question:
		return p.begin(c)
	case unmadeGuess:
		return p.beginGuess(c.Context)
	case trait.Picture:
		p.picture = &Item{Kind: Picture, Draw: func(w io.Writer) error {
			c.Out = w
			return run(c)
		}}
	case trait.Played:
		return p.play(c)
	case trait.Typed, trait.Live:
		return p.runShown(c, run, how == trait.Live)
	}
	return nil
}

func (p *Player) runShown(c *shell.Call, run func(*shell.Call) error, live bool) error {
	before := p.Now()
	var printed strings.Builder
	c.Out = &printed
	err := run(c)
	// On a slide, the picture with which the live view closes would be there twice.
	if printed.Len() > 0 && (!live || !p.Paged) {
		p.add(Item{Kind: Printed, Text: printed.String()})
	}
	p.showChanges()
	if changes := trait.Of(c).Changes; p.Now() != before {
		p.picture, p.drawn = nil, true
		if p.watched() && changes != trait.StartsGuess && err == nil {
			p.waits, p.hold, p.changed = Moment, min(p.Delay, time.Second), true
		}
	}
	return err
}

// play is "run N" beneath the slide's words.
func (p *Player) play(c *shell.Call) error {
	p.picture, p.drawn = nil, true
	p.animation = &animation{statement: &c.Statement, left: shell.Arg[int64](c, "N")}
	if p.watched() && p.animation.left > 0 {
		p.waits, p.hold, p.changed = Frame, p.Delay, true
		return nil
	}
	return p.animate(c.Context, true)
}

// animate plays one generation, or in a hurry all that are left. Together they are one change to undo.
func (p *Player) animate(ctx context.Context, hurry bool) error {
	a, stride := p.animation, int64(1)
	if hurry {
		stride = a.left
	}
	next, err := p.Advance(ctx, stride)
	switch {
	case err != nil:
		return lesson.Locate(a.statement, err)
	case a.begun:
		p.World.Amend(next)
	default:
		p.World.Commit(next)
	}
	a.begun, a.left = true, a.left-stride
	if a.left > 0 {
		p.waits, p.changed = Frame, true
	} else {
		p.animation = nil
		p.showChanges()
	}
	return nil
}
