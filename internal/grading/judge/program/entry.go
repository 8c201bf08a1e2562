package program

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"life/internal/system/files"
	"life/internal/system/text"
)

// An Entry is one student's program.
type Entry struct {
	Name    string
	Path    string   // of its source file
	Command []string // what runs it, if it has no Path
	Kind    Kind     // if it is known beforehand
	Folder  string   // where the other entries are, which it must not see
	Refusal string   // why it cannot be read, if that is known beforehand

	ID     string // the student's, in Moodle, Canvas or the roster
	Absent bool   // the student is on the roster, and handed in nothing
}

// FileEntry returns the entry that a source file is.
func FileEntry(path string) Entry {
	return Entry{Name: stem(path), Path: path, Folder: filepath.Dir(path)}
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

// ignored reports whether a name is a hidden file's or a tool's own.
func ignored(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__pycache__", "__MACOSX", "node_modules", "venv"}, name)
}

// folderEntry returns the entry in one student's folder. It has no Path if
// there is no source file.
func folderEntry(folder string) Entry {
	entry := Entry{Name: text.UTF8(filepath.Base(folder))}
	items, err := os.ReadDir(folder)
	if err != nil {
		entry.Refusal = fmt.Sprintf("The folder cannot be read: %v.", files.Cause(err))
	}
	var sources []string
	for _, item := range items {
		if !item.IsDir() && !ignored(item.Name()) && IsSource(item.Name()) {
			sources = append(sources, item.Name())
		}
	}
	for _, usual := range []string{"conways_game_of_life", "gameoflife", "step"} {
		if i := slices.IndexFunc(sources, func(name string) bool { return strings.EqualFold(stem(name), usual) }); i >= 0 {
			sources = sources[i : i+1]
		}
	}
	functions := slices.DeleteFunc(slices.Clone(sources), func(name string) bool {
		file := FileEntry(filepath.Join(folder, name))
		source, _ := file.Source() // one that cannot be read has no function
		return !file.IsPython() || !detect(source, true).isFunction()
	})
	if len(functions) == 1 {
		sources = functions
	}
	if len(sources) > 0 {
		entry.Path = filepath.Join(folder, sources[0])
	}
	if len(sources) > 1 {
		entry.Refusal = fmt.Sprintf("The folder holds %d programs. Hand in one, or call it gameoflife or conways_game_of_life.", len(sources))
	}
	return entry
}

const maxSource = 1 << 20

// Source returns the entry's file as UTF-8 with plain line ends, however it was saved.
func (e Entry) Source() (string, error) {
	source, _, err := e.read()
	return source, err
}

// Characters returns the entry's length in code golf, or 0 if it cannot be read.
func (e Entry) Characters() int {
	source, _ := e.Source() // Build reports the error
	return utf8.RuneCountInString(source)
}

// read also returns the bytes to hand to the language's tools.
func (e Entry) read() (source string, file []byte, err error) {
	if e.Refusal != "" {
		return "", nil, errors.New(e.Refusal)
	}
	raw, err := readSmall(e.Path)
	if err != nil {
		return "", nil, fmt.Errorf("cannot read %s: %w", text.Quote(e.Path), files.Cause(err))
	}
	decoded, err := io.ReadAll(text.Decode(bytes.NewReader(raw)))
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", nil, fmt.Errorf("%s is not a text file; save the program as plain text", text.Quote(e.Path))
	}
	source = text.UTF8(string(decoded))
	// A Python file that declares its encoding must keep it.
	if e.IsPython() && regexp.MustCompile(`\A(.*\n)?[ \t]*#.*coding[:=]`).Match(raw) {
		return source, raw, nil
	}
	return source, []byte(source), nil
}

func readSmall(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a plain file")
	case info.Size() > maxSource:
		return nil, fmt.Errorf("it is larger than %d MB", maxSource>>20)
	}
	return os.ReadFile(path)
}
