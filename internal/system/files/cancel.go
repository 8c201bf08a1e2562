package files

import (
	"context"
	"io"
)

// Cancellable returns a reader that gives up when ctx ends, even while r, a
// pipe or a terminal, has nothing to say. After that r must not be read again.
func Cancellable(ctx context.Context, r io.Reader) io.Reader {
	return &cancellable{ctx: ctx, source: r, buffer: make([]byte, 1<<16)}
}

type cancellable struct {
	ctx    context.Context
	source io.Reader
	buffer []byte // its own, as an abandoned Read may still write to it
	unread []byte
	err    error
}

func (c *cancellable) Read(p []byte) (int, error) {
	if len(c.unread) == 0 && c.err == nil {
		c.fill()
	}
	if len(c.unread) == 0 {
		return 0, c.err
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (c *cancellable) fill() {
	type result struct {
		n   int
		err error
	}
	done := make(chan result, 1)
	go func() {
		n, err := c.source.Read(c.buffer)
		done <- result{n, err}
	}()
	select {
	case r := <-done:
		c.unread, c.err = c.buffer[:r.n], r.err
	case <-c.ctx.Done():
		c.err = c.ctx.Err()
	}
}
