//go:build unix

package e2e

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// contents returns all the files below a folder, but for empty locks.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	all := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) == ".lock" {
			return err
		}
		content, err := os.ReadFile(filepath.Join(folder, path))
		all[path] = string(content)
		return err
	}))
	return all
}

// lifeAfter prepares to run life in the folder home, after a line of sh.
// It has 20 s of processor time, which unlike the clock's does not depend on what
// else is running. The clock only ends a hang.
func lifeAfter(t *testing.T, setUp, home string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "sh", append([]string{"-c", "ulimit -t 20\n" + setUp + "\n" + `exec life "$@"`, "sh"}, args...)...)
	cmd.Dir, cmd.Env = home, environment(home)
	return cmd
}

// wantRun runs cmd, which must end with the status and print each of the texts.
func wantRun(t *testing.T, cmd *exec.Cmd, status int, texts ...string) {
	t.Helper()
	printed, _ := cmd.CombinedOutput() // the status says more
	ok := cmd.ProcessState.ExitCode() == status
	for _, text := range texts {
		ok = ok && strings.Contains(string(printed), text)
	}
	if !ok {
		t.Errorf("life %.200q: %v; want status %d and %q in:\n%.2000s", cmd.Args[4:], cmd.ProcessState, status, texts, printed)
	}
}
