package homework

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"life/internal/grading/submissions"
	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/words"
)

// IsHandIn reports whether a file is a hand-in, even one that cannot be read.
func IsHandIn(path string) bool {
	_, err := handin.Load(path)
	_, unreadable := errors.AsType[*fs.PathError](err)
	return !unreadable && !errors.Is(err, handin.ErrOtherKind)
}

// NameStudents takes names from hand-ins where that is better than what is known: a
// file that lies in no folder has only its own name, and Canvas runs a name's words together.
func NameStudents(found *submissions.Class, roster []submissions.Person) {
	written, count := make([]string, len(found.Students)), map[string]int{}
	for i, s := range found.Students {
		if s.File != "" || s.ID != "" && s.Moodle == "" {
			written[i] = nameIn(cmp.Or(s.File, s.Folder))
			count[text.NameKey(written[i])]++
		}
	}
	for i, name := range written {
		s := &found.Students[i]
		// Ben.txt with Ann's name in it is Ben's, if Ann has handed in too or the roster has a Ben.
		isAnothers := count[text.NameKey(name)] > 1 || slices.ContainsFunc(roster, func(p submissions.Person) bool { return isCalled(p.Name, s.Name) })
		if name != "" && (text.SameName(name, s.Name) || s.File != "" && (isCalled(s.Name, name) || !isAnothers)) {
			s.Name = name
		}
	}
	found.Sort()
}

func nameIn(path string) string {
	if all := handInsIn(path); len(all) > 0 && all[0].File != nil {
		return all[0].Student
	}
	return ""
}

// isCalled reports whether two names may be one person's, as "Ann" and "Lee, Ann" may.
func isCalled(a, b string) bool {
	return text.SameName(a, b) || text.PartOfName(a, b) || text.PartOfName(b, a)
}

// A handIn is a file that has been found.
type handIn struct {
	*handin.File // nil if none of it can be read
	path         string
	modified     time.Time
	err          error
}

// handInsIn returns the hand-ins in a folder at any depth, or the one that a file is. The newest comes first.
func handInsIn(top string) (all []handIn) {
	const most = 20
	if resolved, err := filepath.EvalSymlinks(top); err == nil {
		top = resolved
	}
	seen := 0
	_ = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error { // what cannot be read is no hand-in
		seen++
		switch {
		case seen > submissions.MostFiles || len(all) == most:
			return fs.SkipAll
		case err != nil:
		case path != top && submissions.IsClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !submissions.IsClutter(entry.Name()):
			file, err := handin.Load(path)
			_, unreadable := errors.AsType[*fs.PathError](err)
			if info, statErr := entry.Info(); statErr == nil && !unreadable && !errors.Is(err, handin.ErrOtherKind) {
				all = append(all, handIn{file, path, info.ModTime(), err})
			}
		}
		return nil
	})
	slices.SortStableFunc(all, func(a, b handIn) int { return b.modified.Compare(a.modified) })
	return all
}

func (h handIn) answers(tasks []*lesson.Exercise) (n int) {
	for _, task := range tasks {
		if h.File != nil && !h.Answer(task.Name).Empty() {
			n++
		}
	}
	return n
}

// known counts the file's exercises, answered or not, that are among the tasks.
func (h handIn) known(tasks []*lesson.Exercise) (n int) {
	for _, a := range h.Answers {
		if slices.ContainsFunc(tasks, func(task *lesson.Exercise) bool { return strings.EqualFold(task.Name, a.Name) }) {
			n++
		}
	}
	return n
}

func (h handIn) isFor(tasks []*lesson.Exercise) bool { return h.File != nil && h.known(tasks) > 0 }

// takeHandIn takes the answers of the student's own and latest hand-in for the sheet.
func (s *Student) takeHandIn(all []handIn, tasks []*lesson.Exercise) {
	rank := func(h handIn) int {
		switch {
		case !h.isFor(tasks):
			return 2
		case !isCalled(h.Student, s.Name):
			return 1
		}
		return 0
	}
	// Unpacking by hand gives files about the same time, and then the fuller one is the later.
	slices.SortStableFunc(all, func(a, b handIn) int { return cmp.Or(rank(a)-rank(b), b.answers(tasks)-a.answers(tasks)) })
	h := all[0]
	name := text.Quote(filepath.Base(h.path))
	for _, other := range all[1:] {
		s.Notes = append(s.Notes, words.Of("remark.marked", "file", name, "others", text.Quote(filepath.Base(other.path))))
	}
	if h.File == nil {
		s.markUnreadable(words.Of("remark.unreadable", "file", name, "error", h.err))
		return
	}
	if !h.isFor(tasks) && h.err == nil {
		s.Notes = append(s.Notes, words.Of("remark.other_sheet", "file", name, "sheet", text.Quote(h.Sheet)))
		return
	}
	if h.err != nil {
		s.Notes = append(s.Notes, words.Of("remark.damaged", "file", name, "error", h.err))
	}
	if 2*h.known(tasks) < len(h.Answers) { // two sheets may well share a task's name
		s.Warnings = append(s.Warnings, words.Of("remark.mostly_other_sheet", "file", name, "sheet", text.Quote(h.Sheet)))
	}
	s.HandIn, s.Signed = true, cmp.Or(h.Student, s.Name)
	if !isCalled(s.Signed, s.Name) {
		s.Warnings = append(s.Warnings, words.Of("remark.other_name", "file", name, "name", text.Quote(s.Signed)))
	}
	for i, task := range tasks {
		if given := h.Answer(task.Name); !given.Empty() || given.Status == handin.Seen {
			given.Draft = nil
			s.Answers[i] = Answer{Given: &given}
		}
	}
}

// asHandIn returns a file that has only this answer, or "" if it has not come from one.
func (a *Answer) asHandIn() string {
	var file strings.Builder
	if a.Given != nil {
		_ = (&handin.File{Answers: []handin.Answer{*a.Given}}).Write(&file) // a Builder never fails
	}
	return file.String()
}
