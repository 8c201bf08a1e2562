package handin

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"

	"life/internal/system/atomicfile"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
)

// A Store keeps one student's work on one sheet between sittings.
type Store struct {
	Folder  string // of all kept work
	Sheet   string // what tells the sheet from others, such as its path
	Student string // or "" until they have given a name
}

func (s Store) path() string {
	sum := sha256.Sum256([]byte(s.Sheet + "\x00" + text.NameKey(s.Student)))
	return filepath.Join(s.Folder, hex.EncodeToString(sum[:8])+".txt")
}

// Read returns the work so far. With an error it returns as much as could be read.
func (s Store) Read() (*File, error) {
	f, err := Load(s.path())
	f = cmp.Or(f, &File{})
	f.Student = s.Student
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return f, fmt.Errorf("%s: %w", s.path(), files.Cause(err))
	}
	return f, nil
}

// Add keeps further work. It reads the file anew, in case another shell has written it.
func (s Store) Add(title string, answers ...Answer) error {
	if s.Folder == "" {
		return words.Of("file.no_home")
	}
	if err := os.MkdirAll(s.Folder, 0o700); err != nil {
		return err
	}
	// A home folder on a network may have no locks. Then a rare lost change beats none at all.
	if unlock, err := lockedfile.MutexAt(filepath.Join(s.Folder, "lock")).Lock(); err == nil {
		defer unlock()
	}
	f, err := s.Read()
	if errors.Is(err, ErrNewer) {
		return err
	}
	if err != nil {
		if _, err := atomicfile.MoveAside(s.path()); err != nil {
			return err
		}
	}
	f.Sheet = title
	for _, a := range answers {
		f.Put(f.Answer(a.Name).Then(a))
	}
	return f.Save(s.path())
}

// Adopt makes the work that was done before a name was given this student's, unless they have some already.
func (s Store) Adopt() {
	if _, err := os.Lstat(s.path()); errors.Is(err, fs.ErrNotExist) {
		_ = os.Rename(Store{Folder: s.Folder, Sheet: s.Sheet}.path(), s.path()) // mostly there is none
	}
}
