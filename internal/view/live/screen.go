package live

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"life/engine"
	"life/internal/system/text"
	"life/internal/view/render"
)

// frameTime is the shortest time between frames.
const frameTime = 20 * time.Millisecond

// A screen is what the terminal shows, or will once the frame under way is written.
type screen struct {
	columns, rows int
	shown         *render.Canvas
	dirty         bool
	nextFrame     time.Time
	painted       chan struct{} // closed when that frame is written; nil if there is none
}

// paint starts writing a frame if one is needed, and returns when to look again.
// While a slow terminal is busy with one frame, those after it are dropped.
func (v *View) paint() time.Time {
	now := time.Now()
	switch {
	case !v.dirty || v.painted != nil:
		return time.Time{}
	case now.Before(v.nextFrame):
		return v.nextFrame
	}
	v.follow()
	canvas := v.draw()
	frame := canvas.Diff(v.shown, &v.Palette)
	// A little early is allowed, or steps that come once a frame would miss theirs.
	v.shown, v.dirty, v.nextFrame = canvas, false, now.Add(frameTime*3/4)
	if len(frame) > 0 {
		painted := make(chan struct{})
		v.painted = painted
		go func() {
			v.Terminal.Paint(frame)
			close(painted)
		}()
	}
	return time.Time{}
}

// paintNow is for when the view is about to be busy.
func (v *View) paintNow() {
	if v.painted != nil {
		<-v.painted
	}
	v.painted, v.dirty, v.nextFrame = nil, true, time.Time{}
	v.paint()
}

func (v *View) draw() *render.Canvas {
	canvas := render.NewCanvas(v.columns, v.rows)
	scene := v.tools.Decorate(v.Scene())
	if v.counts {
		scene.Overlay, scene.Key = v.Counts(scene.State), nil
	}
	canvas.DrawTitles(v.Language, scene, v.view)
	view := v.view
	for _, board := range scene.Boards() {
		within := board.Space.Area()
		canvas.Draw(board, view, within)
		canvas.DrawOutline(view, board.Space)
		canvas.DrawRulers(view, view.Window().Intersect(within))
		view = view.Next()
	}
	v.drawTools(canvas)
	if !v.tools.Busy() { // whose buttons take the whole row
		canvas.DrawKey(v.Language, scene, v.view.Scale, v.barRow())
	}
	v.drawPanel(canvas)
	v.drawBottom(canvas, scene)
	return canvas
}

func (v *View) drawPanel(canvas *render.Canvas) {
	if v.panel == nil {
		return
	}
	width := 0
	for _, line := range v.panel {
		width = max(width, text.Width(line))
	}
	edge := "+" + strings.Repeat("-", width+2) + "+"
	lines := []string{edge}
	for _, line := range v.panel {
		lines = append(lines, "| "+text.Pad(line, width)+" |")
	}
	lines = append(lines, edge)
	left, top := (v.columns-len(edge))/2, (v.rows-1-len(lines))/2
	for i, line := range lines {
		// What is too wide or high loses its frame first.
		canvas.Write(max(left, -2), max(top, -1)+i, render.Text, line)
	}
}

func (v *View) drawBottom(canvas *render.Canvas, scene render.Scene) {
	last := v.rows - 1
	message := cmp.Or(v.message, v.Reminder)
	if message == "" && v.offScreen() {
		message = v.Language.Text("live.off_screen")
	}
	if message != "" {
		lines := text.Wrap(message, v.columns-2)
		end := v.barRow()
		if v.panel != nil { // which needs the room, and no buttons
			end = last
		}
		for i, line := range lines {
			canvas.Write(0, end-len(lines)+i, render.Notice, text.Pad(" "+line, v.columns))
		}
	}
	if v.input != nil {
		v.input.draw(canvas, last)
		return
	}
	canvas.Write(0, last, render.Bar, text.Pad(v.statusLine(scene), v.columns))
}

// statusLine holds as much as fits. Further keys are the first to go, and the
// generation and the population the last.
func (v *View) statusLine(scene render.Scene) string {
	l := v.Language
	mode := l.Text("live.paused")
	if v.playing {
		mode = l.Text("live.playing")
	}
	if v.job != nil && v.job.slow && v.job.from != nil {
		mode = l.Text("live.working")
	}
	pointed, following := "", ""
	if p, ok := v.pointedAt(); ok {
		pointed = cmp.Or(v.tools.Status(), v.describe(p))
	}
	if v.following {
		following = l.Text("live.following")
	}
	facts := func(s render.Status, legend string) []string {
		return render.NonEmpty(mode, s.Generation, s.Population, v.speed(), pointed, legend, s.Rule, s.Wrong, following)
	}
	status := scene.Status(l, false)
	left := facts(status, v.Viewer.Dots(v.view.Scale).Legend(l))
	right, main, further := v.hints()
	line := func(left, right []string) string {
		facts, keys := strings.Join(left, "  "), strings.Join(right, "  ")
		return text.Pad(facts+"  ", v.columns-text.Width(keys)) + keys
	}
	fits := func(left, right []string) bool { return text.Width(line(left, right)) <= v.columns }
	offer := func(keys ...string) {
		for _, key := range keys {
			if more := slices.Insert(slices.Clone(right), max(len(right)-1, 0), key); fits(left, more) {
				right = more
			}
		}
	}
	offer(main...)
	// The outline shows the edges too, so they come after the main keys.
	if more := append(slices.Clip(left), status.Edges); status.Edges != "" && fits(more, right) {
		left = more
	}
	if !v.tools.Busy() { // whose buttons matter more
		offer(further...)
	}
	if fits(left, right) {
		return line(left, right)
	}
	return strings.Join(append(facts(scene.Status(l, true), v.Viewer.Dots(v.view.Scale).BriefLegend(l)), right...), "  ")
}

func (v *View) describe(p engine.Point) string {
	switch {
	case v.view.Scale.Zoom() > 0:
		return p.String()
	case v.World.Now().Cells.Alive(p):
		return v.Language.Text("live.alive", "cell", p)
	}
	return v.Language.Text("live.dead", "cell", p)
}
