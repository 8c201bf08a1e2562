package term

import (
	"sync"
	"time"
)

// CountSeconds has the bar show how much of a time has passed, for work that
// cannot tell how far it has come. The returned function closes the bar.
func (p *Progress) CountSeconds(total time.Duration) (stop func()) {
	start, done := time.Now(), make(chan struct{})
	var counting sync.WaitGroup
	counting.Go(func() {
		for tick := time.Tick(time.Second / 4); ; {
			select {
			case <-tick:
				p.Update(int64(time.Since(start).Seconds()), int64(total.Seconds()))
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		counting.Wait()
		p.Close()
	}
}
