package program

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"life/engine"
	"life/internal/grading/judge/calls"
	"life/internal/grading/judge/cases"
	"life/internal/system/sandbox"
)

// FunctionRounds is the most rounds that a function is asked for, unless the assignment says otherwise.
const FunctionRounds = 100

// caller returns the way to the adapter of a program of the kind Function.
func (p *Program) caller(ctx context.Context, limit time.Duration) calls.Caller {
	return func(q calls.Request) (reply calls.Reply, failure cases.Answer, err error) {
		// Loading is not the function's time: a demonstration may be part of it.
		var line []byte
		if p.process == nil && !q.List {
			_, err = p.call(ctx, calls.Request{List: true, Started: q.Started}, max(limit, loadTime))
		}
		if err == nil {
			line, err = p.call(ctx, q, limit)
		}
		if stop, ok := errors.AsType[*sandbox.Failure](err); ok {
			return reply, p.failed(stop), nil
		}
		if err != nil {
			return reply, failure, err
		}
		// Other replies are errors, which readReply knows.
		if json.Unmarshal(line, &reply) != nil || reply.Crash {
			failure = readReply(line, readPairs)
			failure.Fault = max(failure.Fault, cases.Crashed)
		}
		return reply, failure, nil
	}
}

// OnBoard reports whether the program plays on a board, not on the unbounded plane.
func (p *Program) OnBoard() bool {
	if p.recipe != nil {
		return p.recipe.OnBoard()
	}
	return p.Kind == Step || p.Kind == Filter
}

// Function returns the name of the function that is called, or "" for a whole program.
func (p *Program) Function() string {
	if p.recipe != nil {
		return p.recipe.Name()
	}
	return p.Kind.function()
}

// JudgedAs says how a function that was found by trying is called. It is "" for the other kinds.
func (p *Program) JudgedAs() string {
	if p.recipe == nil {
		return ""
	}
	return p.recipe.Describe(p.assignment.Language)
}

// Limits returns the assignment's limits, and those that follow from how the program is called.
func (p *Program) Limits() cases.Limits {
	limits := p.assignment.Limits
	if p.recipe != nil {
		limits.Square = limits.Square || p.recipe.Square()
		if p.recipe.Unvaried {
			limits.Size = p.recipe.Size
		}
		limits.Near = p.recipe.Dense() && !p.OnBoard()
		if limits.MaxRounds == 0 {
			limits.MaxRounds = FunctionRounds
		}
	}
	return limits
}

// OwnSize returns the size of board without which the program did not play at all, if there is one.
func (p *Program) OwnSize() engine.Point {
	if p.recipe == nil || p.recipe.Unvaried {
		return engine.Point{}
	}
	return p.recipe.Size
}

// Sizes returns the sizes of board that the program may be written for.
func (p *Program) Sizes() []engine.Point {
	if p.recipe != nil {
		return p.recipe.Sizes()
	}
	return calls.Sizes(p.source)
}

// Interpreter returns the path of the tool that runs or has built the program.
func (p *Program) Interpreter() string { return p.tool.path }
