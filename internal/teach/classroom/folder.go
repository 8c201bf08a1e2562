package classroom

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/rogpeppe/go-internal/lockedfile"

	"life/internal/system/atomicfile"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/lesson"
	"life/internal/words"
)

// hidden is the folder, beside the hand-in files, that lets a class go on where it was. grade passes over it.
const hidden = ".classroom"

const (
	codeLength  = 6
	codeLetters = "abcdefghjkmnpqrstuvwxyz23456789" // none that is taken for another from the back row
)

// A folder is where a class's work is kept. One Room at a time has it.
type folder struct {
	path  string
	class class
	close func()
}

// A class is what the same serve needs to be at the same address again, and as the teacher left it.
type class struct {
	Lesson string // its file's name, which stays when a folder is moved
	Code   string
	Port   int
	Paused bool
	Page   int // to which all were last brought
	Turns  int // how often they have been
}

// A record is all that is kept of a pupil.
type record struct {
	ID     string `json:"-"`
	Name   string
	Signed string    // the name in the hand-in, from which their variant follows
	Secret string    // its digest, or "" if the next to give the name may have the seat
	Since  time.Time // when they came to their page
	Turns  int       // of the class's, which they have followed
	Place  wire.Place
}

// DefaultFolder returns the name of the folder for a lesson, which may be nil.
func DefaultFolder(file *lesson.File) string {
	switch {
	case file == nil:
		return "class-play"
	case file.Number > 0:
		return fmt.Sprint("class-", file.Number)
	}
	return "class-" + fileStem(strings.TrimSuffix(filepath.Base(file.Key), lesson.Extension))
}

func openFolder(path string, file *lesson.File) (*folder, error) {
	f := &folder{path: path}
	if err := os.MkdirAll(f.in(""), 0o700); err != nil {
		return nil, words.Of("class.no_folder", "folder", text.Quote(path), "error", files.Cause(err).Error())
	}
	if f.close = lock(f.in("lock")); f.close == nil {
		return nil, words.Of("class.folder_in_use", "folder", text.Quote(path))
	}
	wanted := ""
	if file != nil {
		wanted = filepath.Base(file.Key)
	}
	err := readJSON(f.in("class.json"), &f.class)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		f.class, err = class{Lesson: wanted, Code: newCode()}, nil
	case err == nil && f.class.Lesson != wanted:
		err = words.Of("class.other_lesson", "folder", text.Quote(path))
	case err == nil && len(f.class.Code) != codeLength:
		f.class.Code = newCode()
	}
	if err != nil {
		f.close()
	}
	return f, err
}

// lock returns nil if another process has the lock. Where the file system has no locks, it does without.
func lock(path string) (unlock func()) {
	taken := make(chan func())
	late := make(chan struct{})
	go func() {
		unlock, err := lockedfile.MutexAt(path).Lock()
		if err != nil {
			unlock = func() {}
		}
		select {
		case taken <- unlock:
		case <-late:
			unlock()
		}
	}()
	select {
	case unlock = <-taken:
	case <-time.After(time.Second):
		close(late)
	}
	return unlock
}

func newCode() string {
	var code []byte
	for random := make([]byte, 1); len(code) < codeLength; {
		_, _ = rand.Read(random) // it never fails
		if i := int(random[0] % 32); i < len(codeLetters) {
			code = append(code, codeLetters[i])
		}
	}
	return string(code)
}

func (f *folder) in(name string) string { return filepath.Join(f.path, hidden, name) }

func (f *folder) recordPath(id string) string { return f.in("pupil-" + id + ".json") }

// fileStem returns the letters and digits of a name, with hyphens for all else.
func fileStem(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) }), "-")
}

// handInPath has a prefix, as Windows keeps names such as Con and Aux for devices.
func (f *folder) handInPath(name string) string {
	return filepath.Join(f.path, "work-"+fileStem(name)+".txt")
}

// hasHandIn reports whether a new pupil's file would replace one that somebody has put there.
func (f *folder) hasHandIn(name string) bool {
	_, err := os.Lstat(f.handInPath(name))
	return err == nil
}

func (f *folder) records() (all []record, err error) {
	entries, err := os.ReadDir(f.in(""))
	for _, entry := range entries {
		id, isPupil := strings.CutPrefix(entry.Name(), "pupil-")
		id, isJSON := strings.CutSuffix(id, ".json")
		if !isPupil || !isJSON {
			continue
		}
		r := record{ID: id}
		if err := readJSON(f.recordPath(id), &r); err != nil {
			return nil, err
		}
		if info, err := entry.Info(); err == nil { // the time with no class is nobody's time on a page
			r.Since = r.Since.Add(max(time.Since(info.ModTime()), 0))
		}
		all = append(all, r)
	}
	return all, err
}

func (f *folder) saveClass() error { return writeJSON(f.in("class.json"), f.class) }

// save writes what differs from the record that was saved before.
func (f *folder) save(r, before record) error {
	if r.Place.HandIn != "" && (r.Place.HandIn != before.Place.HandIn || r.Name != before.Name) {
		if err := writeFile(f.handInPath(r.Name), []byte(r.Place.HandIn)); err != nil {
			return err
		}
	}
	if err := writeJSON(f.recordPath(r.ID), r); err != nil {
		return err
	}
	// Where the file system ignores case, "ada" and "Ada" are one file.
	old, _ := os.Stat(f.handInPath(before.Name))
	now, _ := os.Stat(f.handInPath(r.Name))
	if old != nil && now != nil && !os.SameFile(old, now) {
		return os.Remove(f.handInPath(before.Name))
	}
	return nil
}

// setAside moves a removed pupil's files where neither serve nor grade looks, so that a slip loses nothing.
func (f *folder) setAside(r record) error {
	err := os.Rename(f.handInPath(r.Name), f.in("removed-"+fileStem(r.Name)+"-"+r.ID+".txt"))
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = os.Rename(f.recordPath(r.ID), f.in("removed-"+r.ID+".json"))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func readJSON(path string, into any) error {
	content, err := os.ReadFile(path)
	if err == nil && json.Unmarshal(content, into) != nil {
		return words.Of("class.damaged", "file", text.OneLine(path))
	}
	return err
}

func writeJSON(path string, value any) error {
	content, _ := json.Marshal(value) // it has only strings and numbers
	return writeFile(path, content)
}

func writeFile(path string, content []byte) error {
	return atomicfile.Write(path, 0o600, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
