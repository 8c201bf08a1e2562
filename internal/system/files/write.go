package files

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"life/internal/system/atomicfile"
	"life/internal/system/text"
	"life/internal/words"
)

// Write replaces the file called name, whole or not at all.
func (a Access) Write(name string, write func(io.Writer) error) error {
	path, err := a.target(name)
	switch {
	case err != nil:
	case is(path, fs.ModeNamedPipe):
		err = writePipe(a.context(), path, write)
	default:
		err = atomicfile.Write(path, 0o666, write)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = words.Of("file.no_folder", "name", text.Quote(filepath.Dir(name)))
	}
	return failure(cannotWrite, name, err)
}

// MakeFolder makes the folder called name, and those above it, if they are missing.
func (a Access) MakeFolder(name string) error {
	path, err := a.target(name)
	if err == nil {
		err = os.MkdirAll(path, 0o777)
	}
	return failure(cannotMakeFolder, name, err)
}

// target returns the path at which name is written, if it may be.
func (a Access) target(name string) (string, error) {
	path, err := expand(name)
	if err := cmp.Or(a.MayWrite(), err); err != nil {
		return "", err
	}
	return a.Scratch.target(path)
}
