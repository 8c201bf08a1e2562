package judge

import (
	"errors"

	"life/internal/grading/judge/program"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// Outcome returns the error that gives the judge's exit status.
func Outcome(found []Result, class bool) error {
	failed := 0
	for _, r := range found {
		if r.Obstacle != nil && (!class || errors.Is(r.Obstacle, program.ErrNoTool)) {
			return words.Of("entry.cannot_judge", "name", text.OneLine(r.Name), "error", r.Obstacle)
		}
		if r.Verdict != Pass {
			failed++
		}
	}
	switch {
	case failed == 0:
		return nil
	case class:
		return shell.Failf("%w", words.Of("report.some_failed", "failed", failed, "count", len(found)))
	}
	return shell.Failf("%w", words.Of("report.failed", "name", text.OneLine(found[0].Name)))
}
