package term

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// A Progress is a bar that appears once work has taken a second. A nil Progress
// shows nothing. It is safe for concurrent use.
type Progress struct {
	out   io.Writer
	label string
	width int

	mu    sync.Mutex
	due   time.Time
	shown bool
}

// NewProgress returns a bar for out, a terminal of the given width.
func NewProgress(out io.Writer, width int, label string) *Progress {
	return &Progress{out: out, label: label, width: width, due: time.Now().Add(time.Second)}
}

// Update says how far the work has come. It is cheap to call often.
func (p *Progress) Update(done, total int64) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if now.Before(p.due) {
		return
	}
	p.due = now.Add(100 * time.Millisecond)
	// A job in the background would write over what the user is typing.
	if tty, ok := p.out.(*os.File); ok && inBackground(tty) {
		p.shown = false
		return
	}
	p.shown = true
	const cells = 20
	filled := min(max(int(cells*float64(done)/float64(max(total, 1))), 0), cells)
	line := fmt.Sprintf("%s [%-*s] %d of %d (Ctrl-C stops)", p.label, cells, strings.Repeat("=", filled), done, total)
	fmt.Fprint(p.out, "\r", ansi.TruncateWc(line, p.width-1, ""), "\x1b[K")
}

// Close takes the bar off the screen.
func (p *Progress) Close() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
	p.shown = false
}
