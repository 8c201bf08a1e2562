package program

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
)

// An Entry is one student's program.
type Entry struct {
	Name    string
	Path    string   // of its source file
	Others  []string // its further source files
	Root    string   // the folder that they and Path lie in, if the program is a folder
	Command []string // what runs it, if it has no Path
	Kind    Kind     // if it is known beforehand
	Folder  string   // where the other entries are, which it must not see
	Refusal error    // why it cannot be read, if that is known beforehand

	ID     string // the student's, in Moodle, Canvas or the roster
	Absent bool   // the student is on the roster, and handed in nothing

	courses []string // the paths of the files that are not the student's
}

// FileEntry returns the entry that a source file is.
func FileEntry(path string) Entry {
	return Entry{Name: stem(sourceName(filepath.Base(path))), Path: path, Folder: filepath.Dir(path)}
}

// CommandEntry returns the entry that a command runs.
func CommandEntry(command []string) Entry {
	name := command[0]
	for _, word := range command[1:] {
		if info, err := os.Stat(word); err == nil && info.Mode().IsRegular() {
			name = word
			break
		}
	}
	return Entry{Name: stem(name), Command: command}
}

func stem(path string) string {
	return text.UTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

// IsSource reports whether a file's name is that of a source file in a known language.
func IsSource(name string) bool { return languageOf(name) != nil }

// IsPython reports whether the entry is a Python file.
func (e Entry) IsPython() bool { return languageOf(e.Path) == python }

// Alone returns the entry as its main file only.
func (e Entry) Alone() Entry {
	e.Others, e.Root = nil, ""
	return e
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

const maxSource = 1 << 20

// Source returns the entry's file as UTF-8 with plain line ends, however it was saved.
func (e Entry) Source() (string, error) {
	source, _, err := e.read()
	return source, err
}

// Code returns the text of all its files, by which a change can be told.
func (e Entry) Code() (string, error) {
	code, err := e.Source()
	for _, path := range e.Others {
		other, _ := FileEntry(path).Source() // one that cannot be read is left out of the program too
		code += "\x00" + other
	}
	return code, err
}

// Characters returns the entry's length in code golf, or 0 if it cannot be read.
func (e Entry) Characters() int {
	source, _ := e.Source() // Build reports the error
	return utf8.RuneCountInString(source)
}

// read also returns the bytes to hand to the language's tools.
func (e Entry) read() (source string, file []byte, err error) {
	if e.Refusal != nil {
		return "", nil, e.Refusal
	}
	raw, err := readSmall(e.Path)
	if err != nil {
		return "", nil, words.Of("file.cannot_read", "name", text.Quote(e.Path), "error", files.Cause(err))
	}
	decoded, err := io.ReadAll(text.Decode(bytes.NewReader(raw)))
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", nil, words.Of("refusal.not_text", "file", text.Quote(e.Path))
	}
	source = text.UTF8(string(decoded))
	if isNotebook(e.Path) {
		code, ok := notebookCode(source)
		if !ok {
			return "", nil, words.Of("judge.not_a_notebook", "file", text.Quote(e.Path))
		}
		return code, []byte(code), nil
	}
	// A Python file that declares its encoding must keep it.
	if e.IsPython() && regexp.MustCompile(`\A(.*\n)?[ \t]*#.*coding[:=]`).Match(raw) {
		return source, raw, nil
	}
	return source, []byte(source), nil
}

func readSmall(path string) ([]byte, error) {
	most := int64(maxSource)
	if isNotebook(path) {
		most = maxNotebook
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, words.Of("entry.not_plain")
	case info.Size() > most:
		return nil, words.Of("entry.large", "most", most>>20)
	}
	return os.ReadFile(path)
}
