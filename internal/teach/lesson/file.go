package lesson

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/variables"
	"life/internal/words"
	"life/scripts"
	"life/shell"
)

// Extension ends the name of a script.
const Extension = ".life"

// builtInPrefix before a name passes over any file of that name.
const builtInPrefix = "lib:"

// A File is the text of a script, and once parsed its Script.
type File struct {
	*Script
	Name   string // as the user gave it
	Key    string // under which progress is kept: a built-in script's name, or else an absolute path
	Number int    // in the course, or 0
	Source *shell.Script
	Text   []byte

	// A Proofreader sets these. Varies says that the lesson depends on the student's name, and Seeded
	// that its worlds do so by more than pick. Needs are the other files that it reads.
	Varies, Seeded bool
	Needs          []string
}

// HandInName returns the usual name of the file that a student hands in.
func (f *File) HandInName(student string) string {
	parts := strings.FieldsFunc(strings.TrimSuffix(filepath.Base(f.Key), Extension)+" "+student, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(parts, "-") + ".txt"
}

// Parse fills in the Script, and returns the mistakes that the grammar shows.
func (f *File) Parse(sh *shell.Shell) []error { return f.parse(sh, nil, nil) }

func (f *File) parse(sh *shell.Shell, scope *variables.Scope, inspect func(*shell.Call) error) (mistakes []error) {
	f.Script, mistakes = read(sh, f.Source, bytes.NewReader(f.Text), scope, inspect)
	return mistakes
}

// Course returns the numbered lessons, in order.
func Course(l words.Language) []*File {
	course := builtIn(l, "lessons/*")
	for i, file := range course {
		file.Name, file.Number = strconv.Itoa(i+1), i+1
	}
	return course
}

// BuiltIn returns the course, and then the other scripts that are built in.
func BuiltIn(l words.Language) []*File { return append(Course(l), builtIn(l, "*")...) }

// builtIn takes each script from the language's folder, or in English if it is not there.
func builtIn(l words.Language, pattern string) (found []*File) {
	paths, _ := fs.Glob(scripts.Files, pattern+Extension) // the pattern is valid
	for _, path := range paths {
		name := strings.TrimSuffix(path, Extension)
		if _, err := fs.Stat(scripts.Files, string(l)+"/"+path); err == nil {
			path = string(l) + "/" + path
		}
		content, _ := scripts.Files.ReadFile(path) // it was just found
		found = append(found, &File{Name: name, Key: name, Text: content, Source: &shell.Script{Name: path, BuiltIn: true}})
	}
	return found
}

// OtherNames returns what Find takes besides numbers and paths, as far as it is worth suggesting.
func OtherNames() []string { return []string{"tour", "homework", "variants"} }

// Find reads a lesson of the course by its number, a file, or a built-in script.
func Find(ctx context.Context, access files.Access, l words.Language, name, beside string) (*File, error) {
	if n, err := strconv.Atoi(name); err == nil {
		course := Course(l)
		if n < 1 || n > len(course) {
			return nil, words.Of("course.no_lesson", "number", n, "last", len(course))
		}
		return course[n-1], nil
	}
	file, err := readFile(ctx, access, name, beside)
	if !files.Absent(err) {
		return file, err
	}
	if file := FindBuiltIn(l, name); file != nil {
		return file, nil
	}
	return nil, fmt.Errorf("%w%w", err, words.DidYouMean(name, append(access.Suggestions(name), OtherNames()...)))
}

// FindBuiltIn returns the built-in script with the given name, or nil.
func FindBuiltIn(l words.Language, name string) *File {
	for _, file := range BuiltIn(l) {
		if file.Key == strings.TrimSuffix(strings.TrimPrefix(name, builtInPrefix), Extension) {
			file.Name = name
			return file
		}
	}
	return nil
}

func readFile(ctx context.Context, access files.Access, name, beside string) (*File, error) {
	if strings.HasPrefix(name, builtInPrefix) {
		return nil, fmt.Errorf("cannot read %s: %w", text.Quote(name), fs.ErrNotExist)
	}
	file, err := access.Open(name, beside, Extension)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	const largest = 64 << 20
	content, err := io.ReadAll(io.LimitReader(files.Cancellable(ctx, file), largest+1))
	if len(content) > largest {
		err = fmt.Errorf("%s is larger than %d MiB, the most for a script that is checked first", text.Quote(name), largest>>20)
	}
	key, _ := filepath.Abs(file.Name()) // without a current folder, progress is merely shared
	return &File{Name: name, Key: key, Text: content, Source: &shell.Script{Name: file.Name(), Dir: filepath.Dir(file.Name())}}, err
}
