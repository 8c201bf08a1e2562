package program

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"life/internal/grading/judge/calls"
	"life/internal/grading/judge/cases"
	"life/internal/system/sandbox"
	"life/internal/system/text"
	"life/internal/words"
)

// A Program is a built entry. It is not for concurrent use.
type Program struct {
	Kind Kind

	assignment Assignment
	tool       tool
	options    []string      // for the interpreter
	source     string        // all of the student's
	recipe     *calls.Recipe // for the kind Function
	sandbox    sandbox.Sandbox
	job        sandbox.Job
	folder     string           // holds its copy of the source and what was built
	foreign    bool             // it is a command line of the user's
	adapted    bool             // an adapter in one process answers all questions
	process    *sandbox.Process // the adapter, while it runs
}

// Persistent reports whether questions are cheap, because one process answers them all.
func (p *Program) Persistent() bool { return p.adapted }

func (p *Program) sources() string { return filepath.Join(p.folder, "source") }

// Ask puts a case to the program, which has until the time limit to answer. All
// that the program does wrong is in the answer. An error is the machine's or ctx's.
func (p *Program) Ask(ctx context.Context, c cases.Case, limit time.Duration) (cases.Answer, error) {
	answer, err := p.ask(ctx, c, limit)
	if failure, ok := errors.AsType[*sandbox.Failure](err); ok {
		answer, err = p.failed(failure), nil
	}
	answer.Output = p.tidy(answer.Output)
	return answer, err
}

// A request is a case as the program gets it.
type request struct {
	Cells     []int64  `json:"cells"`
	Width     int64    `json:"width"`
	Height    int64    `json:"height"`
	Rounds    int      `json:"rounds"`
	Arguments []string `json:"arguments"`
	Input     string   `json:"input"`
}

func (p *Program) ask(ctx context.Context, c cases.Case, limit time.Duration) (cases.Answer, error) {
	if p.recipe != nil {
		return p.recipe.Ask(p.caller(ctx, limit), c)
	}
	r := request{Cells: []int64{}, Arguments: []string{}, Rounds: c.Rounds}
	r.Width, r.Height = c.Size()
	read := readPairs
	switch p.Kind {
	case Filter:
		r.Input, read = writeBoard(c), func(output string) cases.Answer { return readBoard(output, c) }
	case Coords:
		r.Arguments = Arguments(c)
	default:
		for _, cell := range c.Listed() {
			r.Cells = append(r.Cells, cell.X, cell.Y)
		}
	}
	if p.adapted {
		reply, err := p.call(ctx, r, limit)
		return readReply(reply, read), err
	}
	job := p.job
	job.Args = slices.Concat(job.Args, r.Arguments)
	output, err := p.sandbox.Run(ctx, job, []byte(r.Input), limit)
	return read(string(output)), err
}

// Arguments returns the words that a coords program is called with.
func Arguments(c cases.Case) []string {
	var words []string
	if len(c.Cells) > 0 {
		words = append(words, "--coords")
	}
	for _, cell := range c.Listed() {
		words = append(words, cell.String())
	}
	return append(words, "--rounds", strconv.Itoa(c.Rounds))
}

// call asks through the adapter, which it starts if need be.
func (p *Program) call(ctx context.Context, r any, limit time.Duration) ([]byte, error) {
	line, err := json.Marshal(r)
	if err == nil && p.process == nil {
		p.process, err = p.sandbox.Start(p.job)
	}
	if err != nil {
		return nil, err
	}
	reply, err := p.process.Ask(ctx, line, limit)
	if err != nil {
		p.Stop()
	}
	return reply, err
}

func (p *Program) failed(failure *sandbox.Failure) cases.Answer {
	answer := cases.Answer{Fault: cases.Crashed, Problem: words.Of("problem.ended", "what", failure.What), Stopped: failure.Cause != sandbox.Ended}
	if failure.Cause == sandbox.TimedOut {
		answer.Fault = cases.TimedOut
	}
	if !answer.Stopped {
		answer.Output = failure.Stderr
		if p.foreign {
			answer.Remark = words.Of("problem.scratch_folder")
		}
	}
	return answer
}

// tidy makes a program's output fit to show: printable, short, and free of the
// folder that it was built in.
func (p *Program) tidy(output string) string {
	const head, tail, longestLine = 12, 12, 200
	output = strings.NewReplacer(p.sources()+string(filepath.Separator), "", "\r\n", "\n").Replace(output)
	lines := strings.Split(strings.TrimRight(text.Printable(output), " \n"), "\n")
	if len(lines) > head+tail+1 {
		lines = slices.Concat(lines[:head], []string{"..."}, lines[len(lines)-tail:])
	}
	for i, line := range lines {
		if runes := []rune(line); len(runes) > longestLine {
			lines[i] = string(runes[:longestLine]) + "..."
		}
	}
	return strings.Join(lines, "\n")
}

// Stop ends the program's process, if it has one. The next question starts it afresh.
func (p *Program) Stop() {
	if p.process != nil {
		p.process.Close()
		p.process = nil
	}
}

// Close ends the program and removes what was built.
func (p *Program) Close() {
	p.Stop()
	_ = os.RemoveAll(p.folder) // it is temporary: the system clears up what stays
}
