package edit

import (
	"context"
	"fmt"

	"life/engine"
	"life/internal/analysis"
	"life/internal/world"
	"life/shell"
)

// A Pose is how a part is put down. It is flipped, then turned, then moved to
// TopLeft, and then runs for Phase generations.
type Pose struct {
	Flip    Flip
	Rotate  Rotate
	TopLeft engine.Point
	Phase   int64
}

// Then returns the pose changed by another, whose TopLeft is a distance.
func (p Pose) Then(change Pose) (Pose, error) {
	// A sum of two numbers within the limit wraps round only to a number beyond it.
	p.TopLeft, p.Phase = p.TopLeft.Add(change.TopLeft), p.Phase+change.Phase
	if !engine.Plane().Contains(p.TopLeft) || p.Phase < -engine.Limit || p.Phase > engine.Limit {
		return p, engine.ErrRange
	}
	if change.Flip != "" {
		p.Rotate = 4 - p.Rotate // a mirror reverses the turn that came before it
		switch p.Flip {
		case "":
			p.Flip = change.Flip
		case change.Flip:
			p.Flip = ""
		default:
			p.Flip, p.Rotate = "", p.Rotate+2
		}
	}
	p.Rotate = (p.Rotate + change.Rotate) % 4
	return p, nil
}

// arguments returns the pose as place and paste take it.
func (p Pose) arguments() string {
	line := fmt.Sprintf("%d %d", p.TopLeft.X, p.TopLeft.Y)
	if p.Flip != "" {
		line += " --" + p.Flip.Command()
	}
	if p.Rotate != 0 {
		line += " --" + p.Rotate.Command()
	}
	if p.Phase != 0 {
		line += fmt.Sprint(" --phase ", p.Phase)
	}
	return line
}

// A Part is a rectangle of cells that can be put down anywhere.
type Part struct {
	// Name is that of the pattern, or "" for what the clipboard holds.
	Name string
	// FromFile says that the name means something else in another folder.
	FromFile bool

	cells engine.Grid // with the rectangle's top left at 0,0
	size  engine.Point
}

// Named returns a pattern as a part, whose rectangle is its bounds.
func Named(name string, cells engine.Grid) (Part, error) {
	cells, err := cells.Normalize()
	return Part{Name: name, cells: cells, size: cells.Bounds().Max}, err
}

// Copied returns the part that lies in a rectangle.
func Copied(cells engine.Grid, r engine.Rect) (Part, error) {
	cells, err := cells.Clip(r).Translate(engine.Point{}.Sub(r.Min))
	return Part{cells: cells, size: r.Max.Sub(r.Min)}, err
}

// Empty reports whether the part has no live cell.
func (p Part) Empty() bool { return p.cells.Empty() }

// Size returns the width and height of the rectangle after a turn.
func (p Part) Size(turn Rotate) engine.Point {
	if turn%2 == 1 {
		return engine.Point{X: p.size.Y, Y: p.size.X}
	}
	return p.size
}

// In returns the edit that puts the part down in a world. Working out a phase may take long.
func (p Part) In(ctx context.Context, s *world.State, pose Pose, memory int64) (Place, error) {
	corners := pose.Rotate.Of(pose.Flip.Of(engine.NewGrid(engine.Point{}, p.size.Sub(engine.Point{X: 1, Y: 1}))))
	cells, err := pose.Rotate.Of(pose.Flip.Of(p.cells)).Translate(engine.Point{}.Sub(corners.Bounds().Min))
	if err == nil {
		cells, err = cells.Translate(pose.TopLeft)
	}
	if err == nil && pose.Phase != 0 {
		if _, err = s.Edited(cells); err == nil { // the engine would drop what is off the board
			cells, err = analysis.Lab{Space: s.Space, Memory: memory}.AtPhase(ctx, cells, pose.Phase)
		}
	}
	return Place{p, pose, cells}, err
}

// Place adds a part to the cells. Part.In makes one.
type Place struct {
	Part  Part
	Pose  Pose
	Cells engine.Grid // where they come to lie
}

// Apply implements Edit.
func (e Place) Apply(s *world.State, _ int64) (engine.Grid, error) {
	return s.Cells.Union(e.Cells), nil
}

// Command implements Edit.
func (e Place) Command() string {
	if e.Part.Name == "" {
		return "paste " + e.Pose.arguments()
	}
	return "place " + shell.Quote(e.Part.Name) + " " + e.Pose.arguments()
}

// Placed is a Place that has been made, and is a world's LastPart.
type Placed struct {
	Place
	Generation int64
	Added      engine.Grid // those of its cells that were dead before
}

// LastPart returns the part that was last placed in a world, or nil.
func LastPart(s *world.State) *Placed {
	placed, _ := s.LastPart.(*Placed)
	return placed
}

// IsIn reports whether the part lies in a world just as it was placed.
func (p *Placed) IsIn(s *world.State) bool {
	return p != nil && s.Generation == p.Generation && p.Cells.Minus(s.Cells).Empty()
}
