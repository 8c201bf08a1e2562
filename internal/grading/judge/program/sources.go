package program

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"life/internal/system/text"
	"life/internal/words"
)

// A sourceFile is a file as it is built.
type sourceFile struct {
	name    string // within the folder of sources
	text    string
	content []byte
	courses bool // it is the course's, not the student's
}

// The sources of a program. The first file is its main one.
type sources struct {
	language *language
	files    []sourceFile
}

// gather reads an entry's files and the course's, which replace the student's copies of them.
func gather(e Entry, with []string) (sources, error) {
	source, content, err := e.read()
	meant := sourceName(filepath.Base(e.Path))
	l, name := languageOf(meant), text.Quote(filepath.Base(e.Path))
	switch {
	case err != nil:
		return sources{}, err
	case l == nil:
		return sources{}, words.Of("entry.other_language", "file", name, "extensions", extensions())
	case strings.TrimSpace(source) == "" && len(e.Others) == 0:
		return sources{}, words.Of("refusal.empty", "file", name)
	}
	s := sources{language: l}
	s.add(sourceFile{name: s.placeOf(e.Root, e.Path, l.fileName(meant, source)), text: source, content: content})
	for _, path := range e.Others {
		other, content, err := FileEntry(path).read()
		// Another main is another program, as is another folder in Go.
		if err != nil || l != java && l.build != nil && l.hasMain(other) && l.hasMain(source) || l == golang && filepath.Dir(path) != filepath.Dir(e.Path) {
			continue
		}
		if file := (sourceFile{name: s.placeOf(e.Root, path, l.otherName(path, other)), text: other, content: content}); !s.has(file.name) {
			s.add(file)
		}
	}
	for _, path := range with {
		other, content, err := FileEntry(path).read()
		if err != nil {
			return s, err
		}
		s.add(sourceFile{name: s.beside(l.otherName(path, other)), text: other, content: content, courses: true})
	}
	return s, nil
}

// placeOf keeps a file's folder, except in the languages that build any files as one.
func (s sources) placeOf(root, path, name string) string {
	folder, err := filepath.Rel(root, filepath.Dir(path))
	if root == "" || err != nil || s.language == java || s.language == golang {
		return name
	}
	return filepath.Join(folder, name)
}

func (s sources) beside(name string) string {
	return filepath.Join(filepath.Dir(s.files[0].name), name)
}

func (s sources) has(name string) bool {
	return slices.ContainsFunc(s.files, func(f sourceFile) bool { return f.name == name })
}

func (s *sources) add(file sourceFile) {
	if i := slices.IndexFunc(s.files, func(f sourceFile) bool { return f.name == file.name }); i >= 0 {
		s.files[i] = file
	} else {
		s.files = append(s.files, file)
	}
}

// students returns all of the student's own code.
func (s sources) students() string {
	var all strings.Builder
	for _, f := range s.files {
		if !f.courses {
			all.WriteString(f.text + "\n")
		}
	}
	return all.String()
}

// names returns those of the files in the program's language, the main one first.
func (s sources) names() []string {
	var names []string
	for _, f := range s.files {
		if languageOf(f.name) == s.language {
			names = append(names, f.name)
		}
	}
	return names
}

// edited returns the sources with each match of a pattern replaced. Lines keep their numbers.
func (s sources) edited(pattern, replacement string) sources {
	s.files = slices.Clone(s.files)
	for i, f := range s.files {
		s.files[i].content = regexp.MustCompile(pattern).ReplaceAll(f.content, []byte(replacement))
	}
	return s
}

// asLibrary makes a Go program part of one that has another main.
func (s sources) asLibrary() sources {
	return s.edited(`(?m)^package \w+`, "package main").edited(`(?m)^func main\(`, "func _(")
}

// withHarness returns the sources with a harness as their main file, and the student's main set aside.
func (s sources) withHarness(path string) (sources, error) {
	source, content, err := FileEntry(path).read()
	if err != nil {
		return s, err
	}
	if l := languageOf(path); l != s.language {
		return s, words.Of("judge.harness.language", "harness", l.name, "program", s.language.name)
	}
	harness := sourceFile{name: s.beside("life_harness" + strings.ToLower(filepath.Ext(path))), text: source, content: content, courses: true}
	switch s.language {
	case c, cpp:
		s = s.edited(`\bmain(\s*\()`, "students_main$1")
	case golang:
		s = s.asLibrary()
	case java:
		s = s.edited(`(?m)^package [\w.]+;`, "")
		harness.name = java.fileName(path, source)
	default:
		// Whatever the student has called the file, the harness can import it by this name.
		alias := s.files[0]
		alias.name = s.beside("student" + filepath.Ext(alias.name))
		s.add(alias)
	}
	s.files = append([]sourceFile{harness}, slices.DeleteFunc(s.files, func(f sourceFile) bool { return f.name == harness.name })...)
	return s, nil
}

// write replaces what is in a folder by the sources.
func (s sources) write(folder string) error {
	failures := []error{os.RemoveAll(folder)}
	for _, f := range s.files {
		path := filepath.Join(folder, f.name)
		failures = append(failures, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, f.content, 0o600))
	}
	return errors.Join(failures...)
}
