// Package testneed finds what a test needs from outside the project. Without
// it the test is skipped, except where CI is set: there it fails.
package testneed

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Shared returns the path of a file in the reference material beside the project.
func Shared(t testing.TB, name string) string {
	t.Helper()
	_, thisFile, _, _ := runtime.Caller(0)
	return Path(t, filepath.Join(filepath.Dir(thisFile), "..", "..", "..", "shared", name))
}

// Path returns path if it exists.
func Path(t testing.TB, path string) string {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		missing(t, err)
	}
	return path
}

// Program returns the path of an installed program.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, err)
	}
	return path
}

func missing(t testing.TB, err error) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(err)
	}
	t.Skip(err)
}
