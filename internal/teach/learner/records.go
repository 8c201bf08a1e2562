// Package learner keeps a learner's name, ticks and work in their home folder, from one sitting to the next.
package learner

import (
	"life/internal/system/files"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/words"
)

const (
	progressFile = "progress.json"
	workFolder   = "work"
)

// Records reads and writes what is kept, as far as Access allows. A failure is only
// ever a warning, as the lesson can go on without them.
type Records struct {
	Access files.Access
	Warn   func(words.Sentence)
}

// ReadProgress returns the ticks, and the name and the sheet that are remembered.
func ReadProgress() (lesson.Progress, error) {
	return lesson.ReadProgress(files.StatePath(progressFile))
}

// Remembered is ReadProgress for what can be done without. Safe mode remembers nothing.
func (r Records) Remembered() (progress lesson.Progress) {
	if !r.Access.Safe {
		progress, _ = ReadProgress() // Update reports that
	}
	return progress
}

// Update changes the progress, and reports whether that could be saved.
func (r Records) Update(change func(*lesson.Progress)) bool {
	if r.Access.MayWrite() != nil || r.Access.Scratch != nil {
		return false
	}
	setAside, err := lesson.UpdateProgress(files.StatePath(progressFile), change)
	if err != nil {
		r.Warn(words.Of("course.not_saved", "error", err))
	} else if setAside != "" {
		r.Warn(words.Of("course.damaged", "name", setAside))
	}
	return err == nil
}

// Resume returns a sitting with a student's work on a sheet so far. Safe mode reads none.
func (r Records) Resume(file *lesson.File, student string) *Sitting {
	s := &Sitting{File: file, Work: &handin.File{Student: student}, store: storeOf(file.Key, student)}
	if r.Access.Safe || s.store.Folder == "" {
		return s
	}
	s.store.Adopt()
	var err error
	if s.Work, err = s.store.Read(); err != nil && len(s.Work.Answers) > 0 {
		r.Warn(words.Of("work.damaged", "error", err))
	}
	return s
}

// LastWork returns the work on the sheet that was last worked on in any shell, or nil.
func (r Records) LastWork() *handin.File {
	progress := r.Remembered()
	if progress.Sheet == "" {
		return nil
	}
	work, _ := storeOf(progress.Sheet, progress.Student).Read() // as much as there is
	return work
}

func storeOf(sheet, student string) handin.Store {
	return handin.Store{Folder: files.StatePath(workFolder), Sheet: sheet, Student: student}
}
