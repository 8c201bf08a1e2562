// Package homework finds a class's answers to a sheet, has them marked in
// other processes, and lays out the results.
package homework

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"life/internal/grading/submissions"
	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/words"
)

// A Class is a folder of students, and what they were to hand in.
type Class struct {
	Tasks    []*lesson.Exercise // with the questions that have names
	Students []Student
	Varies   bool           // the sheet is different for each student
	Language words.Language // of the feedback
	strays   []string       // files that lie in no student's folder
}

func (c *Class) taskNames() (names []string) {
	for _, task := range c.Tasks {
		names = append(names, task.Name)
	}
	return names
}

// A Student is a person and their answers.
type Student struct {
	submissions.Person
	Answers  []Answer         // one for each task
	Notes    []words.Sentence // on files that answer no task
	Warnings []words.Sentence // on whose work it is; only the teacher sees them
	HandIn   bool             // whether the answers come from one
	Signed   string           // the name in that, which their variant goes by
	Absent   bool             // they are only on the roster
}

// An Answer is a student's work on one task, and its mark.
type Answer struct {
	Path   string         // "" if there is none
	Given  *handin.Answer // in place of a file
	Note   words.Sentence // on the file's name
	SameAs []string       // the students who have it too, where that is unlikely to be chance
	Mark
}

// Collect finds each student's answers. One that is missing, or cannot be reached, has its verdict already.
func Collect(found *submissions.Class, tasks []*lesson.Exercise) (*Class, error) {
	if !slices.ContainsFunc(found.Students, func(s submissions.Student) bool { return !s.Absent() }) {
		return nil, words.Of("marking.nobody")
	}
	class := &Class{Tasks: tasks}
	class.strays = slices.DeleteFunc(slices.Clone(found.Strays), func(name string) bool {
		return strings.EqualFold(filepath.Ext(name), ".csv") // the marks of an earlier run
	})
	for _, work := range found.Students {
		student := Student{Person: work.Person, Answers: slices.Repeat([]Answer{{Mark: Mark{Verdict: Missing}}}, len(tasks))}
		for _, note := range work.Notes {
			student.Notes = append(student.Notes, words.Of("remark.unpacking", "note", note))
		}
		student.Absent = work.Absent()
		var handIns []handIn
		if path := cmp.Or(work.Folder, work.File); path != "" {
			handIns = handInsIn(path)
		}
		if work.Folder != "" {
			student.collect(work.Folder, class.taskNames(), handIns)
		}
		if len(handIns) > 0 {
			student.takeHandIn(handIns, tasks)
		}
		if work.Problem != nil {
			student.markUnreadable(words.Of("remark.folder", "error", work.Problem))
		}
		class.Students = append(class.Students, student)
	}
	return class, nil
}

// markUnreadable gives that verdict to each task that has no answer.
func (s *Student) markUnreadable(why words.Sentence) {
	for i := range s.Answers {
		if s.Answers[i].Verdict == Missing {
			s.Answers[i].Verdict, s.Answers[i].Note = Unreadable, why
		}
	}
}

// A listing is what one of a student's folders holds.
type listing struct {
	path          string     // within the student's own
	candidates    [][]string // for each task
	inner, others []string
}

func (s *Student) list(top, path string, tasks []string) listing {
	entries, _ := os.ReadDir(filepath.Join(top, path)) // one that cannot be read holds no answer
	l := listing{path: path, candidates: make([][]string, len(tasks))}
	for _, entry := range entries {
		switch name, task := entry.Name(), s.taskOf(entry.Name(), tasks); {
		case submissions.IsClutter(name):
		case entry.IsDir():
			l.inner = append(l.inner, name)
		case task >= 0:
			l.candidates[task] = append(l.candidates[task], name)
		default:
			l.others = append(l.others, name)
		}
	}
	return l
}

// nearestAnswers returns the folder that is fewest levels down among those with an answer, or else the top one.
func (s *Student) nearestAnswers(top string, tasks []string) listing {
	queue := []string{""}
	for i := 0; i < min(len(queue), submissions.MostFiles); i++ {
		l := s.list(top, queue[i], tasks)
		if len(slices.Concat(l.candidates...)) > 0 {
			return l
		}
		for _, name := range l.inner {
			queue = append(queue, filepath.Join(l.path, name))
		}
	}
	return s.list(top, "", tasks)
}

func (s *Student) collect(top string, tasks []string, handIns []handIn) {
	l := s.nearestAnswers(top, tasks)
	if len(handIns) > 0 { // then other files are no cause for a note, and none of the hand-ins is one task's
		l.inner, l.others = nil, nil
		for i := range l.candidates {
			l.candidates[i] = slices.DeleteFunc(l.candidates[i], func(name string) bool { return IsHandIn(filepath.Join(top, l.path, name)) })
		}
	}
	if l.path != "" {
		s.Notes = append(s.Notes, words.Of("remark.looked_in", "folder", text.Quote(filepath.ToSlash(l.path))))
	}
	for _, name := range l.inner {
		if len(slices.Concat(l.candidates...)) == 0 {
			s.Notes = append(s.Notes, words.Of("remark.no_task_in", "folder", text.Quote(name)))
		} else {
			s.Notes = append(s.Notes, words.Of("remark.not_opened", "folder", text.Quote(name)))
		}
	}
	for _, name := range l.others {
		s.Notes = append(s.Notes, words.Of("remark.no_task", "file", text.Quote(name), "archive", isOtherArchive(name), "hint", words.DidYouMean(stem(name), tasks)))
	}
	for i, task := range tasks {
		s.Answers[i] = choose(filepath.Join(top, l.path), task, l.candidates[i])
	}
}

func isOtherArchive(name string) bool {
	return slices.Contains([]string{".7z", ".rar", ".tar", ".tgz"}, strings.ToLower(filepath.Ext(strings.TrimSuffix(name, ".gz"))))
}
