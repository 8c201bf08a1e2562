package busy

import (
	"testing"
	"time"
)

func TestMeter(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		name         string
		stall, every time.Duration
		want         bool
	}{
		{"rare stalls", 3 * ms, 100 * ms, false},
		{"a fifth of the time", 3 * ms, 15 * ms, false},
		{"half of the time", 3 * ms, 6 * ms, true},
	} {
		var m Meter
		now := time.Unix(0, 0)
		for range 20 {
			now = now.Add(c.every)
			m.note(now.Add(-c.stall), now)
		}
		if got := m.busyAt(now); got != c.want {
			t.Errorf("%s: busy is %v", c.name, got)
		}
		if m.busyAt(now.Add(time.Second)) {
			t.Errorf("%s: still busy a second later", c.name)
		}
	}
}
