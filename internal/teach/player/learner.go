package player

import (
	"context"
	"slices"
	"strings"

	"life/engine"
	"life/internal/edit"
	"life/internal/system/text"
	"life/internal/teach/handin"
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
		p.edited()
	case action == Continue && !a.Done:
		return words.Of("exercise.continue")
	default:
		p.waits = Nothing
	}
	return nil
}

// typed takes a line for the answer to a question if it can, and otherwise runs it: questions invite experiments.
func (p *Player) typed(ctx context.Context, line string) error {
	first, _, _ := strings.Cut(strings.ReplaceAll(line, ";", " "), " ")
	isCommand := p.Shell.Knows(first) && len(first) > 1 || first == "q" // n is more likely "no" than step
	switch a := p.attempt; {
	case line == "" || first == "#":
	case p.waits != Answer:
		return p.RunTyped(ctx, line)
	case a.IsAnswer(line) || !isCommand && a.Accepts(line):
		p.note(handin.Answer{Status: handin.Solved, Reply: line})
		p.tell(Right, p.Language.Text("question.right"))
		p.conclude()
	case isCommand:
		return p.RunTyped(ctx, line)
	case strings.Trim(line, "?") == "":
		p.say(p.Language.Text("question.help"))
	case a.Unchecked():
		p.takeReply(line)
	case a.Response(line) != "":
		p.note(handin.Answer{Status: handin.Open, Reply: line})
		p.missed[a.Name] = true
		p.tell(Wrong, p.Language.Text("question.mistaken", "reply", text.Quote(line)))
		p.say(a.Response(line))
	default:
		p.note(handin.Answer{Status: handin.Open, Reply: line})
		p.missed[a.Name] = true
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
	a.Done, a.Solved, p.missed[a.Name] = true, !slices.Contains(p.seen, a.Name), false
	if a.Solved {
		p.solved[a.Name] = true
	}
	if a.Solved && p.OnSolved != nil {
		p.OnSolved(a.Exercise)
	}
	if !p.Paged || !a.IsTask() {
		p.stopAsking()
	}
}

func (p *Player) stopAsking() {
	if p.waits = Nothing; p.Paged {
		p.await()
	}
}

func (p *Player) hint() {
	a := p.attempt
	switch count := len(a.Hints); {
	case count == 0 && a.HasSolution():
		p.tell(Line, p.Language.Text("hint.none"))
	case count == 0:
		p.tell(Line, p.Language.Text("hint.none_nor_solution"))
	case count == 1:
		p.tell(Tip, p.FillIn(p.Language.Text("hint.only", "text", a.Hints[0])))
	default:
		p.tell(Tip, p.FillIn(p.Language.Text("hint.several", "number", a.hints%count+1, "all", count, "text", a.Hints[a.hints%count])))
		a.hints++
	}
}

// explanation returns the paragraphs that give a question's answer, and the reason.
func (p *Player) explanation() []string {
	return append([]string{p.Language.Text("question.answer", "answer", p.attempt.Answers[0])}, p.attempt.Closing...)
}

func (p *Player) noteSeen() {
	if name := p.attempt.Name; !p.solved[name] && !slices.Contains(p.seen, name) {
		p.seen = append(p.seen, name)
		p.note(handin.Answer{})
	}
}

// solution tells a question's answer, which ends it, or puts a task's on the board.
func (p *Player) solution(ctx context.Context) error {
	a := p.attempt
	switch {
	case a.Unchecked():
		return words.Of("work.no_answer")
	case !a.IsTask():
		p.noteSeen()
		p.say(p.explanation()...)
		p.stopAsking()
		return nil
	case len(a.Solution) == 0:
		return words.Of("task.no_solution")
	}
	p.noteSeen()
	p.World.Commit(a.Start)
	steps, err := p.runSolution(ctx)
	if err != nil {
		return err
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
	p.waits = Guess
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
		p.dropInstructions()
		p.stopAsking()
	}
}

// dropInstructions takes the words off a slide whose guess is over, as they ask for what has been done.
func (p *Player) dropInstructions() {
	if p.Paged {
		p.earlier, p.items = nil, []Item{{Kind: Narration, Text: p.Language.Text("guess.over")}}
	}
}

// Reminder returns a paragraph on what the learner is to do, or "".
func Reminder(w *workspace.Workspace, a *Attempt) string {
	switch {
	case w.Guessing():
		return w.Language.Text("guess.reminder")
	case a != nil && !a.Done:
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
