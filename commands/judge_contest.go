package commands

import (
	"cmp"
	"slices"
	"time"

	"life/internal/grading/contest"
	"life/internal/grading/judge"
	"life/internal/grading/judge/program"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

func (s *session) contestCommand() shell.Command {
	deadlineType := shell.Word(func(word string) (time.Time, error) { return contest.ParseTime(word, time.Now()) })
	return shell.Command{
		Name:    "contest",
		Summary: "Hold a code-golf contest: the shortest correct program wins",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Help: `An entry is NAME.py or NAME/conways_game_of_life.py, with a function c(p, r), or a coords program in
another language; see "help judge". Only correct entries are ranked. The fewest characters win, and a
line end or a tab counts one. Ties go to the lower mean time on the same task.

A deadline of 15:00 is today's, accepts 14:59:59 and refuses 15:00:00. Times of receipt come from
the --received file, and otherwise from the entries' file times.`,
		Examples: []string{"contest entries", `contest entries --deadline "2026-06-01 15:00" --received times.csv`},
		Params:   []shell.Param{{Name: "FOLDER", Type: fileType}},
		Options: slices.Concat([]shell.Option{
			{Name: "--deadline", Value: "TIME", Type: deadlineType, Summary: "the first moment that is too late"},
			{Name: "--received", Value: "FILE", Type: fileType, Summary: "a CSV file with a name and a time in each row"},
			{Name: "--runs", Value: "N", Type: shell.Integer(1, 10_000), Summary: "how often each entry is timed; 20 by default"},
		}, judgingOptions()),
		StartsPrograms: true,
		Run:            s.withResults(s.contest),
	}
}

func (s *session) contest(c *shell.Call) error {
	folder, _, err := s.programs(c).Locate(shell.Arg[string](c, "FOLDER"))
	if err != nil {
		return err
	}
	entries, err := s.programs(c).InClass(folder)
	if err != nil {
		return err
	}
	rules := contest.Rules{Deadline: shell.Arg[time.Time](c, "--deadline"), Runs: int(shell.ArgOr[int64](c, "--runs", contest.DefaultRuns))}
	if c.Has("--received") {
		if rules.Receipts, err = s.readReceipts(c, entries, cmp.Or(rules.Deadline, time.Now())); err != nil {
			return err
		}
	}
	standings, err := s.holdContest(c, entries, rules)
	if err != nil {
		return err
	}
	timekeeping := contest.Timekeeping(standings, rules.Deadline, shell.Arg[string](c, "--received"), s.Language)
	provisional := contest.Provisional(standings, s.Language)
	set := contest.Results(standings, rules.Runs, provisional, timekeeping, s.judgeStyle())
	if destination(c).ForPrograms() {
		if provisional != "" {
			c.Warnf("%s", provisional)
		}
		c.Notef("%s", timekeeping)
	}
	return s.deliver(c, set)
}

func (s *session) readReceipts(c *shell.Call, entries []program.Entry, day time.Time) (contest.Receipts, error) {
	name := shell.Arg[string](c, "--received")
	file, err := s.access(c).Open(name, c.Script.Dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	receipts, err := contest.ReadReceipts(file, name, day)
	for _, unclaimed := range receipts.Unclaimed(entries) {
		c.Warnf("%s", words.Of("contest.unclaimed", "file", text.OneLine(name), "name", text.Quote(unclaimed)))
	}
	return receipts, err
}

// holdContest holds it with a progress bar for each stage.
func (s *session) holdContest(c *shell.Call, entries []program.Entry, rules contest.Rules) ([]contest.Standing, error) {
	j := s.newJudge(c, judge.Options{})
	bar, timed := s.progress("judging"), false
	defer func() { bar.Close() }()
	rules.Progress = func(timing bool, done, total int) {
		if timing && !timed {
			bar.Close()
			bar, timed = s.progress("timing"), true
		}
		bar.Update(int64(done), int64(total))
	}
	return contest.Hold(c.Context, j, entries, rules)
}
