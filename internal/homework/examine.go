package homework

import (
	"bufio"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"life/engine"
	"life/internal/files"
	"life/internal/formats"
	"life/internal/lesson"
	"life/internal/tutor"
	"life/internal/world"
	"life/shell"
)

// An Examiner marks one answer, in a session and a process that serve for nothing else.
type Examiner struct {
	*tutor.Tutor
	Files *files.Access // the session's
}

// Examine plays the sheet up to the task, and there marks the answer. Its error is a fault of the sheet.
func (e Examiner) Examine(ctx context.Context, r Request) (mark Mark, err error) {
	*e.Files, e.World().Engine.Memory = files.Access{NoPrograms: true}, Memory
	sheet := &lesson.File{Text: r.Sheet, Source: &r.Source}
	if mistakes := sheet.Parse(e.Shell); len(mistakes) > 0 {
		return mark, mistakes[0]
	}
	e.Rehearse = func(*shell.Call) error {
		if e.Attempt.Name != r.Task {
			return nil
		}
		mark = e.markAnswer(ctx, string(r.Answer))
		return shell.ErrQuit
	}
	if err := e.RunThrough(ctx, sheet.Script, func(*shell.Call) {}); mark.Verdict == "" {
		return mark, err
	}
	return mark, nil
}

// markAnswer marks a file as the answer to the task in hand.
func (e Examiner) markAnswer(ctx context.Context, path string) Mark {
	err := e.takeFile(ctx, path)
	var results []lesson.Result
	if err == nil {
		results, err = e.Conditions(ctx)
	}
	switch {
	case errors.Is(err, engine.ErrMemory):
		return Mark{Verdict: Timeout, Reason: "it needs too much memory"}
	case err == nil && lesson.Passed(results):
		return Mark{Verdict: Pass, Results: results}
	case err == nil:
		return Mark{Verdict: Fail, Results: results}
	}
	reason, _, _ := strings.Cut(strings.ReplaceAll(err.Error(), filepath.Dir(path)+string(filepath.Separator), ""), "\n")
	if shell.Status(err) == 1 {
		return Mark{Verdict: Fail, Reason: reason}
	}
	return Mark{Verdict: Unreadable, Reason: reason}
}

// takeFile makes the world what a student's pattern or script says.
func (e Examiner) takeFile(ctx context.Context, path string) error {
	folder, name := filepath.Split(path)
	sheets := *e.Files
	*e.Files = files.Access{Safe: true, Root: folder}
	defer func() { *e.Files, e.World().Engine.Memory = sheets, Memory }()
	file, err := e.Files.Open(name, folder)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	content := bufio.NewReaderSize(file, 1<<16)
	head, _ := content.Peek(content.Size()) // an error comes again with the reading
	if !formats.LooksLikePattern(head) && strings.Contains(strings.ToLower(name), lesson.Extension) {
		err := e.Shell.RunScript(ctx, &shell.Script{Name: name, Dir: folder}, content)
		if errors.Is(err, shell.ErrQuit) {
			return nil
		}
		return err
	}
	pattern, err := formats.Read(ctx, content, formats.Source{Name: name, Memory: Memory})
	if err != nil {
		return err
	}
	start, cells := e.Attempt.Start, pattern.Cells
	if !pattern.Placed {
		cells, _, err = world.Centre(cells, start.Space)
	}
	if err == nil {
		start, err = start.Edited(tutor.Fitted(cells, start.Space))
	}
	if err != nil {
		return shell.Failf("%w", err)
	}
	e.World().Commit(start)
	return nil
}
