package judge

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/system/text"
	"life/internal/words"
)

// The most that a stepper is asked to handle.
const (
	maxStepperBoard = 1 << 20 // cells, dead or alive
	maxStepperCells = 20_000  // live cells on the plane; a command line holds few more
)

// A Stepper computes generations with a student's program. It is not for concurrent use.
type Stepper struct {
	judge   *Judge
	entry   program.Entry
	source  string // from which program was built
	program *program.Program
}

// Stepper builds the program in a file or a folder as an engine. The caller must Close it.
func (j *Judge) Stepper(ctx context.Context, path string) (*Stepper, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	s := &Stepper{judge: j, entry: program.FileEntry(path)}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if s.entry, err = program.Project(path); err != nil {
			return nil, err
		}
	}
	if err := s.refresh(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// refresh builds the program again if its file has changed.
func (s *Stepper) refresh(ctx context.Context) error {
	s.entry = s.entry.Refreshed()
	source, err := s.entry.Code()
	if err != nil || s.program != nil && source == s.source {
		return err
	}
	p, err := s.judge.Build(ctx, s.entry)
	if err != nil {
		return err
	}
	if s.program != nil {
		s.program.Close()
	}
	s.program, s.source = p, source
	return nil
}

// Advance returns g after n generations as the program computes them. If ctx ends,
// it returns the last whole generation and how many were done. After any other
// error, none were.
func (s *Stepper) Advance(ctx context.Context, g engine.Grid, space engine.Space, n int64) (engine.Grid, int64, error) {
	start, done := g, int64(0)
	err := s.refresh(ctx)
	for err == nil && done < n {
		var next engine.Grid
		if next, err = s.step(ctx, g, space); err == nil {
			g, done, err = next, done+1, ctx.Err()
		}
	}
	if err != nil && !errors.Is(err, ctx.Err()) {
		return start, 0, err
	}
	return g, done, err
}

func (s *Stepper) step(ctx context.Context, g engine.Grid, space engine.Space) (engine.Grid, error) {
	if s.program.OnBoard() {
		return s.stepBoard(ctx, g, space)
	}
	if population := g.Population(); !population.IsInt64() || population.Int64() > maxStepperCells {
		return g, words.Of("entry.many_cells", "kind", s.program.Kind, "most", maxStepperCells, "cells", population)
	}
	if bounds := g.Bounds(); s.program.Limits().Near && float64(bounds.Width())*float64(bounds.Height()) > maxStepperBoard {
		return g, words.Of("entry.large_board", "kind", s.program.Kind, "most", maxStepperBoard, "width", bounds.Width(), "height", bounds.Height())
	}
	cells, err := s.ask(ctx, cases.Case{Cells: slices.Collect(g.Cells(engine.Plane())), Rounds: 1})
	if err != nil {
		return g, err
	}
	truth, _, err := new(engine.Engine).Advance(ctx, g, engine.Space{Rule: engine.Conway(), Board: space.Board}, 1)
	if err != nil {
		return g, err
	}
	keep := space.Area()
	if space.Edges == engine.Border {
		keep = keep.Grow(-1)
	}
	return engine.NewGrid(replaced(cells.Normalized(), g, truth).Within(keep)...), nil
}

// stepBoard hands over the frame, which with open edges grows with the pattern.
func (s *Stepper) stepBoard(ctx context.Context, g engine.Grid, space engine.Space) (engine.Grid, error) {
	frame := space.Frame(g.Bounds())
	width, height := frame.Width(), frame.Height()
	if max(width, height) > maxStepperBoard || width*height > maxStepperBoard {
		return g, words.Of("entry.large_board", "kind", s.program.Kind, "most", maxStepperBoard, "width", width, "height", height)
	}
	if own := s.program.OwnSize(); own != (engine.Point{}) && own != (engine.Point{X: int64(width), Y: int64(height)}) {
		return g, words.Of("judge.stepper.size", "width", own.X, "height", own.Y)
	}
	if s.program.Limits().Square && width != height {
		if space.Edges != engine.Open {
			return g, words.Of("judge.stepper.square")
		}
		width, height = max(width, height), max(width, height)
	}
	c := cases.Case{
		Cells:  cases.Cells(slices.Collect(g.Cells(frame))).Moved(-frame.Min.X, -frame.Min.Y),
		Board:  engine.Box(0, 0, int64(width), int64(height)),
		Rounds: 1,
	}
	cells, err := s.ask(ctx, c)
	return engine.NewGrid(cells.Within(c.Board).Moved(frame.Min.X, frame.Min.Y).Within(engine.Plane())...), err
}

// replaced puts a normalized answer back in the plane, where it agrees best with true Life.
func replaced(cells cases.Cells, before, truth engine.Grid) cases.Cells {
	var best engine.Point
	most := -1
	// Under any rule the top left moves by at most one outwards, and it seldom moves far inwards.
	for _, near := range []engine.Grid{truth, before} {
		if near.Empty() {
			continue
		}
		for _, dy := range []int64{0, -1, 1, -2, 2} {
			for _, dx := range []int64{0, -1, 1, -2, 2} {
				corner, agreeing := near.Bounds().Min.Add(engine.Point{X: dx, Y: dy}), 0
				for _, p := range cells {
					if truth.Alive(p.Add(corner)) {
						agreeing++
					}
				}
				if agreeing > most {
					best, most = corner, agreeing
				}
				if most == len(cells) {
					return cells.Moved(best.X, best.Y)
				}
			}
		}
	}
	return cells.Moved(best.X, best.Y)
}

func (s *Stepper) ask(ctx context.Context, c cases.Case) (cases.Cells, error) {
	answer, err := s.program.Ask(ctx, c, s.judge.Limit(cases.Quick))
	if err != nil || answer.Fault == cases.Answered {
		return answer.Cells, err
	}
	problem := text.OneLine(filepath.Base(s.entry.Path)) + ": " + text.Printable(s.judge.Language.Say(answer.Problem))
	return nil, errors.New(strings.TrimSpace(problem + "\n" + answer.Output))
}

// Path returns the program's file or folder.
func (s *Stepper) Path() string { return cmp.Or(s.entry.Root, s.entry.Path) }

// JudgedAs says how a function that was found by trying is called, or is "".
func (s *Stepper) JudgedAs() string { return text.OneLine(s.program.JudgedAs()) }

// Close ends the program. It is an io.Closer that cannot fail.
func (s *Stepper) Close() error {
	s.program.Close()
	return nil
}
