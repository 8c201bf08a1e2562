package atomicfile

import (
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// createUnnamed makes a file that vanishes with the process unless name is
// called. It returns nil where the file system has no such thing.
func createUnnamed(folder string, perm fs.FileMode) (file *os.File, name func(path string) error) {
	file, err := os.OpenFile(folder+".", os.O_WRONLY|unix.O_TMPFILE, perm)
	if err != nil {
		return nil, nil
	}
	handle := fmt.Sprint("/proc/self/fd/", file.Fd())
	if _, err := os.Stat(handle); err != nil {
		_ = file.Close()
		return nil, nil
	}
	return file, func(path string) error {
		return unix.Linkat(unix.AT_FDCWD, handle, unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
	}
}
