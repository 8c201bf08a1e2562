package tools

import (
	"context"
	"slices"
	"strings"

	"life/engine"
	"life/internal/edit"
	"life/internal/library"
	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/world"
)

const (
	listWidth   = 26
	summaryRows = 2
)

// A picker is the list of the library's patterns that match what has been typed.
type picker struct {
	typed   []rune
	entries []library.Entry
	chosen  int
	cells   engine.Grid // of the chosen one
	// As last drawn: the first entry in sight, and the rows of the list.
	first, top, rows int
}

// favourites head the list, as most building starts with them.
var favourites = []string{"glider", "eater-1", "block", "gosper-glider-gun"}

func (t *Tools) openPicker(ctx context.Context) {
	t.mode, t.picker = picking, picker{}
	t.search(ctx)
}

func (t *Tools) search(ctx context.Context) {
	p := &t.picker
	typed := strings.TrimSpace(string(p.typed))
	named, _ := library.Find(typed)
	rank := func(e library.Entry) int {
		switch i := slices.Index(favourites, e.Name); {
		case e.Name == named.Name:
			return -2
		case typed != "" && strings.HasPrefix(e.Name, strings.ToLower(typed)):
			return -1
		case i >= 0:
			return i
		}
		return len(favourites)
	}
	p.entries, p.first = library.Search(typed), 0
	slices.SortStableFunc(p.entries, func(a, b library.Entry) int { return rank(a) - rank(b) })
	t.choose(ctx, 0)
}

func (t *Tools) choose(ctx context.Context, i int) {
	p := &t.picker
	p.chosen, p.cells = max(min(i, len(p.entries)-1), 0), engine.Grid{}
	if len(p.entries) > 0 {
		if pattern, err := p.entries[p.chosen].Load(ctx); !t.failed(err) {
			p.cells = pattern.Cells
		}
	}
}

func (t *Tools) pickerKey(ctx context.Context, code rune) {
	p := &t.picker
	steps := map[rune]int{term.Up: -1, term.WheelUp: -1, term.Down: 1, term.WheelDown: 1, term.PageUp: -10, term.PageDown: 10}
	switch {
	case steps[code] != 0:
		t.choose(ctx, p.chosen+steps[code])
	case code == term.Backspace:
		p.typed = p.typed[:max(len(p.typed)-1, 0)]
		t.search(ctx)
	case code >= ' ' && len(p.typed) < listWidth:
		p.typed = append(p.typed, code)
		t.search(ctx)
	}
}

// PointInList is the mouse on a character of the open library. A click takes the pattern there.
func (t *Tools) PointInList(ctx context.Context, column, row int, clicked bool) {
	p := &t.picker
	i := p.first + row - p.top
	if column > listWidth || row < p.top || row >= p.top+p.rows || i >= len(p.entries) {
		return
	}
	if i != p.chosen {
		t.choose(ctx, i)
	}
	if clicked {
		t.CursorShown = false
		t.take(ctx)
	}
}

func (t *Tools) take(ctx context.Context) {
	p := &t.picker
	if p.cells.Empty() {
		return
	}
	entry := p.entries[p.chosen]
	if part, err := edit.Named(entry.Name, p.cells); !t.failed(err) {
		part.FromFile = entry.Path != "" || t.NeedsNoFile != nil && !t.NeedsNoFile(entry.Name)
		t.carry(ctx, carried{part: part})
	}
}

// DrawPicker draws the open library over some whole rows of a canvas: the list, and beside it the chosen pattern.
func (t *Tools) DrawPicker(canvas *render.Canvas, top, rows int) {
	p := &t.picker
	for row := range rows {
		canvas.Write(0, top+row, render.Text, strings.Repeat(" ", canvas.Columns))
	}
	prompt := t.w.Language.Text("tools.search", "typed", text.Printable(string(p.typed))+"_")
	canvas.Write(1, top, render.Strong, prompt)
	p.top, p.rows = top+2, max(rows-2, 0)
	if len(p.entries) == 0 {
		canvas.Write(1, p.top, render.Text, t.w.Language.Text("tools.no_match"))
		return
	}
	p.first = min(max(p.first, p.chosen-p.rows+1), p.chosen)
	for i := p.first; i < min(p.first+p.rows, len(p.entries)); i++ {
		ink, pointer := render.Text, "  "
		if i == p.chosen {
			ink, pointer = render.Bar, "> "
		}
		name := text.Wrap(text.Printable(p.entries[i].Name), listWidth-2)[0]
		canvas.Write(1, p.top+i-p.first, ink, text.Pad(pointer+name, listWidth))
	}

	view := render.View{Left: listWidth + 3, Top: p.top + summaryRows, Columns: canvas.Columns - listWidth - 4, Rows: p.rows - summaryRows}
	view.Blocks = t.w.Blocks()
	if view.Columns <= 0 || view.Rows <= 0 {
		return
	}
	summary := text.Wrap(text.Printable(p.entries[p.chosen].Summary), view.Columns)
	for i, line := range summary[:min(len(summary), summaryRows)] {
		canvas.Write(view.Left, p.top+i, render.Text, line)
	}
	frame := p.cells.Bounds().Grow(1)
	for view.Scale = render.Size2; view.Scale < render.Farthest && !view.Fits(frame); {
		view.Scale = t.w.Denser(view.Scale)
	}
	canvas.Draw(render.Scene{State: &world.State{Cells: p.cells}}, view.CentredOn(frame), frame)
}
