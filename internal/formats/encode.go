package formats

import (
	"bytes"
	"context"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/words"
)

const longestLine = 70

// An encoder builds a file in memory, so that it can still refuse it at the end.
type encoder struct {
	ctx       context.Context
	done      [][]byte // in pieces, since one growing slice would take five times the room
	doneBytes int
	out       []byte // what follows them
	lineStart int    // in out; negative if the line began before
	steps     uint16
	err       error
}

// check ends a piece, and reports whether the file is still wanted and small enough to load.
func (e *encoder) check() bool {
	e.done, e.doneBytes = append(e.done, bytes.Clone(e.out)), e.doneBytes+len(e.out)
	e.out, e.lineStart = e.out[:0], e.lineStart-len(e.out)
	if e.err == nil {
		e.err = e.ctx.Err()
	}
	if e.err == nil && e.doneBytes > scan.MaxBytes {
		e.err = words.Of("saving.too_long", "error", scan.ErrTooLong)
	}
	return e.err == nil
}

// goOn is check for inner loops: it looks only now and then.
func (e *encoder) goOn() bool {
	e.steps++
	return e.steps != 0 || e.check()
}

func (e *encoder) linef(format string, args ...any) {
	e.out = append(fmt.Appendf(e.out, format, args...), '\n')
	e.lineStart = len(e.out)
}

func (e *encoder) notes(p Pattern, nameTag, authorTag string) {
	if p.Name != "" {
		e.linef("%s %s", nameTag, scan.OneLine(p.Name))
	}
	if p.Author != "" {
		e.linef("%s %s", authorTag, scan.OneLine(p.Author))
	}
	for _, comment := range p.Comments {
		e.comment(scan.OneLine(comment))
	}
}

// comment breaks a long comment at spaces. A word too long for a line stays
// whole, as it is most likely a link.
func (e *encoder) comment(comment string) {
	const tag = "#C "
	start, end, next := 0, 0, 0 // of the line so far, and of the word after it
	for word := range strings.SplitSeq(comment, " ") {
		label, _ := scan.Label(word)
		mayStartLine := word != "" && label != "name" && label != "author"
		if end > start && mayStartLine && len(tag)+next+len(word)-start > longestLine {
			e.linef("%s%s", tag, comment[start:end])
			start = next
		}
		if word != "" {
			end = next + len(word)
		}
		next += len(word) + 1
	}
	e.linef("%s", strings.TrimSpace(tag+comment[start:]))
}

func (e *encoder) rle(p Pattern, space engine.Space, positioned bool) {
	bounds := p.Cells.Bounds()
	var extended string
	if positioned {
		extended = " Pos=" + bounds.Min.String()
	}
	if p.Generation != 0 {
		extended += fmt.Sprintf(" Gen=%d", p.Generation)
	}
	if extended != "" {
		e.linef("#CXRLE%s", extended) // Golly honours it only as the first line
	}
	e.notes(p, "#N", "#O")
	e.linef("x = %d, y = %d, rule = %s", bounds.Width(), bounds.Height(), spellSpace(space))

	next, live := bounds.Min, uint64(0) // the place after the run of live cells so far
	for cell := range p.Cells.Cells(bounds) {
		if cell != next {
			e.run(live, 'o')
			if cell.Y != next.Y {
				e.run(uint64(cell.Y-next.Y), '$')
				next.X = bounds.Min.X
			}
			e.run(uint64(cell.X-next.X), 'b')
			live = 0
		}
		next, live = cell.Add(engine.Point{X: 1}), live+1
		if !e.goOn() {
			return
		}
	}
	e.run(live, 'o')
	e.run(1, '!')
	e.linef("")
}

func (e *encoder) run(count uint64, symbol byte) {
	if count == 0 {
		return
	}
	run := make([]byte, 0, 24)
	if count > 1 {
		run = strconv.AppendUint(run, count, 10)
	}
	run = append(run, symbol)
	if len(e.out)-e.lineStart+len(run) > longestLine {
		e.linef("")
	}
	e.out = append(e.out, run...)
}

// life106 writes no comments, because strict readers of the format take none.
func (e *encoder) life106(cells engine.Grid) {
	e.linef("#Life 1.06")
	for cell := range cells.Cells(cells.Bounds()) {
		e.out = append(strconv.AppendInt(e.out, cell.X, 10), ' ')
		e.out = append(strconv.AppendInt(e.out, cell.Y, 10), '\n')
		if !e.goOn() {
			return
		}
	}
}

func (e *encoder) macrocell(p Pattern, space engine.Space) {
	e.linef("[M2] (life)")
	e.linef("#R %s", spellSpace(space))
	if p.Generation != 0 {
		e.linef("#G %d", p.Generation)
	}
	e.notes(p, "#C Name:", "#C Author:")
	cells, err := p.Cells.Translate(engine.Point{}.Sub(macrocellShift))
	e.err = err
	if cells.Empty() {
		return
	}
	for _, node := range cells.Nodes() {
		if q := node.Quadrants; node.Level > leafLevel {
			e.linef("%d %d %d %d %d", node.Level, q[0], q[1], q[2], q[3])
		} else {
			e.leaf(node.Bits)
		}
		if !e.goOn() {
			return
		}
	}
}

func (e *encoder) leaf(cells uint64) {
	for more := true; more; more = cells != 0 {
		for x := range bits.Len8(uint8(cells)) {
			e.out = append(e.out, ".*"[cells>>x&1])
		}
		e.out = append(e.out, '$')
		cells >>= 8
	}
	e.out = append(e.out, '\n')
}
