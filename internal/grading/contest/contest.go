// Package contest holds a code-golf contest: of the correct entries that came in
// time the shortest wins, and among equals the fastest.
package contest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"life/engine"
	"life/internal/grading/judge"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/system/text"
)

// DefaultRuns is how often each correct entry is timed.
const DefaultRuns = 20

// Rules are the host's choices.
type Rules struct {
	Deadline time.Time // the first moment that is too late; zero for none
	Receipts Receipts  // for entries without one, the file's time counts
	Runs     int
	// Progress is told how far the judging or the timing has come, from one goroutine at a time.
	Progress func(timing bool, done, total int)
}

// A Standing is how one entry fared.
type Standing struct {
	Name, ID   string
	Rank       int // from 1; 0 for the unranked
	Verdict    judge.Verdict
	Characters int           // 0 if the file is empty or cannot be read
	Time       time.Duration // the mean of its runs, if it is ranked
	Bug        string
	Received   time.Time // zero if that cannot be told
	ByFileTime bool      // whether Received is the file's time, for want of a receipt

	judged       judge.Result // zero if it is late
	lateAt       string       // when it was received, if that was too late
	failedInRace bool         // it passed the judge, but not while it was timed
}

// Hold judges, measures and ranks the entries. The ranked come first, in order.
func Hold(ctx context.Context, j *judge.Judge, entries []program.Entry, rules Rules) ([]Standing, error) {
	var inTime []program.Entry
	var standings, late []Standing
	for _, entry := range entries {
		entry = entry.Alone() // only that file's characters are counted
		entry.Kind = program.Coords
		if entry.IsPython() {
			entry.Kind = program.Golf
		}
		if s := register(entry, rules); s.Verdict == judge.Late {
			late = append(late, s)
		} else {
			inTime, standings = append(inTime, entry), append(standings, s)
		}
	}
	results, err := j.All(ctx, inTime, func(done int) { rules.Progress(false, done, len(inTime)) })
	if err != nil {
		return nil, err
	}
	if len(results) > 0 && !slices.ContainsFunc(results, func(r judge.Result) bool { return !errors.Is(r.Obstacle, program.ErrNoTool) }) {
		return nil, results[0].Obstacle
	}
	for i, r := range results {
		standings[i].record(r)
	}
	if err := timeEntries(ctx, j, inTime, standings, rules); err != nil {
		return nil, err
	}
	return ranked(append(standings, late...)), nil
}

func register(entry program.Entry, rules Rules) Standing {
	s := Standing{Name: entry.Name, ID: entry.ID, Characters: entry.Characters()}
	if entry.Absent {
		return s
	}
	s.Received, s.ByFileTime = rules.Receipts.timeOf(entry)
	if !rules.Deadline.IsZero() && !s.Received.Before(rules.Deadline) {
		s.Verdict, s.lateAt = judge.Late, clock(s.Received, rules.Deadline)
	}
	return s
}

func (s *Standing) record(r judge.Result) {
	s.judged = r
	s.Verdict, s.Bug = r.Verdict, r.Bug
}

// timeEntries times the correct entries on the same task, one run at a time. They take
// turns, so that a busy minute on the machine costs them all alike. Each run is
// a new process, so that nothing is gained by remembering the answer.
func timeEntries(ctx context.Context, j *judge.Judge, entries []program.Entry, standings []Standing, rules Rules) error {
	var runners []*Standing
	var programs []*program.Program
	for i, entry := range entries {
		if standings[i].Verdict != judge.Pass {
			continue
		}
		p, err := j.Build(ctx, entry)
		if err != nil {
			return fmt.Errorf("%s passed but cannot be built for timing: %w", text.OneLine(entry.Name), err)
		}
		defer p.Close()
		runners, programs = append(runners, &standings[i]), append(programs, p)
	}
	task := cases.Race()
	for run := range rules.Runs * len(runners) {
		s, p := runners[run%len(runners)], programs[run%len(runners)]
		if s.Verdict != judge.Pass {
			continue
		}
		start := time.Now()
		answer, err := p.Ask(ctx, task, j.Limit(task.Stage))
		s.Time += time.Since(start) / time.Duration(rules.Runs)
		p.Stop()
		if err != nil {
			return err
		}
		if trial := (cases.Trial{Case: task, Answer: answer}); !trial.Right(engine.Open) {
			s.record(s.judged.FailedOn(trial))
			s.Time, s.failedInRace = 0, true
		}
		rules.Progress(true, run+1, rules.Runs*len(runners))
	}
	return nil
}

func ranked(standings []Standing) []Standing {
	winners := slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return s.Verdict != judge.Pass })
	slices.SortStableFunc(winners, func(a, b Standing) int { return cmp.Or(a.Characters-b.Characters, cmp.Compare(a.Time, b.Time)) })
	for i := range winners {
		winners[i].Rank = i + 1
	}
	return append(winners, slices.DeleteFunc(standings, func(s Standing) bool { return s.Verdict == judge.Pass })...)
}
