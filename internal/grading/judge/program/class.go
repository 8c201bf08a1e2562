package program

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"life/internal/grading/submissions"
	"life/internal/system/text"
	"life/internal/words"
)

// InClass returns an entry for everyone who handed in anything, in a folder or a ZIP. It notes what it leaves out.
func (f Finder) InClass(path string) ([]Entry, error) {
	class, err := f.Open(path, submissions.Options{Alone: IsSource, Rename: sourceName})
	if err != nil {
		return nil, words.Of("file.cannot_read", "name", text.Quote(path), "error", err)
	}
	entries, skipped := f.classEntries(class)
	if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Path != "" }) {
		return nil, noPrograms(path)
	}
	for _, student := range class.Students {
		for _, note := range student.Notes {
			f.Notef("%s: %s", text.OneLine(student.Name), note)
		}
	}
	if len(skipped) > 0 {
		f.Notef("%s", words.Of("entry.left_out", "names", text.OneLine(strings.Join(skipped, ", "))))
	}
	return entries, nil
}

// sourceName takes the .txt off life.py.txt.
func sourceName(name string) string {
	if plain := submissions.PlainName(name); !IsSource(name) && IsSource(plain) {
		return plain
	}
	return name
}

func (f Finder) classEntries(class *submissions.Class) (entries []Entry, skipped []string) {
	count := map[string]int{}
	for _, student := range class.Students {
		count[strings.ToLower(student.Name)]++
	}
	for _, student := range class.Students {
		if student.File != "" && slices.ContainsFunc(f.Courses, func(path string) bool { return filepath.Base(path) == filepath.Base(student.File) }) {
			continue
		}
		if isFeedback(student, count) {
			skipped = append(skipped, student.Name)
			continue
		}
		entry := f.studentEntry(student)
		entry.Name, entry.ID, entry.Folder = student.Name, student.ID, student.Around()
		if count[strings.ToLower(student.Name)] > 1 && student.File != "" {
			entry.Name = text.UTF8(filepath.Base(student.File))
		}
		entries = append(entries, entry)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return entries, slices.Sorted(slices.Values(append(skipped, class.Strays...)))
}

func (f Finder) studentEntry(student submissions.Student) Entry {
	switch {
	case student.Absent():
		return Entry{Absent: true, Refusal: words.Of("refusal.nothing")}
	case student.Problem != nil:
		return Entry{Refusal: words.Of("refusal.unreadable", "error", student.Problem)}
	}
	entry := FileEntry(student.File)
	if student.File == "" {
		entry = ProjectEntry(student.Folder, f.Courses...)
	}
	if entry.Path == "" && student.Typed && takeTypedPython(student.Folder) {
		entry = ProjectEntry(student.Folder, f.Courses...)
	}
	if entry.Path == "" && entry.Refusal == nil && student.Loss != nil {
		entry.Refusal = words.Of("refusal.unreadable", "error", student.Loss)
	}
	if entry.Path == "" && entry.Refusal == nil {
		entry.Refusal = words.Of("refusal.no_program", "extensions", extensions())
	}
	if isLink(entry.Path) {
		entry.Refusal = words.Of("refusal.link")
	}
	return entry
}

// takeTypedPython gives Moodle's online text the ending of a program, if it is Python. The folder is a temporary one.
func takeTypedPython(folder string) bool {
	path := filepath.Join(folder, "onlinetext.txt")
	source, _ := FileEntry(path).Source() // one that cannot be read is no program
	return regexp.MustCompile(`(?m)^\s*def \w+\(`).MatchString(source) && os.Rename(path, filepath.Join(folder, "onlinetext.py")) == nil
}

// inZIP returns the one program that a ZIP is.
func (f Finder) inZIP(path string) (Entry, error) {
	class, err := f.Open(path, submissions.Options{Single: true, Rename: sourceName})
	if err != nil {
		return Entry{}, words.Of("file.cannot_read", "name", text.Quote(path), "error", err)
	}
	entries, _ := f.classEntries(class)
	return entries[0], nil
}

// isFeedback knows the folder that an earlier run has written: it has only texts, one of them named after another student.
func isFeedback(student submissions.Student, students map[string]int) bool {
	files, _ := os.ReadDir(student.Folder) // one that cannot be read is reported as a student's
	return student.ID == "" && !slices.ContainsFunc(files, func(f fs.DirEntry) bool { return filepath.Ext(f.Name()) != ".txt" }) &&
		slices.ContainsFunc(files, func(f fs.DirEntry) bool {
			name := text.Normalize(stem(f.Name()))
			return name != student.Name && students[strings.ToLower(name)]+students[strings.ToLower(stem(name))] > 0
		})
}
