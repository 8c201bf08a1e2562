// Package headless drives the player with nobody watching: to verify a lesson, to
// print it, and to reach the exercise that an answer is marked at.
package headless

import (
	"context"
	"errors"
	"iter"
	"strings"

	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/words"
	"life/shell"
)

// pages yields every page, and then turns it. An exercise is passed over once its page has been seen.
func pages(ctx context.Context, p *player.Player) iter.Seq[player.Page] {
	return func(yield func(player.Page) bool) {
		for page := p.Page(); page.Waits != player.End; {
			var refusal error
			if page, refusal = p.Send(ctx, player.Next); refusal != nil {
				page.Fault = refusal
			}
			if !yield(page) {
				return
			}
		}
	}
}

func isExercise(page player.Page) bool {
	return page.Waits == player.Work || page.Waits == player.Answer
}

// Verify returns what is wrong with a lesson.
func Verify(ctx context.Context, p *player.Player) (faults []error) {
	texts := map[string]string{} // by name, as a loop may set different exercises under one
	for page := range pages(ctx, p) {
		fault := page.Fault
		if page.Waits == player.Work {
			fault = lesson.Locate(page.Attempt.Statement, verifyTask(ctx, p))
		}
		if a := page.Attempt; fault == nil && isExercise(page) && a.Named {
			if text, met := texts[a.Name]; met && text != a.Text {
				fault = lesson.Locate(a.Statement, shell.Failf("%w", words.Of("verify.same_name", "task", a.Name)))
			}
			texts[a.Name] = a.Text
		}
		switch {
		case errors.Is(fault, shell.ErrQuit):
			return faults
		case shell.Status(fault) > 1:
			return append(faults, fault)
		case fault != nil:
			faults = append(faults, fault)
		}
	}
	return faults
}

func verifyTask(ctx context.Context, p *player.Player) error {
	task := p.Attempt()
	unsound := func(why words.Sentence) error { return shell.Failf("%w", why) }
	_, err := p.Send(ctx, player.Check)
	switch {
	case err != nil:
		return err
	case task.Solved:
		return unsound(words.Of("verify.already_solved", "task", task.Name))
	case len(task.Solution) == 0:
		return unsound(words.Of("verify.no_solution", "task", task.Name))
	}
	if _, err := p.Send(ctx, player.Solution); ctx.Err() == nil && err != nil {
		return unsound(words.Of("verify.solution_stops", "task", task.Name, "error", err))
	}
	if _, err = p.Send(ctx, player.Check); err == nil && !lesson.Passed(task.Results) {
		return unsound(words.Of("verify.solution_fails", "task", task.Name, "miss", lesson.FirstMiss(task.Results)))
	}
	return err
}

// Handout returns a lesson's words and exercises, with the world that each starts from.
func Handout(ctx context.Context, p *player.Player, style lesson.Style) (string, error) {
	var lines []string
	for page := range pages(ctx, p) {
		if shell.Status(page.Fault) != 0 {
			return "", page.Fault
		}
		for _, item := range page.Output {
			switch {
			case page.InBlock:
			case item.Kind == player.Title:
				lines = append(lines, style.Heading(item.Text)...)
			case item.Kind == player.Narration:
				lines = append(lines, style.Plain(item.Text)...)
			}
		}
		if isExercise(page) {
			exercise, err := style.Handout(ctx, page.Attempt.Exercise, page.Attempt.Start)
			if err != nil {
				return "", err
			}
			lines = append(lines, exercise...)
		}
	}
	return strings.ReplaceAll(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n\n\n", "\n\n"), nil
}

// Reach plays a lesson up to the exercise with the given name, and leaves that in hand.
func Reach(ctx context.Context, p *player.Player, name string) error {
	for page := range pages(ctx, p) {
		switch {
		case shell.Status(page.Fault) != 0:
			return page.Fault
		case isExercise(page) && page.Attempt.Named && page.Attempt.Name == name:
			return nil
		}
	}
	return words.Of("verify.not_reached", "task", name)
}

// unrepeatable plays a lesson twice, and returns a fault for each named exercise that starts differently.
func unrepeatable(ctx context.Context, first, second *player.Player) (faults []error) {
	setups := map[string]string{}
	for _, p := range []*player.Player{first, second} {
		for a, err := range Exercises(ctx, p) {
			if err != nil {
				break // Verify has found it
			}
			if earlier, met := setups[a.Name]; met && earlier != a.Setup() {
				faults = append(faults, lesson.Locate(a.Statement, shell.Failf("%w", words.Of("variants.unseeded", "name", a.Name))))
			}
			setups[a.Name] = a.Setup()
		}
	}
	return faults
}
