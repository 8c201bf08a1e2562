package homework

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"life/internal/system/sandbox"
	"life/internal/teach/lesson"
	"life/internal/words"
	"life/shell"
)

// A Verdict is spelled as the JSON has it.
type Verdict string

// The verdicts.
const (
	Pass       Verdict = "pass"
	Fail       Verdict = "fail"
	Missing    Verdict = "missing"
	Unreadable Verdict = "unreadable"
	Timeout    Verdict = "timeout" // out of time or of memory
)

// Memory is the engine's budget for one answer. Its process may use twice that.
const Memory = 512 << 20

// DefaultLimit is the time for one answer.
const DefaultLimit = 5 * time.Second

// A Mark is a verdict and its grounds.
type Mark struct {
	Verdict Verdict
	Reason  string          // where the conditions were not reached
	Results []lesson.Result // where they were

	Text       string // of the task, in the student's variant
	Reply      string
	Seen       bool // its solution was shown
	OtherSetup bool // it was made from another start than this variant's
	Likeness   Likeness
	Picture    []byte // of a miss, as PNG
}

// A Request asks for one answer to be marked. Its paths are absolute.
type Request struct {
	Language words.Language
	Sheet    []byte
	Source   shell.Script
	Task     string
	Answer   []byte // a path, which need not be UTF-8
	HandIn   string // in place of that file, with only this task's answer
	Student  string
	Picture  bool // is wanted
}

// outOfMemory is the exit status of a Go program that is refused memory. A panic
// would share it, so Serve lets none through.
const outOfMemory = 2

type reply struct {
	Marks []Mark
	Fault string // of the sheet
}

// A Marker has answers marked by other processes. Go cannot recover
// from exhausted memory, nor stop a goroutine, so nothing less keeps one
// student's answer from ending the run for all.
type Marker struct {
	Command  []string // starts a process that calls Serve
	Sheet    []byte
	Source   shell.Script
	Limit    time.Duration // for each answer
	Pictures bool          // of the misses
	Progress func(done, total int64)
}

// MarkAll gives a verdict to every answer that has none. Its error is never a student's fault.
func (m Marker) MarkAll(ctx context.Context, class *Class) error {
	const mostAtOnce = 4
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	var mu sync.Mutex
	var done int64
	for _, student := range class.Students {
		group.Go(func() error {
			err := m.markStudent(ctx, student, class)
			mu.Lock()
			defer mu.Unlock()
			done++
			m.Progress(done, int64(len(class.Students)))
			return errors.Join(err, ctx.Err())
		})
	}
	return group.Wait()
}

// markStudent first tries one process for all the answers of a hand-in, as starting it costs
// more than marking them. If that fails, and for any file or script, each gets its own.
func (m Marker) markStudent(ctx context.Context, student Student, class *Class) (err error) {
	tasks := class.Tasks
	requests := make([]Request, len(tasks))
	var together []Request
	var given []*Answer
	for i, task := range tasks {
		answer := &student.Answers[i]
		requests[i] = Request{
			Sheet: m.Sheet, Source: m.Source, Task: task.Name, Answer: []byte(answer.Path), Language: class.Language,
			HandIn: answer.asHandIn(), Student: cmp.Or(student.Signed, student.Name), Picture: m.Pictures,
		}
		if answer.Given != nil {
			together, given = append(together, requests[i]), append(given, answer)
		}
	}
	if len(together) > 1 {
		marks, _ := m.run(ctx, together...) // what has gone wrong shows again below
		for i, mark := range marks {
			given[i].Mark = mark
		}
	}
	for i := 0; i < len(tasks) && err == nil && ctx.Err() == nil; i++ {
		if answer := &student.Answers[i]; answer.Verdict == "" {
			answer.Mark, err = m.mark(ctx, requests[i])
		}
	}
	return err
}

// run has one process mark answers, within the limits of one.
func (m Marker) run(ctx context.Context, requests ...Request) ([]Mark, error) {
	input, err := json.Marshal(requests)
	if err != nil {
		return nil, err
	}
	// Safe mode confines the files, so the sandbox need only set limits.
	output, err := sandbox.Sandbox{}.Run(ctx, sandbox.Job{Args: m.Command, Memory: 2 * Memory}, input, m.Limit)
	var r reply
	if err == nil {
		err = json.Unmarshal(output, &r)
	}
	if err == nil && r.Fault != "" {
		return nil, errors.New(r.Fault)
	}
	return r.Marks, err
}

func (m Marker) mark(ctx context.Context, request Request) (Mark, error) {
	marks, err := m.run(ctx, request)
	if failure, ok := errors.AsType[*sandbox.Failure](err); ok {
		switch {
		case failure.Cause == sandbox.TimedOut:
			return Mark{Verdict: Timeout, Reason: request.Language.Text("remark.stopped", "time", m.Limit)}, nil
		case failure.Cause == sandbox.OverLimit || failure.Status == outOfMemory:
			return Mark{Verdict: Timeout, Reason: request.Language.Text("remark.memory")}, nil
		}
		return Mark{Verdict: Unreadable, Reason: request.Language.Text("remark.process", "what", failure.What)}, nil
	}
	if err != nil {
		return Mark{}, err
	}
	return marks[0], nil
}

// Serve is the other end of a Marker. An error from mark is a fault of the sheet.
func Serve(in io.Reader, out io.Writer, mark func(Request) (Mark, error)) (err error) {
	var requests []Request
	if err := json.NewDecoder(in).Decode(&requests); err != nil {
		return fmt.Errorf("cannot read the answer to mark: %w", err)
	}
	var r reply
	defer func() {
		if recover() != nil {
			r.Marks = append(r.Marks, Mark{Verdict: Unreadable, Reason: requests[0].Language.Say(words.Of("remark.crashed"))})
		}
		err = json.NewEncoder(out).Encode(r)
	}()
	for _, request := range requests {
		marked, err := mark(request)
		if err != nil {
			r.Fault = err.Error()
			break
		}
		r.Marks = append(r.Marks, marked)
	}
	return nil
}
