// Package judge tests students' Life programs, finds the smallest input on which
// one fails, and says what is wrong. It can also make a program the engine.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"life/engine"
	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/system/sandbox"
	"life/internal/system/text"
	"life/internal/words"
)

// A Verdict is the judge's word on a program.
type Verdict string

// The verdicts.
const (
	Pass       Verdict = "pass"
	Fail       Verdict = "fail"       // a wrong answer
	Crash      Verdict = "crash"      // also a compiler's error, or a limit other than time
	Timeout    Verdict = "timeout"    // no answer in time
	Unreadable Verdict = "unreadable" // the file, or what the program answered
	Missing    Verdict = "missing"    // the student is on the roster, and handed in nothing
	Late       Verdict = "late"       // it missed a contest's deadline, and is never run
)

// A Result is all that the judge found out about an entry.
type Result struct {
	Name        string
	ID          string       // the student's, if they have one
	Kind        program.Kind // empty if it could not be told
	Verdict     Verdict
	Bug         string         // empty for a pass
	Advice      words.Sentence // on the bug, for the student
	Edges       engine.Edges   // that a program for boards keeps to, or comes closest to
	Characters  int            // in its source file
	Cases       int            // how many were asked
	OnBoard     bool           // whether it plays on a board, not on the unbounded plane
	Function    string         // the name of what was called; empty for a whole program
	JudgedAs    string         // how it was called, if it was found by trying
	Groups      []Group        // none if it could not be asked at all
	Interpreter string         // the path of what ran it

	// Example is the smallest failure found. Its Case is zero if the program is Broken.
	Example cases.Trial
	// Obstacle is why the program could not be run at all, if that is so.
	Obstacle error

	language  words.Language
	limits    cases.Limits
	harnessed bool
	pictured  bool
}

// Options are a teacher's choices. The zero value is the default.
type Options struct {
	Seed     string
	Edges    engine.Edges  // that a program for boards must have; Open allows any
	Timeout  time.Duration // for one case; 0 means QuickTimeout and LongTimeout
	Function string        // the name of the step, if it is prescribed
	Harness  string        // the file of a main program that calls each student's code
	With     []string      // the course's own files
	Limits   cases.Limits
	Language words.Language
	Pictures bool // of the failing examples, in the feedback
}

// The default time limits. The first makes an endless loop cheap to find, and the
// second lets slow but correct programs through the long cases.
const (
	QuickTimeout = 5 * time.Second
	LongTimeout  = 20 * time.Second
)

// Limit returns the time that a program has for a case at the given stage.
func (o Options) Limit(stage cases.Stage) time.Duration {
	if stage == cases.Quick {
		return cmp.Or(o.Timeout, QuickTimeout)
	}
	return cmp.Or(o.Timeout, LongTimeout)
}

// A Judge tests programs. It is safe for concurrent use.
type Judge struct {
	Options
	*program.Builder
	forBoards, forPlane func() []cases.Case
	suites              sync.Map // of functions that return them, by suiteKey
}

// New returns a judge who runs programs in s.
func New(s sandbox.Sandbox, o Options) *Judge {
	return &Judge{
		Options: o,
		Builder: program.NewBuilder(s, program.Assignment{
			Function: o.Function, Harness: o.Harness, With: o.With, Limits: o.Limits, Timeout: o.Limit(cases.Quick), Language: o.Language,
		}),
		forBoards: sync.OnceValue(func() []cases.Case { return cases.ForBoards(o.Seed) }),
		forPlane:  sync.OnceValue(func() []cases.Case { return cases.ForPlane(o.Seed) }),
	}
}

// All judges entries in parallel, and returns their results in the same order. It
// calls progress with the number that are done, also while that stays the same.
// The only error is ctx's.
func (j *Judge) All(ctx context.Context, entries []program.Entry, progress func(done int)) ([]Result, error) {
	results := make([]Result, len(entries))
	var done atomic.Int64
	crashed := make(chan error)
	go func() {
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i, entry := range entries {
			group.Go(func() (crash error) {
				defer func() {
					if cause := recover(); cause != nil {
						crash = fmt.Errorf("%v\n%s", cause, debug.Stack())
					}
				}()
				results[i], _ = j.one(ctx, entry) // ctx's error is returned below
				done.Add(1)
				return nil
			})
		}
		crashed <- group.Wait()
	}()
	for tick := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-tick:
			progress(int(done.Load()))
		case crash := <-crashed:
			if crash != nil {
				panic(crash) // only on the caller's goroutine can the shell survive it
			}
			progress(len(entries))
			return results, ctx.Err()
		}
	}
}

// one judges an entry. The only error is ctx's: all others are in the result.
func (j *Judge) one(ctx context.Context, entry program.Entry) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	result := Result{Name: entry.Name, ID: entry.ID, Kind: entry.Kind, Bug: bugs.Unknown, Characters: entry.Characters()}
	result.language, result.harnessed, result.pictured = j.Language, j.Harness != "", j.Pictures
	if entry.Absent {
		result.Verdict, result.Obstacle = Missing, entry.Refusal
		return result, nil
	}
	p, err := j.Build(ctx, entry)
	if err == nil {
		defer p.Close()
		result.Kind, result.OnBoard, result.Interpreter = p.Kind, p.OnBoard(), p.Interpreter()
		result.Function, result.JudgedAs = text.OneLine(p.Function()), text.OneLine(p.JudgedAs())
		err = j.examine(ctx, p, &result)
	}
	if failure, ok := errors.AsType[*program.BuildError](err); ok {
		result.Kind, result.Verdict, result.Interpreter = failure.Kind, Crash, failure.Interpreter
		problem := failure.Problem
		if problem.ID == "" {
			problem = words.Of("problem.no_compile")
		}
		result.Example.Answer = cases.Answer{Fault: cases.Crashed, Broken: true, Problem: problem, Output: failure.Output}
		result.Advice = bugs.Hint(result.Example)
	} else if err != nil {
		result.Verdict, result.Obstacle = Unreadable, err
	}
	return result, ctx.Err()
}

// keptTo returns the edges with which all trials are right, if there are any.
func keptTo(trials []cases.Trial, allowed []engine.Edges) (engine.Edges, bool) {
	i := slices.IndexFunc(allowed, func(edges engine.Edges) bool { return cases.AllRight(trials, edges) })
	return allowed[max(i, 0)], i >= 0
}

// question asks the cases in turn, until there is no point in going on.
func (j *Judge) question(ctx context.Context, p *program.Program, suite []cases.Case, allowed []engine.Edges) ([]cases.Trial, error) {
	// A program that just keeps within the limit on every case must not hold up a class.
	const limitsInAll = 6
	inAll := limitsInAll * max(j.Timeout, LongTimeout)
	start := time.Now()
	slowest := map[cases.Stage]time.Duration{}
	var trials []cases.Trial
	for i, c := range suite {
		if c.Stage >= cases.Long && c.Stage > suite[i-1].Stage {
			if _, right := keptTo(trials, allowed); !right {
				break
			}
		}
		if c.Stage == cases.Spot {
			checked, err := spotCheck(ctx, p, suite[i:], slowest)
			return append(trials, checked...), err
		}
		asked := time.Now()
		answer, err := p.Ask(ctx, c, j.Limit(c.Stage))
		if err != nil {
			return nil, err
		}
		slowest[c.Stage] = max(slowest[c.Stage], time.Since(asked))
		if time.Since(start) > inAll {
			answer = cases.Answer{Fault: cases.TimedOut, Stopped: true, Problem: words.Of("problem.slow_in_all", "seconds", inAll.Seconds())}
		}
		trials = append(trials, cases.Trial{Case: c, Answer: answer})
		if answer.Stopped || answer.Broken {
			break
		}
	}
	return trials, nil
}

// spotCheck returns the trial of the first spot case that the program answers, if
// there is one. The time allowed follows the program's own pace, so that being slow
// is no way out: one that is quadratic in the population needs at most four times
// as long as for its slowest long case.
func spotCheck(ctx context.Context, p *program.Program, spots []cases.Case, slowest map[cases.Stage]time.Duration) ([]cases.Trial, error) {
	limit := max(2*time.Second, 6*slowest[cases.Long])
	spots = append(slices.Clone(spots), cases.ForScanners())
	// Only a scanner finds one round of cells far apart about as hard as many rounds.
	// It has no hope in the first case, so that goes last. A wrong guess costs only time.
	if slowest[cases.Wide] > slowest[cases.Long]/4 {
		spots = append(spots[1:], spots[0])
	}
	for _, c := range spots {
		if answer, err := p.Ask(ctx, c, limit); err != nil || !answer.Stopped {
			return []cases.Trial{{Case: c, Answer: answer}}, err
		}
	}
	return nil, nil
}

// FailedOn returns the result with all that one more trial, which failed, says of the program.
func (r Result) FailedOn(t cases.Trial) Result {
	r.Verdict, r.Bug, r.Advice, r.Example = verdictOn(t.Answer), bugs.Unknown, bugs.Hint(t), t
	return r
}

func verdictOn(answer cases.Answer) Verdict {
	return [...]Verdict{cases.Answered: Fail, cases.Crashed: Crash, cases.TimedOut: Timeout, cases.Unreadable: Unreadable}[answer.Fault]
}
