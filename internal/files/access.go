// Package files finds, reads and writes the files that commands name. Its Access
// is the one place where --safe is enforced.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/unicode/norm"

	"life/internal/atomicfile"
	"life/internal/text"
)

var errFolder = errors.New("it is a folder, not a file")

// Open opens the file called name, looking first in the folder beside and then
// in the current one, for the name as it is and then with each extension. If
// the error is one that Absent knows, the caller may go on to the library.
func (a Access) Open(name, beside string, extensions ...string) (*os.File, error) {
	var cause error
	for i, path := range candidates(Expand(name), beside, extensions) {
		file, err := a.open(path)
		if err == nil {
			return file, nil
		}
		if !Absent(err) {
			return nil, failure("read", name, err)
		}
		if i == 0 || errors.Is(cause, fs.ErrNotExist) && (errors.Is(err, errFolder) || errors.Is(err, errLink)) {
			cause = err
		}
	}
	return nil, failure("read", name, cause)
}

// Absent reports whether Open failed because it has no such file to offer.
func Absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, errFolder) || errors.Is(err, errOutside)
}

func candidates(name, beside string, extensions []string) []string {
	stems := []string{name}
	if beside != "" && !filepath.IsAbs(name) {
		stems = []string{filepath.Join(beside, name), name}
	}
	var paths []string
	for _, stem := range stems {
		for _, extension := range append([]string{""}, extensions...) {
			// macOS stores an accented letter as two characters, other systems as one.
			path := stem + extension
			paths = append(paths, path, norm.NFC.String(path), norm.NFD.String(path))
		}
	}
	return slices.Compact(paths)
}

func (a Access) open(path string) (*os.File, error) {
	if err := a.mayRead(path); err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, err
	case err != nil: // also a name too long for a file, which may yet be a pattern
		return nil, fs.ErrNotExist
	case info.IsDir():
		return nil, errFolder
	}
	return os.Open(path)
}

// Write replaces the file called name, whole or not at all.
func (a Access) Write(name string, write func(io.Writer) error) error {
	if err := a.MayWrite(); err != nil {
		return failure("write", name, err)
	}
	err := atomicfile.Write(Expand(name), 0o666, write)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no folder %s", text.Quote(filepath.Dir(name)))
	}
	return failure("write", name, err)
}

// MakeFolder makes the folder called name, and those above it, if they are missing.
func (a Access) MakeFolder(name string) error {
	err := a.MayWrite()
	if err == nil {
		err = os.MkdirAll(Expand(name), 0o777)
	}
	return failure("make the folder", name, err)
}

// failure names the file as the user did, and not by a path made from that.
func failure(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, text.Quote(name), err)
}
