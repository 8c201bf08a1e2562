package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"life/internal/teach/classroom/wire"
)

// BenchmarkClass has each pupil tap once a second, ten times, at a task of lesson 1. Meanwhile
// some others may step a soup without end. Run it with -benchtime 1x.
func BenchmarkClass(b *testing.B) {
	for _, class := range []struct{ size, stepping int }{{35, 0}, {35, 3}, {350, 0}} {
		size := class.size
		b.Run(fmt.Sprintf("%d+%d", size, class.stepping), func(b *testing.B) {
			s := serve(b, b.TempDir(), "1")
			var ended atomic.Bool
			for i := range class.stepping {
				p := connect(b, s.address, wire.Join, fmt.Sprint("Stepper ", i))
				p.turnTo("Neighbours")
				p.do(wire.Type, "set size 500 500; set edges wrap; set rule B2/S; random --seed a")
				p.send(wire.Request{Do: wire.Type, Text: "step 1e18"})
				go func() {
					for m, err := p.read(); err == nil; m, err = p.read() {
						if m.Done == p.sent {
							ended.Store(true)
						}
					}
				}()
			}
			var mu sync.Mutex
			var times []time.Duration
			var seated, done sync.WaitGroup
			seated.Add(size)
			for i := range size {
				done.Go(func() {
					time.Sleep(time.Duration(i) * 30 * time.Millisecond)
					p := connect(b, s.address, wire.Join, fmt.Sprint("Pupil ", i))
					p.turnTo("A cell is born")
					all := make(chan struct{})
					seated.Done()
					go func() { seated.Wait(); close(all) }()
					for waiting := true; waiting; { // a page that reads nothing answers no ping
						select {
						case <-all:
							waiting = false
						case <-time.After(4 * time.Second):
							p.do(wire.Look, "")
						}
					}
					time.Sleep(time.Second * time.Duration(i) / time.Duration(size))
					second := time.Tick(time.Second)
					for tap := range int64(10) {
						<-second
						start := time.Now()
						p.ask(wire.Request{Do: wire.Paint, Alive: true, Cells: [][2]int64{{tap % 7, tap / 7}}})
						mu.Lock()
						times = append(times, time.Since(start))
						mu.Unlock()
					}
				})
			}
			done.Wait()
			if ended.Load() {
				b.Error("a long step has ended before the taps")
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "ms-95%")
			b.ReportMetric(float64(proportionalMemory(fmt.Sprint(s.Process.Pid))>>10), "MB")
		})
	}
}

// proportionalMemory returns the KB of a process and its children on Linux, with shared pages counted once.
func proportionalMemory(pid string) (kilobytes int) {
	rollup, _ := os.ReadFile("/proc/" + pid + "/smaps_rollup")
	_, rest, _ := strings.Cut(string(rollup), "\nPss:")
	_, _ = fmt.Sscan(rest, &kilobytes)
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			kilobytes += proportionalMemory(child)
		}
	}
	return kilobytes
}
