//go:build thorough

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/time/rate"

	limits "life/internal/teach/classroom"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/lesson"
	"life/internal/words"
)

// TestServeCrashesChangeNothing gives the same actions to two servers, and kills one of them now and then.
func TestServeCrashesChangeNothing(t *testing.T) {
	t.Parallel()
	actions := []wire.Request{{Do: wire.Next}, {Do: wire.Next}, {Do: wire.Next}, {Do: wire.Previous}, {Do: wire.Retry}, {Do: wire.Play}, {Do: wire.Tick}}
	for line := range strings.SplitSeq("step,back,undo,redo,check,hint,reveal,8,2,toggle 3 3,toggle 4 2,place glider 1 1,nudge 1 0,cut 2 2 3 3,paste 0 0,reset", ",") {
		actions = append(actions, wire.Request{Do: wire.Type, Text: line})
	}
	pace := rate.NewLimiter(limits.MostPerSecond/3, 1) // as an action is up to three messages
	for seed, taken := range [][]string{nil, {"1"}, {"3"}, {"7"}} {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		crashing := serve(t, t.TempDir(), taken...)
		ada, twin := connect(t, crashing.address, wire.Join, "Ada"), connect(t, serve(t, t.TempDir(), taken...).address, wire.Join, "Ada")
		for i := range 120 {
			must(t, pace.Wait(t.Context()))
			action := actions[random.IntN(len(actions))]
			for _, p := range []*tablet{ada, twin} {
				if p.ask(action); action.Do == wire.Play {
					p.do(wire.Tick, "")
				}
				p.do(wire.Halt, "")
			}
			if i%15 == 14 && ada.view.Again == 0 {
				ada = restarted(t, &crashing, ada)
			}
			if ada.standing() != twin.standing() {
				t.Fatalf("lesson %v, action %d, %v:\n%s\nis not\n%s", taken, i, action, ada.raw, twin.raw)
			}
		}
	}
}

func TestServeTakesNoMorePupilsThanItSays(t *testing.T) {
	t.Parallel()
	address := serve(t, t.TempDir()).address
	for i := range limits.MostPupils {
		p := connect(t, address, wire.Join, fmt.Sprint("Pupil ", i))
		if p.hello.State != wire.Working {
			t.Fatalf("pupil %d: %+v", i, p.hello)
		}
		must(t, p.conn.CloseNow())
	}
	if hello := connect(t, address, wire.Join, "Zed").hello; hello.State != wire.Stranger || !strings.Contains(hello.Problem, "full") {
		t.Errorf("one more is told %+v", hello)
	}
}

func TestServeLimitsTime(t *testing.T) {
	t.Parallel()
	ada := connect(t, serve(t, t.TempDir()).address, wire.Join, "Ada")
	ada.do(wire.Type, "toggle 1 1")
	ada.expect(wire.Type, "repeat 1000000; repeat 1000000; let n 1; end; end", "more than 30 seconds")
	ada.expect(wire.Type, "undo", "0 live cells")
}

func TestServeLimitsMemoryAndFiles(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir())
	ada := connect(t, s.address, wire.Join, "Ada")
	ada.do(wire.Type, "toggle 1 1")
	if got := ada.do(wire.Type, "set size 30000 30000; random"); !strings.Contains(got, "memory") || !strings.Contains(got, "1 live cell") {
		t.Errorf("a soup of 900 million cells: %.1000s", got)
	}
	ada.do(wire.Type, "set size 2000 2000; random --seed a")
	ada.expect(wire.Download, "", "too large")
	restarted(t, &s, ada).expect(wire.Type, "clear; toggle 1,1 2,2", "2 live cells")
}

// A page is asked for again whenever the screen changes, long after the request that has played it.
func TestServeShowsEveryPageOfTheCourse(t *testing.T) {
	t.Parallel()
	pace := rate.NewLimiter(limits.MostPerSecond/2, 1)
	for number := range lesson.Course(words.English) {
		ada := connect(t, serve(t, t.TempDir(), fmt.Sprint(number+1)).address, wire.Join, "Ada")
		for ada.do(wire.Look, ""); ada.view.Page <= ada.view.Pages; ada.do(wire.Next, "") {
			must(t, pace.Wait(t.Context()))
			if got := ada.do(wire.Look, ""); strings.Contains(got, `"Kind":"problem"`) || len(ada.view.Slide) == 0 {
				t.Fatalf("lesson %d: %.2000s", number+1, got)
			}
		}
	}
}
