package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	_ "life/commands" // so that a change to the program voids cached results
)

// binary is the path of the program under test.
var binary string

func TestMain(m *testing.M) {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup, which the program would inherit
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	folder, err := os.MkdirTemp("", "life-e2e")
	if err == nil {
		err = build(folder)
	}
	status := 1
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	} else {
		status = m.Run()
	}
	_ = os.RemoveAll(folder)
	os.Exit(status)
}

// build makes the program with the race detector if the tests have it.
func build(folder string) error {
	args := []string{"build", "-o", folder + string(filepath.Separator)}
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	if output, err := exec.Command("go", append(args, "life")...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	var err error
	binary, err = exec.LookPath(filepath.Join(folder, "life"))
	return err
}

// environment keeps the program away from the user's own files and settings.
func environment(home string) []string {
	return []string{
		"PATH=" + filepath.Dir(binary) + string(filepath.ListSeparator) + os.Getenv("PATH"),
		"HOME=" + home, "USERPROFILE=" + home, "AppData=" + filepath.Join(home, ".config"),
		"XDG_CONFIG_HOME=" + filepath.Join(home, ".config"),
		"XDG_STATE_HOME=" + filepath.Join(home, ".state"),
		"GORACE=atexit_sleep_ms=0 halt_on_error=1",
	}
}

// TestTranscripts runs testdata/*.txtar. Besides testscript's commands they have
// "life ARGS", which must succeed, and "exits STATUS life ARGS".
func TestTranscripts(t *testing.T) { runTranscripts(t, "testdata") }

func runTranscripts(t *testing.T, folder string) {
	if _, err := os.Stat("../../main.go"); err != nil { // also makes it count for caching
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: folder,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, environment(env.WorkDir)...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"life": func(ts *testscript.TestScript, neg bool, args []string) {
				exits(ts, neg, append([]string{"0", "life"}, args...))
			},
			"exits": exits,
		},
	})
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARGS")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// output runs the program with no terminal, and returns what it prints.
func output(t *testing.T, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(binary, args...)
	cmd.Env, cmd.Stderr = environment(t.TempDir()), &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("life %q: %v\n%s", args, err, &stderr)
	}
	return string(stdout)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, folder, name, content string) {
	t.Helper()
	path := filepath.Join(folder, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
}
