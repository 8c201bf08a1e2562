// Package files finds, reads and writes the files that commands name. Its Access
// is the one place where --safe is enforced.
package files

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"life/internal/words"
)

// Access says what commands may do to the machine. The zero Access allows all.
type Access struct {
	// Safe forbids writing, starting programs, taking more memory, and reading outside Root.
	Safe bool
	// Root is the folder that safe mode may read; "" is none at all.
	Root string
	// NoPrograms forbids only starting programs.
	NoPrograms bool
	// Scratch, if set, takes every write, and what it has taken is read first.
	Scratch *Scratch
	// Context, if set, ends the wait for the other end of a named pipe.
	Context context.Context
}

var (
	errOutside = error(new(words.Of("safe.outside")))
	errLink    = error(new(words.Of("safe.link", "error", errOutside)))
)

// MayWrite fails if no file may be written.
func (a Access) MayWrite() error {
	if a.Safe {
		return words.Of("safe.write")
	}
	return nil
}

// MayStartPrograms fails if the named command may not do so.
func (a Access) MayStartPrograms(command string) error {
	if a.Safe || a.NoPrograms {
		return words.Of("safe.programs", "command", command)
	}
	return nil
}

// MayRaiseMemory fails if the budget must not rise above the present one, which is given as text.
func (a Access) MayRaiseMemory(present string) error {
	if a.Safe {
		return words.Of("safe.memory", "budget", present)
	}
	return nil
}

// Suggestions returns the paths that a mistyped name may have meant. Safe mode
// has none, as they would tell a script what files there are.
func (a Access) Suggestions(name string) []string {
	if a.Safe {
		return nil
	}
	return slices.DeleteFunc(Siblings(name), func(path string) bool { return path == name+"/" })
}

// mayRead fails in safe mode unless path lies in the root, as written and with its
// links followed. The first test keeps a script from learning what exists outside.
func (a Access) mayRead(path string) error {
	if !a.Safe {
		return nil
	}
	if written, err := a.fromRoot(path, filepath.Abs); err != nil || a.Root == "" || !filepath.IsLocal(written) {
		return errOutside
	}
	// os.Root refuses an absolute link even if it leads inside, so it gets none.
	resolved, err := a.fromRoot(path, realPath)
	if err != nil {
		return fs.ErrNotExist
	}
	root, err := os.OpenRoot(a.Root)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	switch info, err := root.Stat(resolved); {
	case err != nil:
		return errLink
	case !info.IsDir() && !info.Mode().IsRegular():
		return words.Of("safe.special")
	}
	return nil
}

// fromRoot returns path relative to the root, once both are resolved.
func (a Access) fromRoot(path string, resolve func(string) (string, error)) (string, error) {
	root, rootErr := resolve(a.Root)
	path, pathErr := resolve(path)
	relative, err := filepath.Rel(root, path)
	return relative, errors.Join(rootErr, pathErr, err)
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
