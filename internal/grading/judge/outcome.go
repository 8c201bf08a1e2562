package judge

import (
	"errors"
	"fmt"

	"life/internal/grading/judge/program"
	"life/internal/system/text"
	"life/shell"
)

// Outcome returns the error that gives the judge's exit status.
func Outcome(found []Result, class bool) error {
	failed := 0
	for _, r := range found {
		if r.Obstacle != nil && (!class || errors.Is(r.Obstacle, program.ErrNoTool)) {
			return fmt.Errorf("cannot judge %s: %w", text.OneLine(r.Name), r.Obstacle)
		}
		if r.Verdict != Pass {
			failed++
		}
	}
	switch {
	case failed == 0:
		return nil
	case class:
		return shell.Failf("%d of %s did not pass", failed, text.Count(len(found), "program"))
	}
	return shell.Failf("%s did not pass", text.OneLine(found[0].Name))
}
