package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"life/internal/testneed"
)

const patience = 30 * time.Second

func shell(script string, args ...string) Job {
	return Job{Args: append([]string{"/bin/sh", "-c", script, "sh"}, args...)}
}

func isolated(t *testing.T) Sandbox {
	t.Helper()
	testneed.Program(t, "bwrap")
	s := New(t.Context())
	if !s.Isolated() {
		if os.Getenv("CI") != "" {
			t.Fatal(s.Warning())
		}
		t.Skip(s.Warning())
	}
	return s
}

// bothWays runs a test of what must hold with and without isolation.
func bothWays(t *testing.T, test func(*testing.T, Sandbox)) {
	t.Run("plain", func(t *testing.T) { test(t, Sandbox{}) })
	t.Run("isolated", func(t *testing.T) { test(t, isolated(t)) })
}

func output(t *testing.T, s Sandbox, job Job) string {
	t.Helper()
	out, err := s.Run(t.Context(), job, nil, patience)
	if err != nil {
		t.Fatalf("%v: %#v", err, err)
	}
	return strings.TrimSpace(string(out))
}

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o755)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestScratchFolderAndBareEnvironment(t *testing.T) {
	t.Setenv("TEACHERS_NOTE", "private")
	bothWays(t, func(t *testing.T, s Sandbox) {
		job := shell(`ls -A; cat >note; cat note; echo "[$TEACHERS_NOTE] [$GIVEN]"; pwd`)
		job.Env = []string{"GIVEN=yes"}
		out, err := s.Run(t.Context(), job, []byte("input\n"), patience)
		folder, ok := strings.CutPrefix(string(out), "input\n[] [yes]\n")
		if err != nil || !ok {
			t.Fatalf("got %q, %v", out, err)
		}
		if _, err := os.Stat(filepath.Join(strings.TrimSpace(folder), "note")); err == nil {
			t.Errorf("%s is still there", folder)
		}
	})
}

func TestFailures(t *testing.T) {
	bothWays(t, func(t *testing.T, s Sandbox) {
		for _, test := range []struct {
			script       string
			limit        time.Duration
			cause        Cause
			what, stderr string
		}{
			{"echo oops >&2; exit 3", patience, Ended, "exit status 3", "oops"},
			{"kill -SEGV $$", patience, Ended, "segmentation fault", ""},
			{"sleep 60", 50 * time.Millisecond, TimedOut, "within 0.05 s", ""},
			{"yes", patience, OverLimit, "printed more than 16 MB", ""},
			{"yes >&2", patience, OverLimit, "printed more than 64 MB", "y\n...\n"},
			{"for i in $(seq 80); do sleep 60 & done; wait", patience, OverLimit, "more than 64 processes", ""},
			{"{ head -c 90000000 /dev/zero; sleep 60; } | tail", patience, OverLimit, "more than 64 MB of memory", ""},
		} {
			job := shell(test.script)
			if strings.Contains(test.what, "memory") {
				job.Memory = 64 << 20
			}
			_, err := s.Run(t.Context(), job, nil, test.limit)
			f, ok := errors.AsType[*Failure](err)
			if !ok || f.Cause != test.cause || !strings.Contains(f.What.Error(), test.what) ||
				!strings.Contains(strings.ReplaceAll(f.Stderr, "\n\n", "\n"), test.stderr) {
				t.Errorf("%s: got %v", test.script, err)
			}
		}
	})
}

func TestChildrenEndWithTheJob(t *testing.T) {
	testneed.Program(t, "flock")
	bothWays(t, func(t *testing.T, s Sandbox) {
		// The child leaves the process group, and holds a lock for as long as it lives.
		job := shell(`setsid flock lock sh -c 'touch held; sleep 20' >/dev/null 2>&1 & until [ -e held ]; do sleep 0.01; done`)
		job.Dir = t.TempDir()
		output(t, s, job)
		lock, err := os.Open(filepath.Join(job.Dir, "lock"))
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = lock.Close() }()
		for start := time.Now(); syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil; time.Sleep(10 * time.Millisecond) {
			if time.Since(start) > 10*time.Second {
				t.Fatal("the child outlived the job")
			}
		}
	})
}

func TestAsk(t *testing.T) {
	bothWays(t, func(t *testing.T, s Sandbox) {
		p, err := s.Start(shell(`read a; echo "1 $a"; read a; echo "2 $a"; read a; echo bye >&2`))
		if err != nil {
			t.Fatal(err)
		}
		defer p.Close()
		for i, word := range []string{"ping", "pong"} {
			if got, err := p.Ask(t.Context(), []byte(word), patience); string(got) != fmt.Sprintln(i+1, word) {
				t.Fatalf("got %q, %v", got, err)
			}
		}
		_, err = p.Ask(t.Context(), []byte("again"), patience)
		if f, ok := errors.AsType[*Failure](err); !ok || f.Cause != Ended || f.Stderr != "bye" {
			t.Errorf("got %#v", err)
		}
	})
}

func TestCancel(t *testing.T) {
	bothWays(t, func(t *testing.T, s Sandbox) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := s.Run(ctx, shell("sleep 60"), nil, patience); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestIsolationOfFiles(t *testing.T) {
	root := t.TempDir()
	shown, class := filepath.Join(root, "shown"), filepath.Join(root, "shown", "class")
	files := []string{
		write(t, filepath.Join(root, "elsewhere"), "elsewhere"),
		write(t, filepath.Join(shown, "tool"), "tool"),
		write(t, filepath.Join(class, "rival"), "rival"),
		write(t, filepath.Join(class, "venv", "package"), "package"),
	}
	job := shell(`for f; do cat "$f" && echo; touch "$f.new" && echo wrote; done 2>/dev/null; true`, files...)
	job.Readable, job.Hidden = []string{shown, filepath.Join(class, "venv")}, []string{class}
	if got := output(t, isolated(t), job); got != "tool\npackage" {
		t.Errorf("isolated, the job reports %q", got)
	}
	if got := output(t, Sandbox{}, job); strings.Count(got, "wrote") != 4 || !strings.Contains(got, "rival") {
		t.Errorf("the test is blind: not isolated, the job reports only %q", got)
	}
}

func TestIsolatedScratchFolderIsSmall(t *testing.T) {
	s := isolated(t)
	if !s.sizedTmpfs {
		t.Skip("this bubblewrap cannot limit a folder's size")
	}
	if got := output(t, s, shell(`for f in a b; do head -c 40000000 /dev/zero >$f && echo $f; done; true`)); got != "a" {
		t.Errorf("the job wrote %q", got)
	}
}

func TestIsolationOfTheNetwork(t *testing.T) {
	bash := testneed.Program(t, "bash")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	script := fmt.Sprintf("(: </dev/tcp/127.0.0.1/%d) && echo connected || echo refused", listener.Addr().(*net.TCPAddr).Port)
	job := Job{Args: []string{bash, "-c", script}, Readable: Installation(bash)}
	if plain, cutOff := output(t, Sandbox{}, job), output(t, isolated(t), job); plain != "connected" || cutOff != "refused" {
		t.Errorf("not isolated: %s; isolated: %s", plain, cutOff)
	}
}

func TestInterpreterUnderTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	data, diary := write(t, home+"/tools/v1/lib/data", "library"), write(t, home+"/diary", "diary")
	program := write(t, home+"/tools/v1/bin/tool", "#!/bin/sh\ncat \"$@\" 2>/dev/null; true\n")
	link := home + "/bin/tool"
	if err := errors.Join(os.Mkdir(home+"/bin", 0o755), os.Symlink(program, link)); err != nil {
		t.Fatal(err)
	}
	if got := output(t, isolated(t), Job{Args: []string{link, data, diary}, Readable: Installation(link)}); got != "library" {
		t.Errorf("the job read %q", got)
	}
}

func TestWarning(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	if got := New(t.Context()).Warning(); !strings.Contains(got, "not isolated") || !strings.Contains(got, "Install bubblewrap") {
		t.Errorf("without bubblewrap: %q", got)
	}
	write(t, folder+"/bwrap", "#!/bin/sh\necho 'bwrap: no user namespaces' >&2; exit 1\n")
	if got := New(t.Context()).Warning(); !strings.Contains(got, "not isolated") || !strings.Contains(got, "no user namespaces") {
		t.Errorf("with a broken bubblewrap: %q", got)
	}
}
