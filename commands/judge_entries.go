package commands

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"life/internal/grading/judge/program"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/shell"
)

// findEntries returns the programs that judge's words name, and whether they are a class.
func (s *session) findEntries(c *shell.Call, words []string) (entries []program.Entry, class bool, err error) {
	if len(words) == 0 {
		return nil, false, errors.New(`judge needs a file or a folder; "judge --starter step" prints a program to begin with`)
	}
	if c.Has("--as") && s.isCommandLine(c, words) {
		for i := range words {
			words[i] = files.Expand(words[i])
		}
		entries, words = []program.Entry{program.CommandEntry(words)}, nil
	}
	for _, word := range words {
		path, info, err := s.locateProgram(c, word)
		found := []program.Entry{program.FileEntry(path)}
		if err == nil && info.IsDir() {
			found, err = entriesIn(c, path)
			class = true
		}
		if err != nil {
			return nil, false, err
		}
		entries = append(entries, found...)
	}
	for i := range entries {
		entries[i].Kind = shell.Arg[program.Kind](c, "--as")
	}
	return entries, class || len(entries) > 1, nil
}

// isCommandLine reports whether words are more than source files and folders.
func (s *session) isCommandLine(c *shell.Call, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		_, info, err := s.locateProgram(c, word)
		return !program.IsSource(word) && (err != nil || !info.IsDir())
	})
}

// locateProgram finds a file or folder, or suggests what may have been meant.
func (s *session) locateProgram(c *shell.Call, name string) (string, os.FileInfo, error) {
	path, info, err := s.files.Locate(name, c.Script.Dir)
	if err != nil {
		err = fmt.Errorf("%w%s", err, text.DidYouMean(name, s.files.Suggestions(name)))
	}
	return path, info, err
}

func entriesIn(c *shell.Call, folder string) ([]program.Entry, error) {
	entries, skipped, err := program.Entries(folder)
	if len(skipped) > 0 {
		c.Notef("not programs, so left out: %s", text.OneLine(strings.Join(skipped, ", ")))
	}
	return entries, err
}
