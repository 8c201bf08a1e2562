// Package homework finds a class's answers to a sheet, has each one marked in a
// process of its own, and lays out the results.
package homework

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/lesson"
)

// A Class is a folder of students, and what they were to hand in.
type Class struct {
	Tasks    []*lesson.Exercise // with the questions that have names
	Students []Student
	strays   []string // files that lie in no student's folder
}

func (c *Class) taskNames() (names []string) {
	for _, task := range c.Tasks {
		names = append(names, task.Name)
	}
	return names
}

// A Student is a folder of answers.
type Student struct {
	Name    string
	Answers []Answer // one for each task
	Notes   []string // on files that answer no task
}

// An Answer is a student's file for one task, and its mark.
type Answer struct {
	Path string // "" if there is none
	Note string // on the file's name
	Mark
}

// Collect finds the answers in FOLDER/STUDENT/TASK.EXT. The folder is looked for
// beside a script first, and the folder ignored within it is passed over. An
// answer that is missing, or cannot be reached, has its verdict already.
func Collect(folder, beside string, tasks []*lesson.Exercise, ignored string) (*Class, error) {
	folder = locate(files.Expand(folder), beside)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, files.Cause(err)
	}
	ignoredInfo, _ := os.Stat(files.Expand(ignored)) // if it is not there, nothing is the same file
	class := &Class{Tasks: tasks}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch info, err := os.Stat(path); {
		case isClutter(entry.Name()), strings.EqualFold(filepath.Ext(path), ".csv"): // the marks of an earlier run
		case err != nil || !info.IsDir():
			class.strays = append(class.strays, entry.Name())
		case !os.SameFile(info, ignoredInfo):
			class.Students = append(class.Students, readStudent(folder, entry.Name(), class.taskNames()))
		}
	}
	if len(class.Students) == 0 {
		return nil, errors.New("it holds no student's folder; answers are FOLDER/STUDENT/TASK.EXT")
	}
	slices.SortStableFunc(class.Students, func(a, b Student) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return class, nil
}

// locate returns an absolute path, as answers are marked in another folder.
func locate(path, beside string) string {
	if found, _, err := (files.Access{}).Locate(path, beside); err == nil {
		path = found
	}
	path, _ = filepath.Abs(path) // without a current folder, reading fails anyway
	return path
}

func readStudent(class, name string, tasks []string) Student {
	student := Student{Name: text.Normalize(name), Answers: make([]Answer, len(tasks))}
	folder, err := filepath.Join(class, name), errors.New("it is a link to other students' work")
	if !leadsToOthers(class, folder) {
		err = student.collect(folder, tasks)
	}
	for i := 0; err != nil && i < len(tasks); i++ {
		student.Answers[i].Mark = Mark{Verdict: Unreadable, Reason: "the folder cannot be read: " + files.Cause(err).Error()}
	}
	return student
}

// isClutter knows what systems and editors leave behind.
func isClutter(name string) bool {
	lower := strings.ToLower(name)
	return name[0] == '.' || strings.HasSuffix(name, "~") || strings.HasSuffix(lower, ".bak") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, lower)
}

func (s *Student) collect(folder string, tasks []string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	candidates := make([][]string, len(tasks))
	var inner, others []string
	for _, entry := range entries {
		switch name, task := entry.Name(), s.taskOf(entry.Name(), tasks); {
		case isClutter(name):
		case entry.IsDir():
			inner = append(inner, name)
		case task >= 0:
			candidates[task] = append(candidates[task], name)
		default:
			others = append(others, name)
		}
	}
	// Unpacking an archive puts the answers one folder down.
	if len(inner) == 1 && len(slices.Concat(candidates...)) == 0 {
		s.Notes = append(s.Notes, "looked for the answers in "+text.Quote(inner[0]))
		return s.collect(filepath.Join(folder, inner[0]), tasks)
	}
	for _, name := range inner {
		s.Notes = append(s.Notes, text.Quote(name)+" is a folder, and was not opened")
	}
	for _, name := range others {
		s.Notes = append(s.Notes, text.Quote(name)+" is named after no task"+cmp.Or(unpackHint(name), text.DidYouMean(stem(name), tasks)))
	}
	for i, task := range tasks {
		s.Answers[i] = choose(folder, task, candidates[i])
	}
	return nil
}

func unpackHint(name string) string {
	if slices.Contains([]string{".zip", ".7z", ".rar", ".tar", ".tgz"}, strings.ToLower(filepath.Ext(strings.TrimSuffix(name, ".gz")))) {
		return "; an archive must be unpacked first"
	}
	return ""
}

// leadsToOthers allows a link to a folder elsewhere, as a teacher may well
// gather a class that way, but not one into or around the class's own folder.
func leadsToOthers(class, folder string) bool {
	realClass, classErr := filepath.EvalSymlinks(class)
	target, err := filepath.EvalSymlinks(folder)
	if info, statErr := os.Lstat(folder); errors.Join(classErr, err, statErr) != nil || info.Mode()&fs.ModeSymlink == 0 {
		return false
	}
	return files.Within(target, realClass) || files.Within(realClass, target)
}
