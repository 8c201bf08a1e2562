// Package busy notices when other programs hold the cores.
//
// The workers of both algorithms wait for each other every few microseconds. One
// that loses its core holds the rest up for a whole time slice, and sharing the
// work then takes longer than doing it alone.
package busy

import (
	"runtime"
	"sync"
	"time"
)

const (
	// A wait longer than stall is taken for a worker that has lost its core.
	stall = 500 * time.Microsecond
	// Stalls may take one part in allowance of the time, and tolerance more,
	// before one worker goes on alone for a while. That doubles if they go on too.
	allowance  = 4
	tolerance  = 6 * time.Millisecond
	leastAlone = 25 * time.Millisecond
	mostAlone  = 800 * time.Millisecond

	// turn is how often a waiting worker looks before it lets other goroutines run.
	turn = 4096
)

// A Meter adds up the stalls of some workers. It is safe for concurrent use, and
// the zero Meter has seen none.
type Meter struct {
	mutex      sync.Mutex
	repaidAt   time.Time // when the allowance will have made up for the stalls so far
	aloneUntil time.Time
	aloneFor   time.Duration
}

// Busy reports whether work should not be shared just now.
func (m *Meter) Busy() bool { return m.busyAt(time.Now()) }

func (m *Meter) busyAt(now time.Time) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return now.Before(m.aloneUntil)
}

// Wait spins until ready is true, which is far quicker than waking a thread.
func (m *Meter) Wait(ready func() bool) {
	if Spin(ready, stall) {
		return
	}
	start := time.Now().Add(-stall)
	Spin(ready, 1<<62)
	m.note(start, time.Now())
}

func (m *Meter) note(start, end time.Time) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.repaidAt.Before(start) {
		m.repaidAt = start
	}
	m.repaidAt = m.repaidAt.Add(allowance * end.Sub(start))
	if m.repaidAt.Sub(end) <= allowance*tolerance {
		return
	}
	m.aloneFor = min(2*m.aloneFor, mostAlone)
	if end.Sub(m.aloneUntil) > 2*leastAlone {
		m.aloneFor = leastAlone
	}
	m.repaidAt, m.aloneUntil = end, end.Add(m.aloneFor)
}

// Spin reports whether ready came true within about the time limit.
func Spin(ready func() bool, limit time.Duration) bool {
	var start time.Time // most waits are over before it pays to read the clock
	for {
		for range turn {
			if ready() {
				return true
			}
		}
		if start.IsZero() {
			start = time.Now()
		} else if time.Since(start) >= limit {
			return false
		}
		runtime.Gosched()
	}
}
