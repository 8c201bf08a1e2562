package learner

import (
	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/words"
)

// A Sitting is one student's time with one lesson.
type Sitting struct {
	File  *lesson.File
	Work  *handin.File // which the player adds to
	store handin.Store
}

// Student returns "" if no name has been given yet.
func (s *Sitting) Student() string { return s.store.Student }

// Keeping returns the options with which a player's ticks and work reach the disk. If that
// cannot be done it warns once, or each time while warnAgain holds.
func (r Records) Keeping(s *Sitting, warnAgain func() bool) player.Options {
	saving, remembered := true, false
	return player.Options{
		Work: s.Work,
		OnSolved: func(e *lesson.Exercise) {
			if saving || warnAgain() {
				saving = r.Update(func(p *lesson.Progress) { p.Solve(s.File.Key, e.Name) }) && saving
			}
		},
		Keep: func(answer handin.Answer) {
			if answer.Status == handin.Seen && s.File.Number > 0 {
				return // the course is for practice, and may be tried again
			}
			if !remembered {
				saving, remembered = saving && r.Update(func(p *lesson.Progress) { p.Sheet = s.File.Key }), true
			}
			if !saving {
				return
			}
			if err := s.store.Add(s.File.Title, answer); err != nil {
				saving = false
				r.Warn(words.Of("work.not_kept", "error", err))
			}
		},
	}
}

// AllWork returns what is kept of a student's work on the sitting's sheet, with the
// sitting's own unless that is another's. A sitting that had no name goes on under this one.
func (r Records) AllWork(s *Sitting, student string) *handin.File {
	kept := r.Resume(s.File, student)
	if s.Student() == "" || text.NameKey(s.Student()) == text.NameKey(student) {
		s.store = kept.store
		for _, answer := range s.Work.Answers {
			kept.Work.Put(kept.Work.Answer(answer.Name).Then(answer))
		}
	}
	return kept.Work
}
