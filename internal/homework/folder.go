// Package homework finds a class's answers to a sheet, has each one marked in a
// process of its own, and lays out the results.
package homework

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"life/internal/text"
)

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

// Collect finds the answers in FOLDER/STUDENT/TASK.EXT, where the folder is an
// absolute path. It passes over the folder ignored. An answer that is missing,
// or cannot be reached, has its verdict already.
func Collect(folder string, tasks []string, ignored string) ([]Student, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, cause(err)
	}
	ignoredInfo, _ := os.Stat(ignored) // if it is not there, nothing is the same file
	var students []Student
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		if err != nil || !info.IsDir() || isClutter(entry.Name()) || os.SameFile(info, ignoredInfo) {
			continue
		}
		student := Student{Name: norm.NFC.String(text.UTF8(entry.Name())), Answers: make([]Answer, len(tasks))}
		if err := student.collect(folder, path, tasks); err != nil {
			for i := range student.Answers {
				student.Answers[i].Mark = Mark{Verdict: Unreadable, Reason: "the folder cannot be read: " + cause(err).Error()}
			}
		}
		students = append(students, student)
	}
	if len(students) == 0 {
		return nil, errors.New("it holds no student's folder; answers are FOLDER/STUDENT/TASK.EXT")
	}
	slices.SortStableFunc(students, func(a, b Student) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return students, nil
}

func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// isClutter knows what systems and editors leave behind.
func isClutter(name string) bool {
	lower := strings.ToLower(name)
	return name[0] == '.' || strings.HasSuffix(name, "~") || strings.HasSuffix(lower, ".bak") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, lower)
}

func (s *Student) collect(class, folder string, tasks []string) error {
	if leadsToOthers(class, folder) {
		return errors.New("it is a link to other students' work")
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	candidates := make([][]string, len(tasks))
	for _, entry := range entries {
		name := entry.Name()
		if task := taskOf(name, tasks); isClutter(name) {
			continue
		} else if task >= 0 {
			candidates[task] = append(candidates[task], name)
		} else {
			s.Notes = append(s.Notes, text.Quote(name)+" is named after no task"+text.DidYouMean(stem(name), tasks))
		}
	}
	for i, task := range tasks {
		s.Answers[i] = choose(folder, task, candidates[i])
	}
	return nil
}

// leadsToOthers allows a link to a folder elsewhere, as a teacher may well
// gather a class that way, but not one into or around the class's own folder.
func leadsToOthers(class, folder string) bool {
	realClass, classErr := filepath.EvalSymlinks(class)
	target, err := filepath.EvalSymlinks(folder)
	holds := func(outer, inner string) bool {
		relative, err := filepath.Rel(outer, inner)
		return err == nil && filepath.IsLocal(relative)
	}
	if info, statErr := os.Lstat(folder); errors.Join(classErr, err, statErr) != nil || info.Mode()&fs.ModeSymlink == 0 {
		return false
	}
	return holds(realClass, target) || holds(target, realClass)
}

// additions are what programs put at the end of a name: extensions, and the " (1)" of a second download.
var additions = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)( ?\(\d+\)|\.(cells|rle|lif|life|mc|gz|txt))+$`)
})

func stem(name string) string { return additions().ReplaceAllString(name, "") }

// taskOf returns the index of the task that a file is named after, or -1.
func taskOf(name string, tasks []string) int {
	loosely := func(s string) string {
		return strings.NewReplacer(" ", "", "-", "", "_", "").Replace(strings.ToLower(norm.NFC.String(s)))
	}
	for _, spelling := range []string{name, stem(name), stem(strings.TrimSuffix(name, filepath.Ext(name)))} {
		for _, fold := range []func(string) string{strings.ToLower, loosely} {
			if i := slices.IndexFunc(tasks, func(task string) bool { return fold(task) == fold(spelling) }); i >= 0 {
				return i
			}
		}
	}
	return -1
}

// choose takes the file whose name is nearest to what was asked for.
func choose(folder, task string, names []string) Answer {
	if len(names) == 0 {
		return Answer{Mark: Mark{Verdict: Missing}}
	}
	distance := func(name string) int {
		name = strings.TrimSuffix(name, ".gz")
		switch extension := filepath.Ext(name); {
		case extension != "" && stem(extension) != "":
			return 2 // such as a picture of the answer
		case norm.NFC.String(strings.TrimSuffix(name, extension)) != task:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	answer := Answer{Path: filepath.Join(folder, names[0])}
	switch {
	case len(names) > 1:
		answer.Note = fmt.Sprintf("marked %s, and not %s", text.Quote(names[0]), text.Quote(strings.Join(names[1:], ", ")))
	case distance(names[0]) > 0:
		answer.Note = "took " + text.Quote(names[0]) + " for the answer"
	}
	return answer
}
