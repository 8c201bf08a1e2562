// Package atomicfile replaces a file whole or not at all.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"life/internal/words"
)

// Write fills the file at path with what write produces. If anything fails, or
// the process dies, the old file stays whole, and on Linux no part of the new
// one is left behind. An existing file keeps its permissions and a new one gets
// perm less the umask. A symbolic link is written through, and a device is
// written directly.
func Write(path string, perm fs.FileMode, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(followLinks(path), perm, nil, write)
	case err != nil:
		return err
	case old.IsDir():
		return words.Of("file.over_folder")
	}
	// Renaming would succeed even where the file's permissions forbid writing.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if !old.Mode().IsRegular() {
		return errors.Join(fill(file, write), file.Close())
	}
	if err := file.Close(); err != nil {
		return err
	}
	return replace(followLinks(path), old.Mode().Perm(), old, write)
}

func replace(path string, perm fs.FileMode, old fs.FileInfo, write func(io.Writer) error) (err error) {
	folder, _ := filepath.Split(path)
	hidden := folder + ".life-" + rand.Text()[:10] + ".tmp"
	temp, name := createUnnamed(folder, perm)
	if temp == nil {
		if temp, err = os.OpenFile(hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm); err != nil {
			return err
		}
	}
	defer func() {
		if err != nil {
			_ = temp.Close()
			_ = os.Remove(hidden)
		}
	}()
	if old != nil {
		// This undoes the umask. It fails on file systems without permissions.
		_ = temp.Chmod(perm)
	}
	if err := fill(temp, write); err != nil {
		return err
	}
	if err := temp.Sync(); err != nil {
		return err
	}
	if name != nil {
		if err := name(hidden); err != nil {
			return err
		}
	}
	if err := temp.Close(); err != nil {
		return err
	}
	return os.Rename(hidden, path)
}

func fill(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// followLinks returns the file that path leads to. Unlike
// filepath.EvalSymlinks it also follows a link whose target is yet to be made.
// The caller's Stat has ruled out a loop.
func followLinks(path string) string {
	for range 255 {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			// Not filepath.Join: cleaning "link/.." would change its meaning.
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
	}
	return path
}

// MoveAside renames a damaged file, so that it can be written anew with nothing lost, and returns its new path.
func MoveAside(path string) (string, error) {
	aside := path + ".damaged"
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			return aside, os.Rename(path, aside)
		}
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
}
