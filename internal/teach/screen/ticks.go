package screen

import (
	"context"
	"time"

	"life/internal/teach/player"
	"life/internal/world"
)

// A ticker checks a task's conditions in the background, so that typing never waits for them.
type ticker struct {
	of      *world.State
	cancel  context.CancelFunc
	verdict chan player.Verdict
}

// patience is how long a painting waits for the ticks. Most come at once, and then nothing flickers.
const patience = 25 * time.Millisecond

func (t *ticker) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	*t = ticker{}
}

// ticked returns the page with as many ticks as are known, and starts on those that are not.
func (s *Screen) ticked() player.Page {
	t := &s.ticker
	if !s.Page().Unchecked {
		t.stop()
		return s.Page()
	}
	wait := time.Duration(0)
	if t.of != s.Now() {
		t.stop()
		ctx, cancel := context.WithCancel(context.Background())
		verdicts, check, keys := make(chan player.Verdict, 1), s.Checking(), s.Keys
		*t, wait = ticker{s.Now(), cancel, verdicts}, patience
		started := time.Now()
		go func() {
			// An error leaves the conditions open; check will report it.
			if verdict, err := check(ctx); err == nil {
				verdicts <- verdict
				if time.Since(started) > patience/2 && ctx.Err() == nil {
					keys.Wake()
				}
			}
		}()
	}
	select {
	case verdict := <-t.verdict:
		_, _ = s.Send(context.Background(), verdict) // which cannot be refused
	case <-time.After(wait + time.Millisecond):
	}
	return s.Page()
}
