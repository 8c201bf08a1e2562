package headless

import (
	"context"
	"iter"
	"slices"
	"strings"
	"time"

	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/words"
	"life/shell"
)

// Exercises yields each named exercise of a lesson while it is in hand, or else the fault that ends the lesson.
func Exercises(ctx context.Context, p *player.Player) iter.Seq2[*player.Attempt, error] {
	return func(yield func(*player.Attempt, error) bool) {
		for page := range pages(ctx, p) {
			if shell.Status(page.Fault) != 0 {
				yield(nil, page.Fault)
				return
			}
			if isExercise(page) && page.Attempt.Named && !yield(p.Attempt(), nil) {
				return
			}
		}
	}
}

// Check checks an answer to the exercise in hand. Both hand-in and grade go by it, so they agree.
func Check(ctx context.Context, p *player.Player, answer handin.Answer) (player.Verdict, error) {
	if !p.Attempt().IsTask() {
		// The result goes to the student, so it does not give the answer away.
		result := lesson.Result{Condition: p.Language.Text("marks.reply_right")}
		if !p.Attempt().Accepts(answer.Reply) {
			result.Miss = p.Language.Text("marks.reply_found", "reply", text.Quote(answer.Reply))
		}
		return player.Verdict{Results: []lesson.Result{result}}, nil
	}
	if answer.Drawing != nil {
		if err := p.Take(ctx, answer.Drawing); err != nil {
			return player.Verdict{}, err
		}
	}
	return p.Checking()(ctx)
}

// A HandIn is a student's work as it is handed in.
type HandIn struct {
	handin.File
	checked, points, maxPoints int // of the exercises that the sheet can check
}

// Gather checks a student's work again, and returns an answer for each named exercise,
// in order. One that takes longer to check than the limit counts as open.
func Gather(ctx context.Context, p *player.Player, work *handin.File, limit time.Duration) (*HandIn, error) {
	h := &HandIn{File: handin.File{Student: work.Student, Sheet: p.Page().Title}}
	for a, err := range Exercises(ctx, p) {
		if err != nil {
			return nil, err
		}
		answer := work.Answer(a.Name)
		answer.Question, answer.Draft = !a.IsTask(), nil
		switch {
		case answer.Status == handin.Seen:
		case answer.Empty():
			answer.Status = handin.Open
		case a.Unchecked():
			answer.Status = handin.Answered
		default:
			answer.Status = statusOf(ctx, p, answer, limit)
		}
		if !a.Unchecked() {
			h.checked, h.maxPoints = h.checked+1, h.maxPoints+a.Points
		}
		if answer.Status == handin.Solved {
			h.points += a.Points
		}
		if answer.Drawing == nil {
			answer.Setup = ""
		}
		h.Put(answer)
	}
	return h, ctx.Err()
}

func statusOf(ctx context.Context, p *player.Player, answer handin.Answer, limit time.Duration) handin.Status {
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	if verdict, err := Check(ctx, p, answer); err == nil && lesson.Passed(verdict.Results) {
		return handin.Solved
	}
	return handin.Open
}

// Report says how each exercise stands. Those named in unkept were solved when no work was kept yet.
func (h *HandIn) Report(style lesson.Style, unkept []string) []string {
	l := style.Language
	var rows [][]string
	var open []string
	solved := 0
	for _, a := range h.Answers {
		mark, state := style.Mark(a.Status == handin.Solved), ""
		switch {
		case a.Status == handin.Solved:
			state = l.Text("handin.solved")
			solved++
		case a.Status == handin.Answered:
			mark, state = "?", l.Text("handin.answered", "reply", text.Quote(a.Reply))
		case a.Status == handin.Seen:
			state = l.Text("handin.seen")
		case a.Empty() && slices.Contains(unkept, a.Name):
			state = l.Text("handin.unkept")
		case a.Empty():
			state = l.Text("handin.not_begun")
		default:
			state = l.Text("handin.not_right")
		}
		if a.Status == handin.Open {
			open = append(open, a.Name)
		}
		rows = append(rows, []string{mark + " " + a.Name, state})
	}
	summary := l.Text("handin.summary", "solved", solved, "all", h.checked)
	if h.maxPoints != h.checked {
		summary = l.Text("handin.summary_points", "solved", solved, "all", h.checked, "points", h.points, "count", h.maxPoints)
	}
	lines := append(text.Table(rows), "", summary)
	if len(h.Answers) > h.checked {
		lines = append(lines, text.Wrap(l.Text("handin.unchecked"), style.Columns)...)
	}
	if len(open) > 0 {
		lines = append(lines, text.Wrap(l.Text("handin.still_open", "names", strings.Join(open, ", ")), style.Columns)...)
	}
	return lines
}

// Marked plays a sheet, to find the exercises that are marked even within its loops.
func Marked(ctx context.Context, p *player.Player, sheet *lesson.File, limit time.Duration) (marked []*lesson.Exercise, err error) {
	limited, stop := context.WithTimeout(ctx, limit)
	defer stop()
	for a, err := range Exercises(limited, p) {
		if err != nil && limited.Err() != nil { // the answers to what comes later will time out
			return sheet.Named(), ctx.Err()
		}
		if err != nil {
			return nil, err
		}
		if a.Unchecked() {
			return nil, words.Of("marking.students_copy", "sheet", text.Quote(sheet.Name), "name", a.Name)
		}
		if !slices.ContainsFunc(marked, func(e *lesson.Exercise) bool { return e.Name == a.Name }) {
			marked = append(marked, a.Exercise)
		}
	}
	if len(marked) == 0 {
		return nil, words.Of("marking.no_task", "sheet", text.Quote(sheet.Name))
	}
	return marked, nil
}
