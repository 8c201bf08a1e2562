//go:build !linux

package atomicfile

import (
	"io/fs"
	"os"
)

// createUnnamed returns nil, as only Linux has files without a name.
func createUnnamed(string, fs.FileMode) (*os.File, func(path string) error) { return nil, nil }
