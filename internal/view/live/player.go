package live

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"life/internal/world"
)

// A player decides when generations are computed, and takes in the results.
type player struct {
	playing   bool
	due       time.Time // of the next step while playing
	stride    int64     // generations in each such step
	remaining int64     // generations still to play; negative for no end
	// closesItself is set until the user takes over from a run that has an end.
	closesItself bool
	owed         int64 // generations asked for by hand and not begun; negative is back
	job          *job
	playedFrom   *world.State // where the world's last change began, if that was playing
}

// A job is one step forwards or back, computed on its own goroutine.
type job struct {
	from    *world.State // nil once its result is no longer wanted
	byHand  bool
	started time.Time
	slow    bool
	cancel  context.CancelFunc
	done    chan outcome
}

type outcome struct {
	state *world.State
	err   error
}

const (
	// quick is how long a key waits for the step asked for before it.
	quick = 35 * time.Millisecond
	// slow is when the status line admits that a step is being computed.
	slow = 300 * time.Millisecond
)

func (v *View) togglePlay() {
	if v.playing {
		v.Pause()
	} else {
		v.tools.Drop()
		v.playing, v.due = true, time.Now()
	}
}

func (v *View) stepByHand(direction int64) {
	if v.playing {
		v.Pause()
		if direction > 0 {
			return
		}
	}
	v.takeOver()
	v.owed += direction
}

// takeOver ends the count of a run's generations, as the user now steers.
func (v *View) takeOver() { v.remaining, v.closesItself = -1, false }

// startWork starts a job if one is due, and returns when to look again.
func (v *View) startWork() time.Time {
	now := time.Now()
	switch {
	case v.job != nil:
	case v.owed != 0:
		v.startJob(v.owed, true)
		v.owed = 0
	case !v.playing || v.input != nil || v.panel != nil:
	case now.Before(v.due):
		return v.due
	default:
		v.startJob(v.stride, false)
		// Each step is timed from the last one's due time, so lateness does not add
		// up. After a long hold-up there is no racing to catch up.
		v.due = v.due.Add(v.Delay)
		if now.Sub(v.due) > slow {
			v.due = now.Add(v.Delay)
		}
	}
	if v.job == nil || v.job.slow {
		return time.Time{}
	}
	slowAt := v.job.started.Add(slow)
	if now.Before(slowAt) {
		return slowAt
	}
	v.job.slow, v.dirty = true, true
	return time.Time{}
}

func (v *View) startJob(generations int64, byHand bool) {
	from := v.World.Now()
	if v.remaining >= 0 {
		generations = min(generations, v.remaining)
	}
	if generations < 0 && from.Generation == from.Earliest() {
		v.message = v.Language.Text("view.no_way_back", "generation", from.Generation)
		return
	}
	ctx, cancel := context.WithCancel(v.ctx)
	done := make(chan outcome, 1)
	v.job = &job{from: from, byHand: byHand, started: time.Now(), cancel: cancel, done: done}
	go func() {
		var result outcome
		defer func() {
			// A panic on this goroutine would skip the restoring of the terminal.
			if fault := recover(); fault != nil {
				result.err = fmt.Errorf("the step has hit a bug in life itself: %v", fault)
			}
			done <- result
		}()
		if generations < 0 {
			result.state, result.err = v.World.Goto(ctx, from, max(from.Generation+generations, from.Earliest()), nil)
		} else {
			result.state, result.err = v.World.Advance(ctx, from, generations, nil)
		}
	}()
}

func (v *View) results() <-chan outcome {
	if v.job == nil {
		return nil
	}
	return v.job.done
}

func (v *View) finishWork(result outcome) {
	finished := v.job
	finished.cancel()
	v.job, v.dirty = nil, true
	switch {
	case finished.from == nil:
	case result.err != nil && v.closesItself:
		v.leave(result.err)
	case result.err != nil:
		v.playing = false
		v.tell(v.Language.Explain(result.err))
	default:
		v.commitStep(result.state, finished.byHand)
	}
}

// commitStep makes all playing since the last other change one step to undo.
func (v *View) commitStep(next *world.State, byHand bool) {
	from := v.Now()
	switch {
	case byHand:
		if next.Space != from.Space {
			v.message = v.Language.Text("view.note", "note", world.SpaceRestored(next.Space))
		}
		v.closeChange()
		v.World.Commit(next)
		v.Stepped(from)
	case v.playedFrom == nil:
		v.closeChange()
		v.World.Commit(next)
		v.playedFrom = from
	default:
		v.World.Amend(next)
	}
	v.remaining -= next.Generation - from.Generation
	if v.remaining == 0 && !byHand {
		v.playing = false
		if v.closesItself {
			v.leave(nil)
		}
	}
	if v.remaining <= 0 || byHand {
		v.takeOver()
	}
}

// closeChange ends the playing or painting that the world's last change holds.
func (v *View) closeChange() {
	if v.playedFrom != nil {
		v.Stepped(v.playedFrom)
	}
	v.playedFrom = nil
}

// awaitQuickWork lets a step asked for by hand finish before the next key, so
// that keys typed ahead act in their order.
func (v *View) awaitQuickWork() {
	for v.job != nil && (v.job.byHand || v.owed != 0) {
		select {
		case result := <-v.job.done:
			v.finishWork(result)
			v.startWork()
		case <-time.After(time.Until(v.job.started.Add(quick))):
			return
		}
	}
}

// abandonWork drops the step being computed, without waiting for it.
func (v *View) abandonWork() {
	v.owed = 0
	if v.job != nil {
		v.job.from = nil
		v.job.cancel()
	}
}

// stopWork leaves the world free for commands.
func (v *View) stopWork() {
	v.abandonWork()
	if v.job != nil {
		v.finishWork(<-v.job.done)
	}
	v.closeChange()
}

// delays are the paces that the keys go through. The last is a generation a frame.
var delays = []time.Duration{
	5 * time.Second, 2 * time.Second, time.Second, 500 * time.Millisecond, 200 * time.Millisecond,
	100 * time.Millisecond, 50 * time.Millisecond, frameTime,
}

func (v *View) faster() {
	const longestStride = 1 << 56
	if i := slices.IndexFunc(delays, func(d time.Duration) bool { return d < v.Delay }); i >= 0 {
		v.setDelay(delays[i])
	} else if v.stride < longestStride {
		v.stride *= 2
	}
}

func (v *View) slower() {
	if v.stride > 1 {
		v.stride /= 2
		return
	}
	for _, delay := range slices.Backward(delays) {
		if delay > v.Delay {
			v.setDelay(delay)
			return
		}
	}
}

func (v *View) setDelay(delay time.Duration) {
	v.due = v.due.Add(delay - v.Delay)
	v.Delay = delay
}

// speed returns the pace that was asked for, in generations a second.
func (v *View) speed() string {
	if v.Delay == 0 {
		return fmt.Sprintf("max x%d", v.stride)
	}
	perSecond := float64(v.stride) / v.Delay.Seconds()
	if perSecond >= 100 && perSecond < 1e7 {
		return strconv.Itoa(int(perSecond)) + "/s"
	}
	return strconv.FormatFloat(perSecond, 'g', 2, 64) + "/s"
}
