package headless

import (
	"context"
	"strings"

	"life/engine"
	"life/internal/condition"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/view/explain"
	"life/internal/view/paper"
	"life/internal/view/picture"
	"life/internal/world"
	"life/shell"
)

// Print plays a lesson, and returns its words and exercises for paper, and the same with the answers. Neither has hints.
func Print(ctx context.Context, p *player.Player) (sheet, key paper.Sheet, err error) {
	sheet.Title = lesson.Unstarred(p.Page().Title)
	key = paper.Sheet{Title: sheet.Title, Key: true}
	titled := false
	for page := range pages(ctx, p) {
		if shell.Status(page.Fault) != 0 {
			return sheet, key, page.Fault
		}
		for _, item := range page.Output {
			switch {
			case page.InBlock:
			case item.Kind == player.Title && !titled:
				sheet.Title, key.Title, titled = lesson.Unstarred(item.Text), lesson.Unstarred(item.Text), true
			case item.Kind == player.Title:
				sheet.Parts = append(sheet.Parts, paper.Part{Heading: lesson.Unstarred(item.Text)})
			case item.Kind == player.Narration && strings.HasPrefix(item.Text, "|"):
				sheet.Parts = append(sheet.Parts, paper.Part{Text: item.Text})
			case item.Kind == player.Narration:
				sheet.Parts = append(sheet.Parts, paper.Part{Text: lesson.Unstarred(item.Text)})
			}
		}
		if isExercise(page) {
			asked, answered, err := printExercise(ctx, p)
			if err != nil {
				return sheet, key, lesson.Locate(page.Attempt.Statement, err)
			}
			sheet.Parts, key.Parts = append(sheet.Parts, asked), append(key.Parts, answered)
		}
	}
	return sheet, key, nil
}

func printExercise(ctx context.Context, p *player.Player) (asked, answered paper.Part, err error) {
	a, l, marks := p.Attempt(), p.Language, p.Marks()
	asked = paper.Part{Heading: l.Text("paper.question"), Text: lesson.Unstarred(p.FillIn(a.Text))}
	if a.Named {
		asked.Heading, asked.Points = l.Text("paper.named_question", "name", a.Name), &a.Points
	}
	if space := a.Start.Space; space.Rule != engine.Conway() || space.Edges != engine.Open {
		asked.Bullets = []string{explain.Space(l, space)}
	}
	if !a.IsTask() {
		answered = asked
		asked.Room = true
		if !a.Start.Cells.Empty() {
			asked.Grid = gridOf(a.Start)
			asked.Grid.Marks = marks
			const widestWhole = 20 // a small board is room to work on
			asked.Grid.FrameShots(a.Start.Space.Edges == engine.Open && a.Start.Space.Board.Width() > widestWhole)
		}
		if !a.Unchecked() {
			answered.Answer = []string{l.Text("paper.answer", "answer", strings.Join(a.Answers, " / "))}
		}
		for _, paragraph := range a.Closing {
			answered.Answer = append(answered.Answer, lesson.Unstarred(p.FillIn(paragraph)))
		}
		return asked, answered, nil
	}
	asked.Heading = l.Text("paper.task", "name", a.Name)
	for _, c := range a.Conditions {
		asked.Bullets = append(asked.Bullets, lesson.Unstarred(l.Say(condition.Describe(c))))
	}
	answered = asked
	if len(a.Solution) > 0 {
		commands, err := p.Solve(ctx)
		if err != nil {
			return asked, answered, err
		}
		answered.Grid, answered.Answer = gridOf(p.Now()), []string{l.Text("paper.solution", "commands", commands)}
		answered.Grid.FrameShots(p.Now().Space.Edges == engine.Open)
	}
	asked.Grid = gridOf(a.Start)
	asked.Grid.Marks = marks
	asked.Grid.FrameShots(false)
	// An open board limits nothing, so one that is all but empty need not take half a page.
	const enoughRows = 10
	if frame := &asked.Grid.Frame; a.Start.Space.Edges == engine.Open && len(a.Solution) > 0 {
		needed := a.Start.Cells.Bounds().Union(p.Now().Cells.Bounds()).Grow(engine.Margin)
		for _, mark := range marks {
			needed = needed.Union(mark.Bounds(a.Start.Space).Grow(engine.Margin))
		}
		frame.Max.Y = min(frame.Max.Y, max(frame.Min.Y+enoughRows, needed.Max.Y))
	}
	return asked, answered, nil
}

func gridOf(s *world.State) *picture.Picture {
	return &picture.Picture{Shots: []picture.Shot{{Cells: s.Cells}}, Space: s.Space, Frame: s.Frame(), Rulers: true}
}
