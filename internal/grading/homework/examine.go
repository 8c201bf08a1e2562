package homework

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"life/engine"
	"life/internal/formats"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/headless"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/world"
	"life/shell"
)

// An Examiner marks one answer, in a session and a process that serve for nothing else.
type Examiner struct {
	player.Host
	// Play starts the session's player on a sheet.
	Play  func(*lesson.File) *player.Player
	Files *files.Access // the session's

	player *player.Player
}

// Examine plays the sheet up to the task, and there marks the answer. Its error is a fault of the sheet.
func (e Examiner) Examine(ctx context.Context, r Request) (mark Mark, err error) {
	*e.Files, e.World.Engine.Memory = files.Access{NoPrograms: true, Scratch: e.Files.Scratch}, Memory
	sheet := &lesson.File{Text: r.Sheet, Source: &r.Source}
	if mistakes := sheet.Parse(e.Shell); len(mistakes) > 0 {
		return mark, mistakes[0]
	}
	e.player = e.Play(sheet)
	if err := headless.Reach(ctx, e.player, r.Task); err != nil {
		return mark, err
	}
	return e.markAnswer(ctx, string(r.Answer)), nil
}

// markAnswer marks a file as the answer to the exercise in hand.
func (e Examiner) markAnswer(ctx context.Context, path string) Mark {
	results, err := e.check(ctx, path)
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

func (e Examiner) check(ctx context.Context, path string) ([]lesson.Result, error) {
	folder, name := filepath.Split(path)
	confined := files.Access{Safe: true, Root: folder}
	file, err := confined.Open(name, folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if !e.player.Attempt().IsTask() {
		return e.checkReply(file, name)
	}
	sheets := *e.Files
	*e.Files = confined
	err = e.takeFile(ctx, file, folder, name)
	if *e.Files, e.World.Engine.Memory = sheets, Memory; err != nil {
		return nil, err
	}
	page, err := e.player.Send(ctx, player.Check)
	return page.Attempt.Results, err
}

// checkReply takes a text file for what would be typed at a question's prompt.
// The result goes to the student, so it does not give the answer away.
func (e Examiner) checkReply(file io.Reader, name string) ([]lesson.Result, error) {
	const longest = 4096
	content, fits, err := text.ReadAll(file, longest)
	if err != nil {
		return nil, err
	}
	if !fits || strings.ContainsRune(content, 0) {
		return nil, fmt.Errorf("%s is not a short file of plain text", text.Quote(name))
	}
	result := lesson.Result{Condition: "the answer is right"}
	if reply := strings.Join(strings.Fields(content), " "); !e.player.Attempt().Accepts(reply) {
		result.Miss = "found " + text.Quote(reply)
	}
	return []lesson.Result{result}, nil
}

// takeFile makes the world what a student's pattern or script says.
func (e Examiner) takeFile(ctx context.Context, file io.Reader, folder, name string) error {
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
	start, cells := e.player.Attempt().Start, pattern.Cells
	if !pattern.Placed {
		cells, _, err = world.Centre(cells, start.Space)
	}
	if err == nil {
		start, err = start.Edited(player.Fitted(cells, start.Space))
	}
	if err != nil {
		return shell.Failf("%w", err)
	}
	e.World.Commit(start)
	return nil
}
