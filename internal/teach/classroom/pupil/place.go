package pupil

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	"life/engine"
	"life/internal/formats"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
)

// LargestBoard is the most bytes of a world that is kept or downloaded.
const LargestBoard = 1 << 20

// A savedBoard is a state as a file, so that an unchanged one is not written again.
type savedBoard struct {
	of   *world.State
	file string
}

func (p *Pupil) start(ctx context.Context, host Host, start wire.Start) error {
	p.host, p.student, p.patterns = host, start.Student, map[string]bool{}
	p.host.RunTyped = p.withOwnVariables(host.RunTyped)
	host.World.Engine.Memory, host.World.TrackBirths = Memory, true
	host.Pictures, host.Tight, host.Language, host.Palette = true, true, start.Language, render.NumberedPalette()
	host.Elsewhere = func(scene render.Scene, frame engine.Rect) { p.instead = picture{host.Now(), scene, frame} }

	if l := start.Lesson; l != nil {
		p.file = &lesson.File{Name: l.Name, Key: l.Key, Number: l.Number, Source: &l.Source, Text: l.Text}
		if mistakes := p.file.Parse(host.Shell); len(mistakes) > 0 {
			return mistakes[0]
		}
	}
	host.Files.Safe, host.Files.Root = true, p.folder()
	host.PushLesson()
	if p.replayed(ctx, start.Place) {
		return nil
	}
	return p.resume(ctx, start.Place)
}

// resume plays the lesson up to where the pupil was, and puts their cells back.
func (p *Pupil) resume(ctx context.Context, place wire.Place) error {
	p.journal, p.tallies = journalFrom(place), map[string]wire.Tally{}
	maps.Copy(p.tallies, place.Tallies)
	work, _ := handin.Read(strings.NewReader(place.HandIn)) // a new pupil has none
	p.work = cmp.Or(work, &handin.File{})
	if p.work.Student = p.student; p.file != nil {
		p.work.Sheet = p.file.Title
	}
	if err := p.open(ctx, place.Page); err != nil {
		return err
	}
	if place.Page > 0 {
		p.settle(ctx, true)
	}
	// A loop sets several exercises on one page.
	for place.Exercise != "" && p.player != nil && p.player.Page().Number == place.Page {
		if a := p.player.Attempt(); a != nil && a.Name == place.Exercise {
			break
		}
		if err := p.next(ctx); err != nil {
			return err
		}
		p.settle(ctx, true)
	}
	if place.Passed && p.waits() == player.Guess {
		if err := p.next(ctx); err != nil {
			return err
		}
	}
	p.output = nil
	if place.Changed && place.Board != "" {
		p.takeBoard(ctx)
		p.report(ctx, p.putBack(ctx, place))
	}
	return nil
}

func (p *Pupil) putBack(ctx context.Context, place wire.Place) error {
	pattern, err := formats.Read(ctx, strings.NewReader(place.Board), formats.Source{Name: p.student, Memory: Memory})
	if err != nil {
		return err
	}
	pattern.Board = place.Area
	before := p.host.Now()
	cancel := p.host.World.Tentatively()
	if err := p.host.Load(pattern, ""); err != nil {
		return err
	}
	// As an edit, it leaves a guess open and the marks in place.
	if now := p.host.Now(); now.Generation == before.Generation && now.Space == before.Space {
		cancel()
		edited, err := before.Edited(now.Cells)
		if err != nil {
			return err
		}
		p.host.World.Commit(edited)
	}
	return nil
}

// place returns what must be kept for resume.
func (p *Pupil) place(ctx context.Context) wire.Place {
	waits := p.waits()
	place := wire.Place{Tallies: maps.Clone(p.tallies), Changed: waits > player.Turn, Passed: waits == player.Turn || waits == player.Prompt}
	if p.player != nil {
		place.Page = p.player.Page().Number
	} else if p.file != nil {
		place.Page = len(p.file.Pages) + 1
	}
	if a := p.player.Attempt(); a != nil {
		place.Exercise = a.Name
	}
	if p.board.of != p.host.Now() {
		file, _ := p.written(ctx, "mc") // a world that is too large leaves the last that was not
		p.board = savedBoard{p.host.Now(), cmp.Or(file, p.board.file)}
	}
	place.Board, place.Area = p.board.file, p.host.Now().Space.Board
	for _, answer := range p.work.Answers {
		tally := place.Tallies[answer.Name]
		tally.Solved, tally.Seen, tally.Answered = answer.Status == handin.Solved, answer.Status == handin.Seen, answer.Status == handin.Answered
		place.Tallies[answer.Name] = tally
	}
	if p.file != nil {
		var file strings.Builder
		_ = p.work.Write(&file) // a Builder never fails
		place.HandIn = file.String()
	}
	return place
}

// written returns the world as a pattern file.
func (p *Pupil) written(ctx context.Context, extension string) (string, error) {
	target, _ := formats.TargetFor("board." + extension)
	target.Defaults = world.New().Now().Chosen
	var file limited
	if _, err := formats.Write(ctx, &file, p.host.Pattern(), target); err != nil {
		return "", words.Of("pupil.too_large")
	}
	return string(file), nil
}

// limited takes at most LargestBoard bytes.
type limited []byte

func (l *limited) Write(data []byte) (int, error) {
	if len(*l)+len(data) > LargestBoard {
		return 0, errors.ErrUnsupported
	}
	*l = append(*l, data...)
	return len(data), nil
}
