// Package player plays a lesson with no terminal: an event goes in, and a page
// comes out. Presenting, taking, verifying, printing and marking a lesson all drive it.
//
// The player keeps its own place in the script, within blocks too, and runs one
// command at a time. So it is never in the middle of a command while it waits, and
// going back only restores a bookmark and plays that page again.
package player

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/words"
	"life/internal/workspace"
	"life/internal/world"
	"life/shell"
)

// A Host is the shell that a lesson is played in.
type Host struct {
	*workspace.Workspace
	Shell *shell.Shell
	// Describe returns what a call of expect asks for.
	Describe func(*shell.Call) string
	// NewChecker returns a Checker for the task in hand.
	NewChecker func() Checker
	// Advance returns the world some generations on, and commits nothing.
	Advance func(context.Context, int64) (*world.State, error)
	// FillIn replaces {generation} and the like.
	FillIn func(string) string
	// RunTyped runs a learner's line, and shows its errors. It returns only shell.ErrQuit.
	RunTyped func(context.Context, string) error
	// InView reports whether the live view covers the page.
	InView func() bool
	// CarryOn reports whether a block goes on after an error, as with --keep-going.
	CarryOn func(error) bool
}

// Options say how a lesson is played. The zero Options give a transcript.
type Options struct {
	// Paged collects each page on a slide, with animations. Otherwise all is Output.
	Paged bool
	// SkipLive leaves out the commands that open the live view.
	SkipLive bool
	// Unattended says that nobody is there: answers come from scripts.
	Unattended bool
	// From is the first page to be seen, counted from 1. Those before it are played unseen.
	From int
	// Reminder is shown with the first slide.
	Reminder string
	// OnSolved, if set, is told of each exercise that is solved.
	OnSolved func(*lesson.Exercise)
	// Work is the learner's drawings and replies. What it holds at first is brought back at each exercise.
	Work *handin.File
	// Keep, if set, is told of each change to the Work, before the event that made it returns.
	Keep func(handin.Answer)
}

// A Player plays one lesson, or one exercise.
type Player struct {
	Host
	Options
	file *lesson.File // nil for an exercise on its own

	page      int
	visit     visit
	bookmarks []bookmark // how each page began, up to this one
	cursor
	slide
	output  []Item
	changed bool
	fault   error
	waits   Wait

	attempt *Attempt
	running int // how many of the learner's blocks are under way
	outer   *openPrompt
	// inBlocks are the exercises that loops and sourced scripts have set so far, which the file does not list.
	inBlocks []*lesson.Exercise
	// answered is set once the page has waited for the reader, and need not at its end.
	answered       bool
	solved, missed map[string]bool
	seen           []string // the exercises whose solutions were shown before they were solved
	drafts         map[string]draft
}

// A visit is how the reader came to a page.
type visit int

const (
	inOrder  visit = iota
	unseen         // it comes before the first that was asked for
	rewound        // by going back, so it neither animates nor asks
	replayed       // by asking for it again, so it asks even what is solved
)

type bookmark struct {
	workspace.Bookmark
	slide slide
}

// An openPrompt is what OpenPrompt has set aside.
type openPrompt struct {
	workspace.Bookmark
	attempt  *Attempt
	guessing bool
}

func newPlayer(host Host, options Options) *Player {
	options.Work = cmp.Or(options.Work, &handin.File{})
	return &Player{Host: host, Options: options, solved: map[string]bool{}, missed: map[string]bool{}, drafts: map[string]draft{}}
}

// New returns a player that waits for Proceed. Close it unless it has come to its End.
func New(host Host, file *lesson.File, options Options) (*Player, error) {
	if options.From > len(file.Pages) {
		return nil, words.Of("lesson.no_page", "page", options.From, "last", len(file.Pages))
	}
	p := newPlayer(host, options)
	p.file, p.title = file, cmp.Or(file.Title, file.Name)
	p.resume()
	p.open(0, inOrder)
	if p.Paged && p.Reminder != "" {
		p.tell(Tip, p.Reminder)
	}
	return p, nil
}

// ForExercise returns a player for a call of task or ask outside any lesson.
func ForExercise(host Host, c *shell.Call) (*Player, error) {
	p := newPlayer(host, Options{})
	return p, p.begin(c)
}

// Send plays on from an event. The error refuses that event; it is never one of the script's.
func (p *Player) Send(ctx context.Context, e Event) (Page, error) {
	var err error
	switch e := e.(type) {
	case Typed:
		err = p.typed(ctx, string(e))
	case Clicked:
		err = p.clicked(e)
	case Verdict:
		p.tick(e)
	case Action:
		err = p.act(ctx, e)
	}
	page := p.Page()
	p.output, p.changed, p.fault = nil, false, nil
	return page, err
}

// Source returns the lesson's script, or nil for an exercise on its own.
func (p *Player) Source() *shell.Script {
	if p.file == nil {
		return nil
	}
	return p.file.Source
}

// Page returns the page as it stands.
func (p *Player) Page() Page {
	page := Page{
		Title: p.title, Number: p.page + 1, Items: p.shown(), Output: p.output, Changed: p.changed,
		InBlock: len(p.blocks) > 0, Fault: p.fault, Waits: p.waits, Hold: p.hold,
	}
	if p.file != nil {
		page.Count = len(p.file.Pages)
	}
	if p.attempt != nil {
		page.Attempt = new(*p.attempt)
	}
	if p.Paged && p.attempt != nil && p.attempt.IsTask() {
		page.Conditions, page.Unchecked = p.conditions(), p.attempt.Of != p.Now()
		if a := p.attempt; !page.Unchecked && a.Judged.Generation != a.Of.Generation && !a.Done {
			page.Note = p.Language.Text("task.about_drawn", "generation", a.Judged.Generation)
		}
	}
	if p.Paged {
		page.Picture, page.Help = p.slidePicture(), p.help(page)
	}
	return page
}

func (p *Player) act(ctx context.Context, a Action) error {
	switch {
	case p.waits == End:
	case p.waits == Prompt && a != Check && a != Hint && a != Solution && a != Retry:
		p.closePrompt()
	case a == Back && p.file != nil:
		p.From = 0
		p.open(max(p.page-1, 0), rewound)
	case a == Replay && p.file != nil:
		p.open(p.page, replayed)
	case a == OpenPrompt && p.waits == Turn:
		p.openPrompt()
	case p.waits == Guess && (a == Next || a == Skip || a == Continue || a == EndOfInput):
		p.answered, p.waits = a != Next, Nothing // after Next the page stays, to show the true generation
		p.dropInstructions()
		return p.passGuess(ctx)
	case a >= Check && p.attempt == nil:
	case a >= Check:
		return p.forLearner(ctx, a)
	case a == Next && p.waits == Answer && p.Paged && !p.attempt.Unchecked() && p.showsAnswers(): // the class has called out its answers
		p.noteSeen()
		for _, paragraph := range p.explanation() {
			p.add(Item{Kind: Narration, Text: p.FillIn(paragraph)})
		}
		p.await()
	case a == Proceed && p.waits == Guess:
		p.afterGuess()
	case a == Proceed && p.waits > Frame:
	default:
		p.proceed(ctx, a == Hurry)
	}
	return nil
}

// open starts a page. One that has been begun before gets back the world that it began with.
func (p *Player) open(page int, how visit) {
	p.finishAttempt()
	p.closeBlocks()
	if page < len(p.bookmarks) {
		p.Restore(p.bookmarks[page].Bookmark)
		p.slide = p.bookmarks[page].slide
	}
	if page < p.From-1 {
		how = unseen
	}
	p.bookmarks = append(p.bookmarks[:page], bookmark{p.Bookmark(), p.slide})
	p.page, p.visit, p.cursor, p.waits, p.answered = page, how, cursor{rest: p.file.Pages[page]}, Nothing, false
}

// endPage waits for the reader, unless the page has done so, and then turns it.
func (p *Player) endPage() {
	switch {
	case p.file == nil:
		p.Close()
	case !p.answered && p.visit != unseen:
		p.answered = true
		p.await()
	case p.page+1 < len(p.file.Pages):
		p.turn()
		p.open(p.page+1, inOrder)
	default:
		p.page++
		p.Close()
	}
}

// await waits for the page to be turned.
func (p *Player) await() {
	p.showChanges()
	p.waits = Turn
}

// Close ends the lesson where it stands.
func (p *Player) Close() {
	if p.waits == Prompt {
		p.closePrompt()
	}
	p.finishAttempt()
	p.closeBlocks()
	if p.file != nil {
		p.SetShown(p.Now())
		p.DropGuess()
	}
	p.waits = End
}

// AtPrompt reports whether a page has given the class the prompt, outside any exercise. A nil Player has not.
func (p *Player) AtPrompt() bool { return p != nil && (p.waits == Prompt || p.waits == Guess) }

func (p *Player) openPrompt() {
	p.outer = &openPrompt{p.Bookmark(), p.attempt, p.Guess() != nil}
	p.attempt, p.waits = nil, Prompt
}

// closePrompt brings back the script's own world, on which the next pages rely, unless the class was marking a guess.
func (p *Player) closePrompt() {
	if !p.outer.guessing {
		p.outer.Cell = p.Cell // a teacher's choice for the room
		p.Restore(p.outer.Bookmark)
	}
	p.SetShown(p.Now())
	p.attempt, p.outer, p.waits = p.outer.attempt, nil, Turn
}

func (p *Player) help(page Page) string {
	switch {
	case p.waits == Prompt:
		return p.Language.Text("keys.prompt")
	case p.waits == Work && p.attempt.Done:
		return p.Language.Text("keys.solved")
	case page.AllHold():
		return p.Language.Text("keys.all_hold")
	case p.waits == Work && p.Paged:
		return p.Language.Text("keys.task_on_page")
	case p.waits == Work && !p.attempt.HasSolution():
		return p.Language.Text("keys.task_no_solution")
	case p.waits == Work:
		return p.Language.Text("keys.task")
	case p.waits == Answer && !p.attempt.HasSolution():
		return p.Language.Text("keys.question_no_solution")
	case p.waits == Answer:
		return p.Language.Text("keys.question")
	case p.waits == Guess:
		return p.Language.Text("keys.guess")
	}
	return ""
}

// Summary says how far a learner has come, and what comes next.
func (p *Player) Summary(beforeCommand string) string {
	file := p.file
	checked := slices.DeleteFunc(p.Exercises(), (*lesson.Exercise).Unchecked)
	solved := p.Language.Text("lesson.solved", "solved", len(p.solved), "count", len(checked))
	if len(p.seen) > 0 {
		solved += " " + p.Language.Text("lesson.seen", "count", len(p.seen))
	}
	switch {
	case p.page < len(file.Pages):
		gap := " "
		if beforeCommand != "" { // with which one line of a terminal may be too short
			gap = "\n"
		}
		return fmt.Sprint(solved, gap, p.Language.Text("lesson.resume", "life", beforeCommand, "lesson", shell.Quote(text.Printable(file.Name)), "page", p.page+1))
	case file.Number > 0 && file.Number < len(lesson.Course(p.Language)):
		return fmt.Sprint(solved, " ", p.Language.Text("lesson.next", "lesson", file.Number+1))
	}
	return solved
}

// Verdict fails if a transcript has left a wrong answer standing.
func (p *Player) Verdict() error {
	all := p.Exercises()
	wrong := slices.IndexFunc(all, func(e *lesson.Exercise) bool { return p.missed[e.Name] && !p.solved[e.Name] })
	if p.Paged || wrong < 0 {
		return nil
	}
	return shell.Failf("%w", words.Of("lesson.left_wrong", "name", text.Quote(all[wrong].Name)))
}
