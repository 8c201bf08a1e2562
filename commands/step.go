package commands

import (
	"context"
	"errors"
	"strings"

	"life/engine"
	"life/internal/analysis"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

func (s *session) stepCommands() []shell.Command {
	return []shell.Command{{
		Name: "step", Aliases: []string{"n"},
		Summary:  "Advance N generations, 1 by default",
		Traits:   trait.Traits{Changes: trait.Generation, Slide: trait.Typed},
		Help:     "Ctrl-C stops a long step at a whole generation.",
		Examples: []string{"load glider; step", "step 100", "step 1e6", "load r-pentomino; step --until stable"},
		Params:   []shell.Param{{Name: "N", Type: countType, Optional: true}},
		Options:  []shell.Option{untilOption()},
		Run:      s.withCount(1, s.step),
	}}
}

func (s *session) step(c *shell.Call, generations int64) error {
	return s.advance(c, s.World.Advance, generations)
}

// An advanceFunc is World.Advance or World.Goto.
type advanceFunc func(context.Context, *world.State, int64, world.Progress) (*world.State, error)

// advance commits what compute returns, or as far as it came before Ctrl-C.
func (s *session) advance(c *shell.Call, compute advanceFunc, n int64) error {
	next, err := s.lookAhead(c, compute, n)
	if errors.Is(err, context.Canceled) {
		s.World.Commit(next)
		return words.Of("world.stopped_at", "error", err, "generation", next.Generation)
	}
	return s.commit(next, err)
}

// lookAhead computes from the present, and leaves the world alone.
func (s *session) lookAhead(c *shell.Call, compute advanceFunc, n int64) (*world.State, error) {
	bar := s.progress("stepping")
	if bar == nil {
		return compute(c.Context, s.Now(), n, nil)
	}
	defer bar.Close()
	return compute(c.Context, s.Now(), n, bar.Update)
}

func untilOption() shell.Option {
	stable := shell.Word(func(word string) (string, error) {
		if !strings.EqualFold(word, "stable") {
			return "", words.Of("typed.not_stable", "word", text.Quote(word))
		}
		return word, nil
	}, "stable")
	return shell.Option{Name: "--until", Value: "stable", Type: stable,
		Summary: "stop where the pattern dies, repeats or settles; N is then the most"}
}

// withCount gives do the generations that N and --until ask for, or else usual.
func (s *session) withCount(usual int64, do func(*shell.Call, int64) error) func(*shell.Call) error {
	return func(c *shell.Call) error {
		if !c.Has("--until") {
			return do(c, shell.ArgOr(c, "N", usual))
		}
		now, most := s.Now(), shell.ArgOr[int64](c, "N", engine.Limit)
		report, err := s.analyze(c, now, analysis.LimitFor(shell.Arg[int64](c, "N")))
		if err != nil {
			return err
		}
		it, pattern := explain.Fate(words.Of("subject.it"), report, now.Generation), explain.PatternFate(report, now.Generation)
		switch {
		case !report.Stabilises() && !c.Has("N"):
			return errors.New(s.Language.Text("until.never", "fate", it))
		case !report.Stabilises() || report.From > most:
			c.Notef("%s", s.Language.Text("until.stopping", "count", most, "fate", pattern))
			return do(c, most)
		case report.From == 0 && c.Script.Interactive:
			c.Notef("%s", s.Language.Text("until.already", "fate", it))
		}
		return do(c, report.From)
	}
}
