package player

import (
	"context"
	"strings"

	"life/engine"
	"life/internal/edit"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/words"
	"life/internal/workspace"
)

// forLearner does what a learner asks for at an exercise.
func (p *Player) forLearner(ctx context.Context, action Action) error {
	a := p.attempt
	switch {
	case action == Check:
		return p.check(ctx)
	case action == Hint:
		p.hint()
	case action == Solution:
		return p.solution(ctx)
	case action == Retry:
		p.World.Commit(a.Start)
		p.SetShown(nil)
		p.DropGuess()
	case action == Continue && !a.Solved:
		return words.Of("exercise.continue")
	default:
		p.waits = Nothing
	}
	return nil
}

// typed takes a line for the answer to a question if it can, and otherwise runs it: questions invite experiments.
func (p *Player) typed(ctx context.Context, line string) error {
	first, _, _ := strings.Cut(strings.ReplaceAll(line, ";", " "), " ")
	switch {
	case line == "" || first == "#":
	case p.waits == Answer && p.attempt.Accepts(line):
		p.tell(Right, p.Language.Text("question.right"))
		p.conclude()
	case p.waits != Answer || p.Shell.Knows(first) && len(first) > 1 || first == "q": // n is more likely "no" than step
		return p.RunTyped(ctx, line)
	default:
		p.missed[p.attempt.Name] = true
		p.tell(Wrong, p.Language.Text("question.wrong", "reply", text.Quote(line)))
	}
	return nil
}

func (p *Player) clicked(cell Clicked) error {
	if p.waits != Work && p.waits != Guess && p.waits != Prompt {
		return nil
	}
	return p.Apply(edit.Toggle{engine.Point(cell)})
}

// conclude notes the exercise as solved. On a slide the learner keeps a task's prompt, to run or save the answer.
func (p *Player) conclude() {
	a := p.attempt
	p.say(a.Closing...)
	a.Solved, p.solved[a.Name] = true, true
	if p.OnSolved != nil {
		p.OnSolved(a.Exercise)
	}
	if p.Paged && a.IsTask() {
		p.tell(Aside, p.Language.Text("keys.solved"))
	} else {
		p.stopAsking()
	}
}

func (p *Player) stopAsking() {
	if p.waits = Nothing; p.Paged {
		p.await(false)
	}
}

func (p *Player) check(ctx context.Context) error {
	a := p.attempt
	if !a.IsTask() {
		return words.Of("question.no_check")
	}
	if err := p.test(ctx); err != nil {
		return err
	}
	p.output = append(p.output, Item{Kind: Checklist, Results: a.Results})
	switch {
	case !lesson.Passed(a.Results):
		p.missed[a.Name] = true
		p.tell(Line, p.withAdvice(p.Language.Text("task.not_yet")))
	case p.InView():
		p.tell(Line, p.Language.Text("task.solved_in_view"))
	default:
		p.tell(Line, p.Language.Text("task.solved"))
		p.conclude()
	}
	return nil
}

// withAdvice adds a sentence for the commonest slip: trying an answer out and leaving it run.
func (p *Player) withAdvice(said string) string {
	if start := p.attempt.Start.Generation; p.Now().Generation > start {
		return said + " " + p.Language.Text("task.has_run", "generation", start)
	}
	return said
}

func (p *Player) hint() {
	a := p.attempt
	switch count := len(a.Hints); count {
	case 0:
		p.tell(Line, p.Language.Text("hint.none"))
	case 1:
		p.say(p.Language.Text("hint.only", "text", a.Hints[0]))
	default:
		p.say(p.Language.Text("hint.several", "number", a.hints%count+1, "all", count, "text", a.Hints[a.hints%count]))
		a.hints++
	}
}

// explanation returns the paragraphs that give a question's answer, and the reason.
func (p *Player) explanation() []string {
	return append([]string{p.Language.Text("question.answer", "answer", p.attempt.Answers[0])}, p.attempt.Closing...)
}

// solution tells a question's answer, which ends it, or puts a task's on the board.
func (p *Player) solution(ctx context.Context) error {
	a := p.attempt
	switch {
	case !a.IsTask():
		p.say(p.explanation()...)
		p.stopAsking()
		return nil
	case len(a.Solution) == 0:
		return words.Of("task.no_solution")
	}
	p.World.Commit(a.Start)
	if err := p.run(ctx, a.Solution); err != nil {
		return err
	}
	var steps []string
	for i := range a.Solution {
		for _, line := range p.Shell.Source(&a.Solution[i]) {
			steps = append(steps, strings.TrimSpace(line))
		}
	}
	p.draw()
	p.tell(Listing, p.Language.Text("task.solution", "commands", strings.Join(steps, "; ")))
	p.tell(Line, p.Language.Text("task.after_solution"))
	return nil
}

// beginGuess gives the class the prompt. Where nobody is asked, it goes to the true next generation.
func (p *Player) beginGuess(ctx context.Context) error {
	if p.passing() {
		return p.passGuess(ctx)
	}
	p.showChanges()
	if !p.Paged {
		p.say(Reminder(p.Workspace, nil))
	}
	p.SetShown(p.Now())
	p.waits, p.changed = Guess, p.Paged
	return nil
}

// passGuess goes to the true next generation, with no score.
func (p *Player) passGuess(ctx context.Context) error {
	if from := p.Guess(); from != nil {
		p.World.Commit(from)
	}
	return p.Reveal(ctx)
}

// afterGuess goes on once the class has revealed its guess.
func (p *Player) afterGuess() {
	if p.Guess() == nil {
		p.answered = true
		p.stopAsking()
	}
}

// Reminder returns a paragraph on what the learner is to do, or "".
func Reminder(w *workspace.Workspace, a *Attempt) string {
	switch {
	case w.Guessing():
		return w.Language.Text("guess.reminder")
	case a != nil && !a.Solved:
		return a.Heading(w.Language)
	}
	return ""
}

// ReminderInView is Reminder as plain text for the live view.
func ReminderInView(w *workspace.Workspace, a *Attempt) string {
	switch reminder := lesson.Unstarred(Reminder(w, a)); {
	case w.Guessing():
		return w.Language.Text("guess.reminder_in_view")
	case reminder != "" && a.IsTask():
		return reminder + " " + w.Language.Text("task.reminder_in_view")
	default:
		return reminder
	}
}
