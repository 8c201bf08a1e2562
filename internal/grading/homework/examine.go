package homework

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"life/engine"
	"life/internal/formats"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/headless"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/view/picture"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

// An Examiner marks one answer, in a session that serves for nothing else.
type Examiner struct {
	player.Host
	// Play starts the session's player on a student's variant of a sheet.
	Play  func(student string, sheet *lesson.File) *player.Player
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
	e.player = e.Play(r.Student, sheet)
	if err := headless.Reach(ctx, e.player, r.Task); err != nil {
		return mark, err
	}
	a, path := e.player.Attempt(), string(r.Answer)
	answer, err := e.read(ctx, r)
	var verdict player.Verdict
	if err == nil && answer.Status != handin.Seen {
		verdict, err = headless.Check(ctx, e.player, answer)
	}
	mark = markOf(r.Language, verdict.Results, err, path)
	mark.Text, mark.Reply = e.FillIn(a.Text), answer.Reply
	mark.OtherSetup = answer.Drawing != nil && answer.Setup != "" && answer.Setup != a.Setup()
	if answer.Status == handin.Seen {
		mark.Verdict, mark.Seen = Fail, true
	}
	if err == nil && verdict.Judged != nil {
		mark.Likeness = likenessOf(ctx, a, verdict.Judged.Cells)
		if r.Picture && mark.Verdict == Fail {
			mark.Picture = pictureOf(ctx, verdict)
		}
	}
	return mark, nil
}

// pictureOf draws an answer with its wrong cells marked. It returns nil for one that cannot be drawn.
func pictureOf(ctx context.Context, verdict player.Verdict) []byte {
	shot := picture.Shot{Cells: verdict.Judged.Cells, Generation: verdict.Judged.Generation}
	for _, result := range verdict.Results {
		shot.Wrong = shot.Wrong.Union(result.Cells)
	}
	p := picture.Picture{Shots: []picture.Shot{shot}, Space: verdict.Judged.Space, Rulers: true}
	p.FrameShots(p.Space.Edges == engine.Open)
	var png bytes.Buffer
	if encode, err := p.PNG(); err != nil || encode(ctx, &png) != nil {
		return nil
	}
	return png.Bytes()
}

// markOf gives the verdict on the results of a check, or on the error that came in their place.
func markOf(l words.Language, results []lesson.Result, err error, path string) Mark {
	switch {
	case errors.Is(err, engine.ErrMemory):
		return Mark{Verdict: Timeout, Reason: l.Text("remark.memory")}
	case err == nil && lesson.Passed(results):
		return Mark{Verdict: Pass, Results: results}
	case err == nil:
		return Mark{Verdict: Fail, Results: results}
	}
	reason, _, _ := strings.Cut(strings.ReplaceAll(l.Explain(err), filepath.Dir(path)+string(filepath.Separator), ""), "\n")
	if shell.Status(err) == 1 {
		return Mark{Verdict: Fail, Reason: reason}
	}
	return Mark{Verdict: Unreadable, Reason: reason}
}

// read returns an answer that is to be checked. A pattern or a script is on the board by then.
func (e Examiner) read(ctx context.Context, r Request) (answer handin.Answer, err error) {
	if r.HandIn != "" {
		file, err := handin.Read(strings.NewReader(r.HandIn))
		if err != nil {
			return answer, err
		}
		return file.Answer(r.Task), nil
	}
	folder, name := filepath.Split(string(r.Answer))
	confined := files.Access{Safe: true, Root: folder}
	file, err := confined.Open(name, folder)
	if err != nil {
		return answer, err
	}
	defer func() { _ = file.Close() }()
	if !e.player.Attempt().IsTask() {
		answer.Reply, err = readReply(file, name)
		return answer, err
	}
	sheets := *e.Files
	*e.Files = confined
	err = e.takeFile(ctx, file, folder, name)
	*e.Files, e.World.Engine.Memory = sheets, Memory
	if slices.Contains(e.Now().About.Comments, handin.SeenComment) {
		answer.Status = handin.Seen
	}
	return answer, err
}

// readReply takes a text file for what would be typed at a question's prompt.
func readReply(file io.Reader, name string) (string, error) {
	const longest = 4096
	content, fits, err := text.ReadAll(file, longest)
	if err == nil && (!fits || strings.ContainsRune(content, 0)) {
		return "", words.Of("remark.not_text", "file", text.Quote(name))
	}
	return strings.Join(strings.Fields(content), " "), err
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
	commented := *start
	commented.About.Comments = pattern.Comments
	e.World.Amend(&commented)
	return nil
}
