package program

import (
	"fmt"
	"os"
	"slices"

	"life/internal/grading/submissions"
	"life/internal/system/files"
	"life/internal/words"
)

// A Finder turns the names that a teacher types into entries.
type Finder struct {
	Access   files.Access
	Beside   string // the folder to look in first
	Notef    func(format string, args ...any)
	Projects bool     // a folder or a ZIP is one program, not a class
	Courses  []string // the paths of the teacher's own files, which are nobody's work
	// Open finds who handed in what, in a folder or a ZIP.
	Open func(path string, options submissions.Options) (*submissions.Class, error)
}

// Find returns the programs that words name, and whether they are a class. If
// their kind is given, the words may also be one command line.
func (f Finder) Find(words []string, kind Kind) (entries []Entry, class bool, err error) {
	if kind != "" && slices.ContainsFunc(words, f.isNoSourceOrFolder) {
		for i := range words {
			words[i] = files.Expand(words[i])
		}
		entries, words = []Entry{CommandEntry(words)}, nil
	}
	for _, word := range words {
		path, info, err := f.Locate(word)
		found := []Entry{FileEntry(path)}
		if err == nil && info.IsDir() && f.Projects {
			found[0], err = Project(path, f.Courses...)
		} else if err == nil && submissions.IsZIP(path) && f.Projects {
			found[0], err = f.inZIP(path)
		} else if err == nil && (info.IsDir() || submissions.IsZIP(path)) {
			found, err = f.InClass(path)
			class = true
		}
		if err != nil {
			return nil, false, err
		}
		entries = append(entries, found...)
	}
	for i := range entries {
		entries[i].Kind = kind
	}
	return entries, class || len(entries) > 1, nil
}

func (f Finder) isNoSourceOrFolder(word string) bool {
	_, info, err := f.Locate(word)
	return !IsSource(sourceName(word)) && !submissions.IsZIP(word) && (err != nil || !info.IsDir())
}

// Locate finds a file or folder, or suggests what may have been meant.
func (f Finder) Locate(name string) (string, os.FileInfo, error) {
	path, info, err := f.Access.Locate(name, f.Beside)
	if err != nil {
		err = fmt.Errorf("%w%w", err, words.DidYouMean(name, f.Access.Suggestions(name)))
	}
	return path, info, err
}
