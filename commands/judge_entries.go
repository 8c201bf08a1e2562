package commands

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"life/internal/files"
	"life/internal/judge/program"
	"life/internal/text"
	"life/shell"
)

// findEntries returns the programs that judge's words name, and whether they are a class.
func findEntries(c *shell.Call, words []string) (entries []program.Entry, class bool, err error) {
	if len(words) == 0 {
		return nil, false, errors.New(`judge needs a file or a folder; "judge --starter step" prints a program to begin with`)
	}
	if c.Has("--as") && isCommandLine(c, words) {
		for i := range words {
			words[i] = files.Expand(words[i])
		}
		entries, words = []program.Entry{program.CommandEntry(words)}, nil
	}
	for _, word := range words {
		path, info, err := locateProgram(c, word)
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
func isCommandLine(c *shell.Call, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		_, info, err := locateProgram(c, word)
		return !program.IsSource(word) && (err != nil || !info.IsDir())
	})
}

// locateProgram looks for a file or folder beside the script, then in the current folder.
func locateProgram(c *shell.Call, name string) (string, os.FileInfo, error) {
	path := files.Expand(name)
	if beside := filepath.Join(c.Script.Dir, path); c.Script.Dir != "" && !filepath.IsAbs(path) {
		if info, err := os.Stat(beside); err == nil {
			return beside, info, nil
		}
	}
	info, err := os.Stat(path)
	if err != nil {
		return "", nil, fmt.Errorf("cannot read %s: %w%s", text.Quote(name), errors.Unwrap(err), text.DidYouMean(name, files.Siblings(name)))
	}
	return path, info, nil
}

func entriesIn(c *shell.Call, folder string) ([]program.Entry, error) {
	entries, skipped, err := program.Entries(folder)
	if len(skipped) > 0 {
		c.Notef("not programs, so left out: %s", text.OneLine(strings.Join(skipped, ", ")))
	}
	return entries, err
}
