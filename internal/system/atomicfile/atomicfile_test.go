//go:build unix

package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writing(content string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return errors.Join(err, result)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %.20q (%v), want %q", filepath.Base(path), got, err, want)
	}
}

func TestAFailedWriteLeavesOnlyTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path, broken := filepath.Join(folder, "file"), errors.New("broken")
	check(t, os.WriteFile(path, []byte("old"), 0o666))
	err := Write(path, 0o666, func(w io.Writer) error {
		defer wantContent(t, path, "old") // as a crash at this moment would leave it
		return writing(strings.Repeat("new", 1<<20), broken)(w)
	})
	if entries, _ := os.ReadDir(folder); !errors.Is(err, broken) || len(entries) != 1 {
		t.Errorf("got %v, and the files %v", err, entries)
	}
	wantContent(t, path, "old")
}

func TestPermissionsAndLinksSurvive(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.Mkdir("folder", 0o777))
	check(t, os.Symlink("../target", "folder/link"))
	check(t, Write("folder/link", 0o666, writing("first", nil)))
	wantContent(t, "target", "first")

	check(t, os.Chmod("target", 0o662))
	check(t, Write("folder/link", 0o600, writing("second", nil)))
	wantContent(t, "target", "second")
	if info, err := os.Stat("target"); err != nil || info.Mode().Perm() != 0o662 {
		t.Errorf("the permissions have changed: %v, %v", info.Mode(), err)
	}
	if _, err := os.Readlink("folder/link"); err != nil {
		t.Error(err)
	}
}
