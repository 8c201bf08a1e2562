package workspace

import (
	"life/engine"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
)

// Scene returns the present as it is drawn unasked. During a guess the old generation
// can still be read in it: neighbours are counted there, and never in the half-made guess.
func (w *Workspace) Scene() render.Scene {
	scene := w.SceneOf(w.Now())
	scene.Lane = w.lane()
	if !w.Guessing() {
		return scene
	}
	scene.Compared = false
	from := w.guess.Cells
	scene.Key = render.FateKey()
	scene.Key[0] = render.AliveMark.Means(words.Of("key.alive")) // "survives" would read as the answer
	scene.Overlay = func(p engine.Point, alive bool, usual render.Mark) render.Mark {
		switch was := from.Alive(p); {
		case alive && !was:
			return render.BirthMark
		case was && !alive:
			return render.DeathMark
		}
		return usual
	}
	return scene
}

// SceneOf returns a state with the marks, the trails and any second world.
func (w *Workspace) SceneOf(s *world.State) render.Scene {
	return render.Scene{State: s, Highlights: w.Marks(), Trails: w.World.TrackTrails, Compared: true, Tight: w.Tight}
}

// Frame returns the rectangle to draw, which has the marks in it and keeps its place during a guess.
func (w *Workspace) Frame() engine.Rect {
	now := w.Now()
	frame := w.SceneOf(now).Frame()
	if w.Guessing() {
		frame = frame.Union(w.SceneOf(w.guess).Frame())
	}
	if w.Pictures {
		for _, mark := range w.Marks() {
			frame = frame.Union(mark.Bounds(now.Space).Intersect(now.Space.Area()))
		}
	}
	return frame
}
