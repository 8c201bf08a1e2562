package judge

import (
	"context"
	"time"

	"life/internal/grading/judge/program"
)

// Watch calls judge with an entry: at once, and whenever its code
// has changed. It returns when ctx ends, or with the first error from judge.
func Watch(ctx context.Context, entry program.Entry, judge func(program.Entry) error) error {
	judged, seen := "", ""
	tick := time.Tick(200 * time.Millisecond)
	for first := true; ; first = false {
		entry = entry.Refreshed()
		// An editor may save in several steps, so the code must be the same twice.
		code, _ := entry.Code() // the judge reports a file that cannot be read
		if first || code != judged && code == seen {
			if err := judge(entry); err != nil && ctx.Err() == nil {
				return err
			}
			judged = code
		}
		seen = code
		select {
		case <-ctx.Done():
			return nil
		case <-tick:
		}
	}
}
