package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"life/internal/words"
)

var errFolder error = words.Of("file.is_folder")

// Open opens the file that Find finds.
func (a Access) Open(name, beside string, extensions ...string) (*os.File, error) {
	path, err := a.Find(name, beside, extensions...)
	if err != nil {
		return nil, err
	}
	var file *os.File
	if is(path, fs.ModeNamedPipe) {
		file, err = openPipe(a.context(), path, os.O_RDONLY)
	} else {
		file, err = os.Open(path)
	}
	return file, failure(cannotRead, name, err)
}

// Find returns the path of the file called name, looking first in the folder
// beside and then in the current one, for the name as it is and then with each
// extension. If the error is one that Absent knows, the caller may go on to the
// library.
func (a Access) Find(name, beside string, extensions ...string) (string, error) {
	expanded, err := expand(name)
	if err != nil {
		return "", failure(cannotRead, name, err)
	}
	var cause error
	for i, path := range a.candidates(expanded, beside, extensions) {
		err := a.check(path)
		if !Absent(err) {
			return path, failure(cannotRead, name, err)
		}
		if i == 0 || errors.Is(cause, fs.ErrNotExist) && (errors.Is(err, errFolder) || errors.Is(err, errLink)) {
			cause = err
		}
	}
	return "", failure(cannotRead, name, cause)
}

// Locate is Find for a name that may as well be a folder's.
func (a Access) Locate(name, beside string) (path string, info fs.FileInfo, err error) {
	expanded, err := expand(name)
	if err != nil {
		return "", nil, failure(cannotRead, name, err)
	}
	for _, path := range a.candidates(expanded, beside, nil) {
		if err = a.mayRead(path); err != nil {
			continue
		}
		if info, err = os.Stat(path); err == nil {
			return path, info, nil
		}
	}
	return "", nil, failure(cannotRead, name, err)
}

// Absent reports whether Open failed because it has no such file to offer.
func Absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, errFolder) || errors.Is(err, errOutside)
}

func (a Access) candidates(name, beside string, extensions []string) []string {
	stems := []string{name}
	// On Windows, \life\gun.cells and C:gun.cells are not absolute, and yet not beside anything.
	if rooted := filepath.VolumeName(name) != "" || name != "" && os.IsPathSeparator(name[0]); beside != "" && !rooted {
		stems = []string{filepath.Join(beside, name), name}
	}
	var paths []string
	for _, stem := range stems {
		for _, extension := range append([]string{""}, extensions...) {
			paths = append(paths, a.Scratch.source(onDisk(stem+extension)))
		}
	}
	return paths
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
