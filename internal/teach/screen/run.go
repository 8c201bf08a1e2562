package screen

import (
	"context"
	"time"

	"life/internal/system/term"
)

// Run plays generations on the page, as one change to undo: so many, or if that is negative until a key is pressed.
func (s *Screen) Run(ctx context.Context, generations int64) error {
	conditions, commit := s.Page().Conditions, s.World.Commit
	for ; generations != 0; generations-- {
		page := s.Page()
		page.Conditions, page.Help = conditions, s.Language.Text("keys.running")
		s.paint(page, keysOnly)
		if key, pressed := s.wait(ctx, s.Delay); pressed {
			if key.Code > ' ' && key.Code != 'q' {
				s.Keys.PutBack([]term.Key{key}) // the start of the next line
			}
			return nil
		}
		next, err := s.Advance(ctx, 1)
		if err != nil {
			return err
		}
		commit(next)
		commit = s.World.Amend
		if generations < 0 && next.Cells.Empty() {
			break
		}
	}
	return nil
}

// wait lets time pass, unless a key is pressed.
func (s *Screen) wait(ctx context.Context, d time.Duration) (key term.Key, pressed bool) {
	for over := time.After(d); ; {
		select {
		case <-over:
			return key, false
		case <-ctx.Done():
			return key, false
		case <-s.Keys.Ready():
		}
		switch key, pressed = s.Keys.Poll(); key.Code {
		case term.Resumed, term.CtrlL:
			s.Invalidate()
		case term.Resized, term.MouseRelease, term.MouseDrag, term.MouseMove:
		default:
			if pressed {
				return key, true
			}
		}
	}
}
