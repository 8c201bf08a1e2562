// Package files finds, reads and writes the files that commands name. Its Access
// is the one place where --safe is enforced.
package files

import (
	"cmp"
	"context"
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

// Open opens the file that Find finds.
func (a Access) Open(name, beside string, extensions ...string) (*os.File, error) {
	path, err := a.Find(name, beside, extensions...)
	if err != nil {
		return nil, err
	}
	var file *os.File
	if isPipe(path) {
		file, err = openPipe(a.context(), path, os.O_RDONLY)
	} else {
		file, err = os.Open(path)
	}
	return file, failure("read", name, err)
}

// Find returns the path of the file called name, looking first in the folder
// beside and then in the current one, for the name as it is and then with each
// extension. If the error is one that Absent knows, the caller may go on to the
// library.
func (a Access) Find(name, beside string, extensions ...string) (string, error) {
	expanded, err := expand(name)
	if err != nil {
		return "", failure("read", name, err)
	}
	var cause error
	for i, path := range candidates(expanded, beside, extensions) {
		err := a.check(path)
		if !Absent(err) {
			return path, failure("read", name, err)
		}
		if i == 0 || errors.Is(cause, fs.ErrNotExist) && (errors.Is(err, errFolder) || errors.Is(err, errLink)) {
			cause = err
		}
	}
	return "", failure("read", name, cause)
}

func (a Access) context() context.Context { return cmp.Or(a.Context, context.Background()) }

// Absent reports whether Open failed because it has no such file to offer.
func Absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, errFolder) || errors.Is(err, errOutside)
}

func candidates(name, beside string, extensions []string) []string {
	stems := []string{name}
	// On Windows, \life\gun.cells and C:gun.cells are not absolute, and yet not beside anything.
	if rooted := filepath.VolumeName(name) != "" || name != "" && os.IsPathSeparator(name[0]); beside != "" && !rooted {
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

// check fails unless path is a file that may be read.
func (a Access) check(path string) error {
	if err := a.mayRead(path); err != nil {
		return err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return err
	case err != nil: // also a name too long for a file, which may yet be a pattern
		return fs.ErrNotExist
	case info.IsDir():
		return errFolder
	}
	return nil
}

// Write replaces the file called name, whole or not at all.
func (a Access) Write(name string, write func(io.Writer) error) error {
	path, err := expand(name)
	switch err = cmp.Or(a.MayWrite(), err); {
	case err != nil:
	case isPipe(path):
		err = writePipe(a.context(), path, write)
	default:
		err = atomicfile.Write(path, 0o666, write)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no folder %s", text.Quote(filepath.Dir(name)))
	}
	return failure("write", name, err)
}

// MakeFolder makes the folder called name, and those above it, if they are missing.
func (a Access) MakeFolder(name string) error {
	path, err := expand(name)
	if err = cmp.Or(a.MayWrite(), err); err == nil {
		err = os.MkdirAll(path, 0o777)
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
	} else if renameErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = renameErr.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = errMissing{}
	}
	return fmt.Errorf("cannot %s %s: %w", verb, text.Quote(name), err)
}

// errMissing is fs.ErrNotExist, in the same words on every system.
type errMissing struct{}

func (errMissing) Error() string { return "no such file or directory" }
func (errMissing) Unwrap() error { return fs.ErrNotExist }
