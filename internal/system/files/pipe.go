package files

import (
	"cmp"
	"context"
	"io"
	"os"
	"time"
)

// openPipe waits for the other end of a named pipe, until ctx ends.
func openPipe(ctx context.Context, path string, flag int) (*os.File, error) {
	type result struct {
		file *os.File
		err  error
	}
	opened := make(chan result, 1)
	go func() {
		file, err := os.OpenFile(path, flag, 0)
		opened <- result{file, err}
	}()
	select {
	case r := <-opened:
		return r.file, r.err
	case <-ctx.Done():
	}
	// Left to wait, the open would take the next program that comes to the pipe.
	// Being both ends for a moment lets it finish.
	bothEnds, _ := os.OpenFile(path, os.O_RDWR, 0)
	go func() {
		_ = (<-opened).file.Close()
		_ = bothEnds.Close()
	}()
	return nil, ctx.Err()
}

// writePipe gives up when ctx ends, also on a reader that has stalled.
func writePipe(ctx context.Context, path string, write func(io.Writer) error) error {
	pipe, err := openPipe(ctx, path, os.O_WRONLY)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = pipe.SetWriteDeadline(time.Now()) })()
	err = cmp.Or(write(pipe), pipe.Close())
	return cmp.Or(ctx.Err(), err)
}

func (a Access) context() context.Context { return cmp.Or(a.Context, context.Background()) }
