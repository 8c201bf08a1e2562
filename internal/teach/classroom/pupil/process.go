// Package pupil is the process in which one pupil of a classroom works. It is to a web page what
// package screen is to a terminal: it turns requests into the player's events, and pages into views.
package pupil

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"time"

	"life/internal/teach/classroom/wire"
)

// The limits on one pupil.
const (
	Memory    = 128 << 20        // the engine's budget
	TimeLimit = 30 * time.Second // for one request
)

// Serve answers each line of requests with a line, until they end. A Stop has no answer.
func (p *Pupil) Serve(ctx context.Context, host Host, requests io.Reader, replies io.Writer) error {
	in, out := json.NewDecoder(requests), json.NewEncoder(replies)
	var start wire.Start
	if err := in.Decode(&start); err != nil {
		return fmt.Errorf("cannot read the pupil's start: %w", err)
	}
	if err := p.start(ctx, host, start); err != nil {
		return out.Encode(wire.Reply{Fault: err.Error()})
	}
	if err := out.Encode(wire.Reply{}); err != nil {
		return err
	}
	jobs, kept, keptAt := make(chan job), start.Place, time.Now()
	go read(ctx, in, jobs)
	for j := range jobs {
		view := p.answer(j.ctx, j.Request)
		j.cancel()
		var reply wire.Reply
		reply.View, _ = json.Marshal(view) // it has only strings and finite numbers
		// The frames of an animation are nobody's actions, and need not all wait for the disk.
		if j.Do != wire.Tick || p.playing == 0 && !p.animated() || time.Since(keptAt) > 2*time.Second {
			if place := p.withJournal(p.place(ctx)); !reflect.DeepEqual(place, kept) {
				reply.Place, kept, keptAt = &place, place, time.Now()
			}
		}
		if err := out.Encode(reply); err != nil {
			return err
		}
	}
	return nil
}

// during returns a context that ends with its parent or after a time, but never once it is released.
// The player keeps the calls that draw a slide or run a loop, and with them their contexts, for later requests.
func during(parent context.Context, limit time.Duration) (ctx context.Context, release func()) {
	ctx, cancel := context.WithCancelCause(context.WithoutCancel(parent))
	timer := time.AfterFunc(limit, func() { cancel(context.DeadlineExceeded) })
	unlink := context.AfterFunc(parent, func() { cancel(nil) })
	return ctx, func() {
		timer.Stop()
		unlink()
	}
}

type job struct {
	wire.Request
	ctx    context.Context
	cancel context.CancelFunc
}

// read goes on while a request is worked on, so that a Stop or the server's end can cancel that.
func read(ctx context.Context, in *json.Decoder, jobs chan<- job) {
	defer close(jobs)
	last := job{cancel: func() {}}
	for {
		var r wire.Request
		err := in.Decode(&r)
		last.cancel()
		if err != nil {
			return
		}
		if r.Do != wire.Stop {
			last.Request = r
			last.ctx, last.cancel = context.WithCancel(ctx)
			jobs <- last
		}
	}
}
