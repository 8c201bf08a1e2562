package judge

import (
	"bytes"
	"context"
	"errors"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/grading/results"
	"life/internal/system/text"
	"life/internal/view/picture"
)

const pictureName = "example.png"

// Feedback returns what the student gets back.
func (r Result) Feedback() results.Feedback {
	f := results.Feedback{
		Name: r.Name, ID: r.ID, Lines: r.Report(Style{}), Points: float64(r.Score()), MaxPoints: MaxScore, Summary: r.Message(),
		Undecided: r.MissingModule() != "",
	}
	for _, doubt := range []error{program.ErrNoStep, program.ErrDoubt, program.ErrNoTool} {
		f.Undecided = f.Undecided || errors.Is(r.Obstacle, doubt)
	}
	if png := r.picture(); png != nil {
		f.Pictures = []results.Picture{{Name: pictureName, Content: png}}
		f.Lines = append(append(f.Lines, ""), text.Wrap(r.language.Text("entry.picture", "file", pictureName), Style{}.Columns())...)
	}
	return f
}

// picture draws the failing example as PNG. It returns nil if none is wanted, or there is none that can be drawn.
func (r Result) picture() []byte {
	if !r.pictured || !r.hasExample() {
		return nil
	}
	c, answer := r.Example.Case, r.Example.Answer
	input, want := c.Cells, c.Want(r.Edges)
	if c.Board.Empty() {
		input = input.Normalized() // as the answers are
	}
	p := picture.Picture{
		Space: engine.Space{Rule: engine.Conway(), Edges: r.Edges, Board: c.Board}, Rulers: true, Language: r.language,
		Frame: c.Board.Union(input.Bounds()).Union(want.Bounds()).Union(answer.Cells.Bounds()),
	}
	if p.Frame.Empty() || !drawable(p.Frame) || !engine.Plane().Covers(p.Frame) {
		return nil
	}
	p.Shots = []picture.Shot{
		{Title: r.language.Text("judge.input"), Cells: engine.NewGrid(input...)},
		{Title: r.language.Text("judge.expected"), Cells: engine.NewGrid(want...)},
	}
	if answer.Fault == cases.Answered {
		p.Shots = append(p.Shots, picture.Shot{
			Title: r.language.Text("judge.actual"), Cells: engine.NewGrid(answer.Cells...), Wrong: engine.NewGrid(answer.Cells.Xor(want)...),
		})
	}
	var png bytes.Buffer
	if encode, err := p.PNG(); err != nil || encode(context.Background(), &png) != nil { // it is small and quick
		return nil
	}
	return png.Bytes()
}
