// Package files finds, reads and writes the files that commands name. It is
// where safe mode's limits on files are enforced.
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

// Access says which files commands may use. The zero Access allows all.
type Access struct {
	// Safe forbids writing, and reading outside Root.
	Safe bool
	// Root is the folder that safe mode may read; "" is none at all.
	Root string
}

var (
	errFolder  = errors.New("it is a folder, not a file")
	errOutside = errors.New("--safe reads only the library and the script's folder")
	errLink    = fmt.Errorf("it is a link that leads out, and %w", errOutside)
)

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
	if a.Safe {
		if err := a.confine(path); err != nil {
			return nil, err
		}
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, err
	case err != nil: // also a name too long for a file, which may yet be a pattern
		return nil, fs.ErrNotExist
	case info.IsDir():
		return nil, errFolder
	case a.Safe && !info.Mode().IsRegular():
		return nil, errors.New("--safe reads only ordinary files")
	}
	return os.Open(path)
}

// confine fails unless path lies in the root, as written and with its links
// followed. The first test keeps a script from learning what exists outside.
func (a Access) confine(path string) error {
	if inside, _ := a.holds(path, filepath.Abs); !inside {
		return errOutside
	}
	inside, err := a.holds(path, realPath)
	switch {
	case err != nil:
		return fs.ErrNotExist
	case !inside:
		return errLink
	}
	return nil
}

func (a Access) holds(path string, resolve func(string) (string, error)) (bool, error) {
	root, rootErr := resolve(a.Root)
	path, err := resolve(path)
	if err = errors.Join(rootErr, err); err != nil || a.Root == "" {
		return false, err
	}
	relative, err := filepath.Rel(root, path)
	return err == nil && filepath.IsLocal(relative), nil
}

func realPath(path string) (string, error) {
	if !filepath.IsAbs(path) {
		current, err := os.Getwd()
		if err != nil {
			return "", err
		}
		// Not filepath.Abs: cleaning "link/.." would change its meaning.
		path = current + string(filepath.Separator) + path
	}
	return filepath.EvalSymlinks(path)
}

// Write replaces the file called name, whole or not at all.
func (a Access) Write(name string, write func(io.Writer) error) error {
	if a.Safe {
		return failure("write", name, errors.New("--safe lets no command write a file"))
	}
	err := atomicfile.Write(Expand(name), 0o666, write)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no folder %s", text.Quote(filepath.Dir(name)))
	}
	return failure("write", name, err)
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
