package commands

import (
	"bufio"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"life/engine"
	"life/internal/files"
	"life/internal/formats"
	"life/internal/homework"
	"life/internal/lesson"
	"life/internal/world"
	"life/shell"
)

// serveMarker marks one answer for grade, which has started this process in an
// empty folder and with no LIFE_PATH.
func (s *session) serveMarker(ctx context.Context) error {
	marker := s.understudy()
	marker.files, marker.world.Engine.Memory = files.Access{NoPrograms: true}, homework.Memory
	return homework.Serve(s.program.Stdin, s.program.Stdout, func(r homework.Request) (mark homework.Mark, err error) {
		sheet := &lessonFile{text: r.Sheet, source: &r.Source}
		if mistakes := sheet.parse(marker.shell, nil); len(mistakes) > 0 {
			return mark, mistakes[0]
		}
		marker.rehearse = func(*shell.Call) error {
			if marker.attempt.Name != r.Task {
				return nil
			}
			mark = marker.markAnswer(ctx, string(r.Answer))
			return shell.ErrQuit
		}
		if err := marker.runThrough(ctx, sheet, func(*shell.Call) {}); mark.Verdict == "" {
			return mark, err
		}
		return mark, nil
	})
}

// markAnswer marks a file as the answer to the task in hand.
func (s *session) markAnswer(ctx context.Context, path string) homework.Mark {
	err := s.takeFile(ctx, path)
	var results []lesson.Result
	if err == nil {
		results, err = s.checkTask(ctx)
	}
	switch {
	case errors.Is(err, engine.ErrMemory):
		return homework.Mark{Verdict: homework.Timeout, Reason: "it needs too much memory"}
	case err == nil && lesson.Passed(results):
		return homework.Mark{Verdict: homework.Pass, Results: results}
	case err == nil:
		return homework.Mark{Verdict: homework.Fail, Results: results}
	}
	reason, _, _ := strings.Cut(strings.ReplaceAll(err.Error(), filepath.Dir(path)+string(filepath.Separator), ""), "\n")
	if shell.Status(err) == 1 {
		return homework.Mark{Verdict: homework.Fail, Reason: reason}
	}
	return homework.Mark{Verdict: homework.Unreadable, Reason: reason}
}

// takeFile makes the world what a student's pattern or script says.
func (s *session) takeFile(ctx context.Context, path string) error {
	folder, name := filepath.Split(path)
	defer swap(&s.files, files.Access{Safe: true, Root: folder})()
	defer swap(&s.world.Engine.Memory, s.world.Engine.Memory)()
	file, err := s.files.Open(name, folder)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	content := bufio.NewReaderSize(file, 1<<16)
	head, _ := content.Peek(content.Size()) // an error comes again with the reading
	if !formats.LooksLikePattern(head) && strings.Contains(strings.ToLower(name), scriptExtension) {
		err := s.shell.RunScript(ctx, &shell.Script{Name: name, Dir: folder}, content)
		if errors.Is(err, shell.ErrQuit) {
			return nil
		}
		return err
	}
	pattern, err := formats.Read(ctx, content, formats.Source{Name: name, Memory: homework.Memory})
	if err != nil {
		return err
	}
	start, cells := s.attempt.start, pattern.Cells
	if !pattern.Placed {
		cells, _, err = world.Centre(cells, start.Space)
	}
	if err = s.setCells(fitted(cells, start.Space), err); err != nil {
		return shell.Failf("%w", err)
	}
	return nil
}
