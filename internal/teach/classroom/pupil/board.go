package pupil

import (
	"math"

	"life/engine"
	"life/internal/teach/classroom/wire"
	"life/internal/view/render"
)

// mostSquares is how many a board has in either direction. Beyond that, a square stands for several cells.
const mostSquares = 200

func (p *Pupil) addBoards(view *wire.View, shown picture) {
	l, scene := p.host.Language, shown.scene
	if p.player == nil && scene.Space.Edges == engine.Open {
		shown.frame = filling(shown.frame, scene.Bounds(), p.screen)
	}
	window := shown.frame
	if p.screen.Window != nil {
		window = rectOf(*p.screen.Window)
	}
	zoom := 0
	for max(window.Width(), window.Height())>>zoom > mostSquares {
		zoom++
	}
	used := map[render.Ink]bool{}
	for _, world := range scene.Boards() {
		view.Boards = append(view.Boards, board(world, window, zoom, used))
	}
	if len(view.Boards) == 2 {
		view.Boards[0].Title, view.Boards[1].Title = l.Text("compare.first"), l.Text("compare.second", "change", scene.Second.Change)
	}
	view.Frame = wireRect(shown.frame)
	view.Status = []string{l.Text("pupil.generation", "generation", scene.Generation), l.Text("pupil.population", "count", scene.Cells.Population())}
	if scene.Space.Rule != engine.Conway() {
		view.Status = append(view.Status, l.Text("pupil.rule", "rule", scene.Space.Rule))
	}
	if scene.Space.Edges != engine.Open {
		view.Status = append(view.Status, l.Text("pupil.edges", "edges", scene.Space.Edges))
	}
	for _, entry := range scene.KeyTo(func(ink render.Ink) bool { return used[ink] }) {
		view.Key = append(view.Key, wire.KeyEntry{Ink: int(entry.Mark.Ink), Text: l.Say(entry.Meaning)})
	}
}

// filling returns the part of the open plane that fills a screen, around the middle of a frame.
// Its cells are large enough for a finger, unless the live ones would then not all be in it.
func filling(frame, live engine.Rect, screen wire.Screen) engine.Rect {
	const fingertip = 26 // pixels
	if screen.Width < fingertip || screen.Height < fingertip {
		return frame
	}
	whole := wireRect(frame)
	at := func(size float64) engine.Rect {
		w, h := math.Floor(screen.Width/size+1e-6), math.Floor(screen.Height/size+1e-6)
		return rectOf(wire.Rect{X: whole.X + math.Floor((whole.W-w)/2), Y: whole.Y + math.Floor((whole.H-h)/2), W: w, H: h})
	}
	fitting := min(screen.Width/whole.W, screen.Height/whole.H)
	if near := at(fingertip); fitting < fingertip && near.Covers(live) {
		return near
	}
	return at(fitting).Union(frame)
}

func board(scene render.Scene, window engine.Rect, zoom int, used map[render.Ink]bool) wire.Board {
	window = window.Intersect(scene.Space.Area())
	b := wire.Board{Side: math.Ldexp(1, zoom), Numbers: map[int]string{}}
	if window.Empty() {
		return b
	}
	origin := engine.Point{X: window.Min.X >> zoom << zoom, Y: window.Min.Y >> zoom << zoom}
	b.X, b.Y = float64(origin.X), float64(origin.Y)
	b.Columns, b.Rows = int((window.Max.X-1)>>zoom-origin.X>>zoom)+1, int((window.Max.Y-1)>>zoom-origin.Y>>zoom)+1
	alive := scene.Cells.Sample(origin, zoom, b.Columns, b.Rows)
	inks := make([]byte, len(alive))
	for i, mark := range scene.Marks(origin, zoom, b.Columns, b.Rows) {
		inks[i], used[mark.Ink] = 'a'+byte(mark.Ink), true
		if alive[i] {
			inks[i] = 'A' + byte(mark.Ink)
		}
		if label := mark.Written(); label != 0 {
			b.Numbers[i] = string(label)
		}
	}
	b.Inks = string(inks)
	for _, h := range scene.Highlights {
		if h.Label != "" {
			b.Labels = append(b.Labels, wire.Label{Rect: wireRect(h.Area), Text: h.Label})
		}
	}
	return b
}

func wireRect(r engine.Rect) wire.Rect {
	return wire.Rect{X: float64(r.Min.X), Y: float64(r.Min.Y), W: float64(r.Width()), H: float64(r.Height())}
}

func rectOf(r wire.Rect) engine.Rect {
	within := func(n float64) int64 { return int64(min(max(n, -engine.Limit), engine.Limit)) }
	return engine.Rect{Min: engine.Point{X: within(r.X), Y: within(r.Y)}, Max: engine.Point{X: within(r.X + r.W), Y: within(r.Y + r.H)}}
}
