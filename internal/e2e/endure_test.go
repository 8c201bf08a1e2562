//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// fileWriters has a command for each way to write a file, and that file.
var fileWriters = map[string]string{
	"save old.cells":                                "old.cells",
	"save old.rle.gz":                               "old.rle.gz",
	"export old.png":                                "old.png",
	"export old.gif --frames 2":                     "old.gif",
	"export old.svg --film 2 --blank":               "old.svg",
	"export old.pdf":                                "old.pdf",
	"lesson quiz.life --pdf quiz.pdf":               "quiz.pdf",
	"lesson quiz.life --for-students old-copy.life": "old-copy.life",
	"grade quiz.life class --feedback old.zip":      "old.zip",
	"plot 3 --csv old.csv":                          "old.csv",
	"find still 2 2 --cnf old.cnf":                  "old.cnf",
	"soups 1 --size 2 --csv old.txt":                "old.txt",
	"record old.life":                               "old.life",
	"grade quiz.life class --csv marks.csv":         "marks.csv",
	"grade quiz.life class --feedback notes/":       "notes/anna.txt",
}

// classroom returns a home folder in which each of fileWriters has a file to replace.
func classroom(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range fileWriters {
		writeFile(t, home, name, "precious\n")
	}
	writeFile(t, home, "quiz.life", "task one \"Make a cell.\"\nexpect population 1\nsolution toggle 0 0\nend\n")
	writeFile(t, home, "class/anna/one.cells", "O\n")
	writeFile(t, home, ".state/life/history", "echo earlier\n")
	writeFile(t, home, ".state/life/progress.json", `{"version": 1, "solved": {"other": ["task"]}}`)
	return home
}

const quizAnswer = "toggle 1 1\ncheck\n"

// tryEveryWriter expects each write to fail for the given cause, and to change no file.
func tryEveryWriter(t *testing.T, home, cause string, life func(args ...string) *exec.Cmd) {
	t.Helper()
	before := contents(t, home)
	for line, name := range fileWriters {
		// A save that failed is not what reset returns to.
		wantRun(t, life("--keep-going", "-c", "load glider; step; "+line+"; reset; echo at {generation}"), 2,
			`cannot write "`+strings.TrimSuffix(name, filepath.Ext(name)), cause, "at 0")
	}
	lesson := life("lesson", "quiz.life")
	lesson.Stdin = strings.NewReader(quizAnswer)
	wantRun(t, lesson, 0, "progress is not being saved", cause, "You solved 1 of 1")
	if diff := cmp.Diff(before, contents(t, home)); diff != "" {
		t.Errorf("files have changed:\n%s", diff)
	}
}

// noRoom makes every write to a file fail, as a full disk does.
const noRoom = "ulimit -f 0"

func TestFullDiskLosesNoFile(t *testing.T) {
	t.Parallel()
	home := classroom(t)
	tryEveryWriter(t, home, "file too large", func(args ...string) *exec.Cmd { return lifeAfter(t, noRoom, home, args...) })

	s := startScreen(t, home, nil, "sh", "-c", noRoom+"; exec life")
	s.do("echo later\r", `^later\nlife>\z`)
	s.do(up+up, `^life> echo earlier\z`)
	s.press(ctrlC + ctrlD)
	s.seeExit(0)

	if runtime.GOOS == "linux" {
		wantRun(t, lifeAfter(t, "", home, "save", "/dev/full"), 2, "no space left on device")
		wantRun(t, lifeAfter(t, "exec >/dev/full", home, "show"), 2, "cannot write the output", "no space left on device")
	}
}

func TestReadOnlyFolderLosesNoFile(t *testing.T) {
	t.Parallel()
	home := classroom(t)
	// The files may be written, so it is the folders that refuse.
	wantRun(t, lifeAfter(t, "chmod -R a+rwX . && find . -type d -exec chmod a-w {} +", home, "echo"), 0)
	t.Cleanup(func() { _ = exec.Command("chmod", "-R", "u+w", home).Run() })
	var user syscall.SysProcAttr
	if os.Getuid() == 0 { // to whom nothing is read-only
		const nobody = 65534
		user.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		must(t, os.Chmod(filepath.Dir(home), 0o755))
		must(t, os.Chmod(filepath.Dir(binary), 0o755))
	}
	tryEveryWriter(t, home, "permission denied", func(args ...string) *exec.Cmd {
		cmd := lifeAfter(t, "", home, args...)
		cmd.SysProcAttr = &user
		return cmd
	})
}

func TestRecordingOutlivesItsFolder(t *testing.T) {
	t.Parallel()
	home := classroom(t)
	s := startScreen(t, home, nil, binary)
	s.do("set autoshow off; record notes/take; toggle 4 5; echo begun\r", `^begun$`)
	must(t, os.Rename(filepath.Join(home, "notes"), filepath.Join(home, "away")))
	s.do("record off\r", `there is no folder "notes"`)
	must(t, os.Mkdir(filepath.Join(home, "notes"), 0o777))
	s.do("record off\r", `wrote`)
	wantRun(t, lifeAfter(t, "", home, "notes/take.life", "-c", "expect cells 4,5"), 0)
}

// soupSaver returns the commands that make a soup and save it again and again,
// and the file that they write.
func soupSaver(t *testing.T, seed, times int) (commands, file string) {
	soup := fmt.Sprintf("set size 500 500; random 5 --seed %d; ", seed)
	return fmt.Sprintf("%srepeat %d; save soup; end", soup, times), output(t, "-c", soup+"save -")
}

func TestKillDuringSaveLosesNoFile(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	commands, whole := soupSaver(t, 1, 1e9)
	empty := output(t, "save", "-")
	for i := range 12 {
		cmd := lifeAfter(t, "", home, "-c", "save soup.cells; echo; "+commands)
		stdout, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		_, err = stdout.Read(make([]byte, 1))
		must(t, err)
		time.Sleep(time.Duration(i) * time.Millisecond) // to strike at various points
		must(t, cmd.Process.Kill())
		_ = cmd.Wait() // which says that it was killed
		if got := contents(t, home)["soup.cells"]; got != whole && got != empty {
			t.Fatalf("the file has %d bytes of %d", len(got), len(whole))
		}
	}
	for name, content := range contents(t, home) {
		// On Linux the new file has a name only for an instant, when it is whole.
		if name != "soup.cells" && (!strings.HasPrefix(name, ".life-") || runtime.GOOS == "linux" && content != whole) {
			t.Errorf("%s is left behind, with %d bytes", name, len(content))
		}
	}
}

func TestTwoShellsSaveOneFile(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	first, firstFile := soupSaver(t, 1, 15)
	second, secondFile := soupSaver(t, 2, 15)
	writeFile(t, home, "soup.cells", firstFile)
	var shells sync.WaitGroup
	for _, commands := range []string{first, second} {
		shells.Go(func() { wantRun(t, lifeAfter(t, "", home, "-c", commands), 0) })
	}
	for range 100 {
		if got, err := os.ReadFile(filepath.Join(home, "soup.cells")); string(got) != firstFile && string(got) != secondFile {
			t.Errorf("the file is neither shell's: %d bytes, %v", len(got), err)
		}
		time.Sleep(time.Millisecond)
	}
	shells.Wait()
	if left := contents(t, home); len(left) != 1 {
		t.Errorf("%d files are left", len(left))
	}
}

func TestTwoShellsShareTheHistory(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	const lines = 40
	shells := map[string]*screen{"echo apple": startScreen(t, home, nil, binary), "echo banana": startScreen(t, home, nil, binary)}
	for _, s := range shells {
		s.see(atPrompt)
	}
	for line, s := range shells {
		s.press(strings.Repeat(line+"\r", lines) + ctrlD)
	}
	for line, s := range shells {
		s.seeExit(0)
		if got := strings.Count(contents(t, home)[".state/life/history"], line+"\n"); got != lines {
			t.Errorf("%q is there %d times of %d", line, got, lines)
		}
	}
}

func TestManyShellsShareTheProgress(t *testing.T) {
	t.Parallel()
	home := classroom(t)
	quiz := contents(t, home)["quiz.life"]
	var shells sync.WaitGroup
	const count = 8
	for i := range count {
		name := fmt.Sprint("quiz", i, ".life")
		writeFile(t, home, name, quiz)
		cmd := lifeAfter(t, "", home, "lesson", name)
		cmd.Stdin = strings.NewReader(quizAnswer)
		shells.Go(func() { wantRun(t, cmd, 0) })
	}
	shells.Wait()
	if progress := contents(t, home)[".state/life/progress.json"]; strings.Count(progress, `"one"`) != count || !strings.Contains(progress, `"other"`) {
		t.Errorf("some progress is lost:\n%s", progress)
	}
}

func TestNoHomeFolder(t *testing.T) {
	t.Parallel()
	const homeless = "unset HOME XDG_CONFIG_HOME XDG_STATE_HOME"
	folder := classroom(t)
	before := contents(t, folder)
	for _, line := range []string{"save ~/mine", "load ~/mine", "grade quiz.life class --feedback ~/notes"} {
		wantRun(t, lifeAfter(t, homeless, folder, "-c", line), 2, "there is no home folder")
	}
	s := startScreen(t, folder, nil, "sh", "-c", homeless+"; exec life")
	s.do("lesson quiz.life\r", `task>`)
	s.do(strings.ReplaceAll(quizAnswer, "\n", "\r"), `progress is not being saved: there is no home folder`)
	s.do("\r", atPrompt)
	s.press(ctrlD)
	s.seeExit(0)
	if diff := cmp.Diff(before, contents(t, folder)); diff != "" {
		t.Errorf("files have changed:\n%s", diff)
	}
}

func TestSavingToTheOutputsOwnFileKeepsIt(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeFile(t, home, "log", "earlier\n")
	must(t, os.Symlink("/dev/stdout", filepath.Join(home, "out")))
	wantRun(t, lifeAfter(t, "exec >>log", home, "-c", "draw; OO; end; save out; echo later"), 0)
	must(t, os.Remove(filepath.Join(home, "out")))
	if got, want := contents(t, home)["log"], "earlier\nOO\nlater\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamedPipesYieldToCtrlC(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	pipe := filepath.Join(home, "pipe.cells")
	must(t, syscall.Mkfifo(pipe, 0o666))
	s := startScreen(t, home, nil, binary)
	interrupt := func(line string) {
		t.Helper()
		s.do(line+"\r", `^life> `+line+`\z`)
		s.do(ctrlC, `^life> `+line+`\n.*interrupted\nlife>\z`)
	}
	s.see(atPrompt)
	s.press("set autoshow off; set size 2000 2000\r")
	for _, line := range []string{"load pipe", "source pipe.cells", "present pipe.cells", "save pipe"} {
		interrupt(line)
	}

	// No abandoned wait takes what comes later.
	written := make(chan error)
	go func() { written <- os.WriteFile(pipe, []byte("OOO\n"), 0) }()
	s.do("load pipe; echo {population} cells; undo\r", `^3 cells$`)
	must(t, <-written)

	if runtime.GOOS == "linux" {
		stalled, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		must(t, err)
		defer func() { _ = stalled.Close() }()
		interrupt("save pipe.cells")
	}

	// Once life has opened the first pipe, it is bound to wait at the second.
	for _, flag := range []string{"--echo", "--check"} {
		home := t.TempDir()
		must(t, syscall.Mkfifo(filepath.Join(home, "first"), 0o666))
		must(t, syscall.Mkfifo(filepath.Join(home, "second"), 0o666))
		s := startScreen(t, home, nil, binary, flag, "first", "second")
		s.until("a reader of the first pipe", func() bool {
			first, err := os.OpenFile(filepath.Join(home, "first"), os.O_WRONLY|syscall.O_NONBLOCK, 0)
			return err == nil && first.Close() == nil
		})
		s.press(ctrlC)
		s.seeExit(130)
	}
}
