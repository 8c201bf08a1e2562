package term

import (
	"io"
	"slices"
	"time"
	"unicode/utf8"
)

// A terminal without bracketed paste sends a paste as keys. All that tells them
// from typing is that they come in a burst, with no pause as long as this.
const burstPause = 25 * time.Millisecond

// A burstReader numbers the bursts in which a keyboard's bytes arrive.
type burstReader struct {
	io.Reader
	keyboard *Keyboard
}

func (r burstReader) Read(p []byte) (int, error) {
	k, began := r.keyboard, time.Now()
	k.mu.Lock()
	k.idleSince = began
	k.mu.Unlock()
	n, err := r.Reader.Read(p)
	k.mu.Lock()
	defer k.mu.Unlock()
	k.idleSince = time.Time{}
	if time.Since(began) >= burstPause || k.burst == 0 {
		k.burst, k.crowded = k.burst+1, false
	}
	k.crowded = k.crowded || n > utf8.UTFMax
	return n, err
}

func (k *Keyboard) pushTyped(key Key) {
	k.mu.Lock()
	if k.crowded {
		key.Burst = k.burst
	}
	k.mu.Unlock()
	k.push(key)
}

// TakeBurst is TakeIf for the keys of one burst, once all of it has arrived.
// It takes as many from the head of the queue as count says.
func (k *Keyboard) TakeBurst(burst int, count func([]Key) int) []Key {
	for k.isArriving(burst) {
		time.Sleep(burstPause / 8)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	end := slices.IndexFunc(k.queue, func(key Key) bool { return key.Burst != burst })
	if end < 0 {
		end = len(k.queue)
	}
	end = count(k.queue[:end])
	taken := k.queue[:end:end]
	k.queue = k.queue[end:]
	return taken
}

func (k *Keyboard) isArriving(burst int) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	stopped := slices.ContainsFunc(k.queue[max(len(k.queue)-1, 0):], Key.interrupts)
	return k.burst == burst && !stopped && (k.idleSince.IsZero() || time.Since(k.idleSince) < burstPause)
}
