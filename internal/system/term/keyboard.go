package term

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A Keyboard is the queue of keys that nobody has read yet.
//
// On a raw terminal Ctrl-C is a key like any other, and who gets it depends on
// the newest claim: a running command is cancelled by it, while the prompt and
// the live view read it in its turn.
type Keyboard struct {
	ready chan struct{}

	mu    sync.Mutex
	queue []Key
	claim *claim

	burst     int       // the number of the newest
	idleSince time.Time // zero while bytes are being decoded
	crowded   bool      // one read of it had several keys, which a key that is held down does not give
}

type claim struct {
	cancel context.CancelFunc // nil: the claimant reads keys itself
	armed  bool
}

// grace is how long a command runs before a queued Ctrl-C is taken to be meant
// for it, and not for whatever was typed ahead after it.
const grace = 40 * time.Millisecond

func (k *Keyboard) push(key Key) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.queue = append(k.queue, key)
	if key.interrupts() {
		k.deliverInterrupt()
	}
	k.signal()
}

func (k *Keyboard) signal() {
	select {
	case k.ready <- struct{}{}:
	default:
	}
}

// interrupts is also true of a closed terminal, which does not always send SIGHUP.
func (key Key) interrupts() bool { return key.Code == CtrlC || key.Code == Closed }

// deliverInterrupt cancels the running command if a queued key interrupts. Like
// a cooked terminal, it discards what was typed before.
func (k *Keyboard) deliverInterrupt() {
	if k.claim == nil || !k.claim.armed {
		return
	}
	if i := slices.IndexFunc(k.queue, Key.interrupts); i >= 0 {
		if k.queue[i].Code == CtrlC {
			i++
		}
		k.queue = k.queue[i:]
		k.claim.armed = false
		k.claim.cancel()
	}
}

// Ready has a value whenever Poll may find a key.
func (k *Keyboard) Ready() <-chan struct{} { return k.ready }

// Poll returns the next key without waiting. Closed is returned for ever.
func (k *Keyboard) Poll() (Key, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if len(k.queue) == 0 {
		return Key{}, false
	}
	key := k.queue[0]
	if key.Code != Closed {
		k.queue = k.queue[1:]
	}
	if len(k.queue) > 0 {
		k.signal()
	}
	return key, true
}

// TakeIf returns all the queued keys up to any Ctrl-C, if wanted says so.
func (k *Keyboard) TakeIf(wanted func([]Key) bool) []Key {
	k.mu.Lock()
	defer k.mu.Unlock()
	end := slices.IndexFunc(k.queue, Key.interrupts)
	if end < 0 {
		end = len(k.queue)
	}
	taken := k.queue[:end:end]
	if !wanted(taken) {
		return nil
	}
	k.queue = k.queue[end:]
	return taken
}

// PutBack returns keys to the head of the queue.
func (k *Keyboard) PutBack(keys []Key) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.queue = slices.Concat(keys, k.queue)
	k.signal()
}

// Wake has whoever reads the keys draw the screen again. It may be called from any goroutine.
func (k *Keyboard) Wake() { k.push(Key{Code: Resized}) }

// Next waits for a key. Once ctx has ended it returns Closed.
func (k *Keyboard) Next(ctx context.Context) Key {
	for ctx.Err() == nil {
		if key, ok := k.Poll(); ok {
			return key
		}
		select {
		case <-k.ready:
		case <-ctx.Done():
		}
	}
	return Key{Code: Closed}
}

// Hold makes Ctrl-C an ordinary key until release is called.
func (k *Keyboard) Hold() (release func()) { return k.addClaim(&claim{}) }

func (k *Keyboard) addClaim(c *claim) (release func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	outer := k.claim
	k.claim = c
	return func() {
		k.mu.Lock()
		defer k.mu.Unlock()
		k.claim = outer
		if outer != nil && outer.cancel != nil {
			outer.armed = false
			k.armLater(outer)
		}
	}
}

func (k *Keyboard) armLater(c *claim) {
	time.AfterFunc(grace, func() {
		k.mu.Lock()
		defer k.mu.Unlock()
		c.armed = true
		k.deliverInterrupt()
	})
}

// Interruptible returns a context that Ctrl-C cancels, until stop is called.
// Calls nest, and only the innermost is cancelled.
func (t *Terminal) Interruptible(ctx context.Context) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	c := &claim{cancel: cancel}
	release := t.keyboard.addClaim(c)
	t.keyboard.armLater(c)
	return ctx, func() {
		release()
		cancel()
	}
}

// Interrupt gives SIGINT the effect of Ctrl-C.
func (t *Terminal) Interrupt() {
	k := &t.keyboard
	k.mu.Lock()
	c := k.claim
	k.mu.Unlock()
	switch {
	case c == nil:
	case c.cancel == nil:
		k.push(Key{Code: CtrlC})
	default:
		c.cancel()
	}
}
