package search

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"life/engine"
	"life/internal/system/sandbox"
)

// An Outcome is how a search ended.
type Outcome int

// The outcomes. None and GardenOfEden are proved; the last two prove nothing.
const (
	Found        Outcome = iota + 1
	None                 // within the box
	GardenOfEden         // no parent of any size
	OutOfTime
	OutOfMemory
)

// A Result is an outcome, with the live cells if one was Found.
type Result struct {
	Outcome Outcome
	Cells   []engine.Point
}

// The solver cannot be stopped, and keeps state in a global variable, so each
// search has a process of its own: a copy of the running program, started with
// solverFlag. It is caught here, before main, so that a search also works in a
// program that embeds life, and in a test.
const solverFlag = "--life-sat-solver"

func init() {
	if len(os.Args) == 2 && os.Args[1] == solverFlag {
		serve(os.Stdin, os.Stdout)
		os.Exit(0)
	}
}

// A request is a line to the solver's process, which answers with a Result.
type request struct {
	Problem
	Rule string // of the Space, which JSON leaves out
	// Earlier, if set, is the Result to improve on.
	Earlier Result
}

const (
	solverMemory   = 1 << 30
	thinningPasses = 3
)

// Solve searches for at most the given time. If that runs out while an answer is being improved, the answer stands.
func (p Problem) Solve(ctx context.Context, limit time.Duration) (Result, error) {
	deadline := time.Now().Add(limit)
	program, err := os.Executable()
	if err != nil {
		return Result{}, err
	}
	process, err := sandbox.Sandbox{}.Start(sandbox.Job{Args: []string{program, solverFlag}, Memory: solverMemory})
	if err != nil {
		return Result{}, err
	}
	defer process.Close()
	var best Result
	for range 1 + thinningPasses {
		next, err := ask(ctx, process, request{p, p.Space.Rule.String(), best}, time.Until(deadline))
		if err != nil {
			return Result{}, err
		}
		if best.Outcome != 0 && next.Outcome != GardenOfEden && (next.Outcome != Found || len(next.Cells) == len(best.Cells)) {
			break
		}
		best = next
		if !p.mayImprove(best) {
			break
		}
	}
	if best.Outcome != Found {
		return best, nil
	}
	ok, err := p.solvedBy(ctx, best.Cells)
	if !ok && err == nil {
		err = errors.New("the solver's answer proved wrong when it was stepped; this is a fault in life")
	}
	return best, err
}

func (p Problem) mayImprove(r Result) bool {
	return r.Outcome == Found && p.thins() || r.Outcome == None && p.isParent()
}

func ask(ctx context.Context, process *sandbox.Process, r request, limit time.Duration) (result Result, err error) {
	line, err := json.Marshal(r)
	if err == nil {
		line, err = process.Ask(ctx, line, limit)
	}
	switch failure, failed := errors.AsType[*sandbox.Failure](err); {
	case err == nil:
		err = json.Unmarshal(line, &result)
	case !failed:
	case failure.Cause == sandbox.TimedOut:
		return Result{Outcome: OutOfTime}, nil
	case failure.Cause == sandbox.OverLimit:
		return Result{Outcome: OutOfMemory}, nil
	default:
		err = fmt.Errorf("the solver %w", failure.What)
	}
	return result, err
}

// serve answers requests until they end. The other end notices if it stops early.
func serve(in io.Reader, out io.Writer) {
	for requests := json.NewDecoder(in); ; {
		var r request
		err := requests.Decode(&r)
		if err == nil {
			r.Space.Rule, err = engine.ParseRule(r.Rule)
		}
		if err != nil || json.NewEncoder(out).Encode(r.improve(r.Earlier)) != nil {
			return
		}
	}
}
