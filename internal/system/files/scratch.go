package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A Scratch takes all writes in place of the user's folders. It is a private
// temporary folder, made on the first write, that mirrors their absolute paths.
// With a nil Scratch, every path stands for itself.
type Scratch struct{ folder string }

// Remove deletes all that was written.
func (s *Scratch) Remove() {
	if s != nil && s.folder != "" {
		_ = os.RemoveAll(s.folder) // the system clears up what stays
		s.folder = ""
	}
}

func (s *Scratch) mirror(path string) string {
	path, _ = filepath.Abs(path) // without a current folder, all names share one file
	volume := filepath.VolumeName(path)
	return filepath.Join(s.folder, strings.TrimSuffix(volume, ":"), path[len(volume):])
}

// source returns the file that was written in place of path, or else path.
func (s *Scratch) source(path string) string {
	if s != nil && s.folder != "" && is(s.mirror(path), 0) {
		return s.mirror(path)
	}
	return path
}

// target returns where to write in place of path. The mirror gets only folders
// that exist, so that a write fails there if it would fail for the user.
func (s *Scratch) target(path string) (_ string, err error) {
	if s == nil {
		return path, nil
	}
	if s.folder == "" {
		if s.folder, err = os.MkdirTemp("", "life-sheet-"); err != nil {
			return "", err
		}
	}
	for _, folder := range []string{filepath.Dir(path), path} {
		if err == nil && is(folder, fs.ModeDir) {
			err = os.MkdirAll(s.mirror(folder), 0o700)
		}
	}
	return s.mirror(path), err
}
