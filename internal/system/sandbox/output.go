package sandbox

import (
	"bytes"
	"sync"

	"life/internal/words"
)

// answers collects standard output.
type answers struct {
	line     chan struct{} // signalled when a line end arrives
	overflow func(what words.Sentence)
	mu       sync.Mutex
	data     []byte
}

func (a *answers) Write(p []byte) (int, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.data)+len(p) > maxAnswer {
		a.overflow(printedTooMuch(maxAnswer))
		return len(p), nil
	}
	a.data = append(a.data, p...)
	if bytes.IndexByte(p, '\n') >= 0 && len(a.line) == 0 {
		a.line <- struct{}{}
	}
	return len(p), nil
}

// take returns what has arrived since the last call.
func (a *answers) take() []byte {
	a.mu.Lock()
	defer a.mu.Unlock()
	data := a.data
	a.data = nil
	return data
}

// errorOutput keeps the two ends of standard error, because some languages give
// the cause of a crash first and others last.
type errorOutput struct {
	overflow   func(what words.Sentence)
	mu         sync.Mutex
	head, tail []byte
	total      int
}

func (c *errorOutput) Write(p []byte) (int, error) {
	const kept = 4 << 10
	c.mu.Lock()
	defer c.mu.Unlock()
	c.total += len(p)
	if c.total > maxStderr {
		c.overflow(printedTooMuch(maxStderr))
	}
	room := min(kept-len(c.head), len(p))
	c.head = append(c.head, p[:room]...)
	c.tail = append(c.tail, p[room:]...)
	if extra := len(c.tail) - kept; extra > 0 {
		c.tail = append(c.tail[:0], c.tail[extra:]...)
	}
	return len(p), nil
}

// take returns what has been kept since the last call.
func (c *errorOutput) take() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept := string(c.head) + string(c.tail)
	if c.total > len(kept) {
		// Cutting in the middle of a character would spoil the text's encoding.
		kept = string(bytes.ToValidUTF8(c.head, nil)) + "\n...\n" + string(bytes.ToValidUTF8(c.tail, nil))
	}
	c.head, c.tail, c.total = nil, nil, 0
	return kept
}

func printedTooMuch(limit int) words.Sentence { return words.Of("ending.printed", "most", limit>>20) }
