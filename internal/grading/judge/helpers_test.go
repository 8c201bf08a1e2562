package judge

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"life/internal/grading/judge/program"
	"life/internal/system/sandbox"
	"life/internal/testneed"
)

// patient keeps a busy machine from turning a verdict into a timeout.
var patient = Options{Timeout: 2 * time.Minute}

var (
	box    = sync.OnceValue(func() sandbox.Sandbox { return sandbox.New(context.Background()) })
	shared = sync.OnceValue(func() *Judge { return New(box(), patient) })
)

// student writes one of the correct programs into a new folder, with each old text
// among the edits replaced by the new one after it.
func student(t testing.TB, name string, edits ...string) string {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/students.txtar")
	functions, failure := txtar.ParseFile("testdata/functions.txtar")
	if err = errors.Join(err, failure); err != nil {
		t.Fatal(err)
	}
	archive.Files = append(archive.Files, functions.Files...)
	source := string(archive.Files[slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == name })].Data)
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(source, edit[0]) {
			t.Fatalf("%s has no %q", name, edit[0])
		}
		source = strings.ReplaceAll(source, edit[0], edit[1])
	}
	return write(t, filepath.Join(t.TempDir(), name), source)
}

// write writes a program, and skips the test if its language is not installed.
func write(t testing.TB, path, source string) string {
	t.Helper()
	tools := map[string]string{".py": "python3", ".ipynb": "python3", ".js": "node", ".mjs": "node", ".c": "cc", ".cpp": "c++", ".go": "go", ".java": "javac"}
	if tool, ok := tools[filepath.Ext(path)]; ok {
		testneed.Program(t, tool)
	}
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func judged(t testing.TB, j *Judge, entry program.Entry) Result {
	t.Helper()
	r, err := j.one(t.Context(), entry)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func report(r Result) string { return strings.Join(r.Report(Style{}), "\n") }

// A sample is a student's program and what the judge must say of it: the verdict,
// then the bug or, for a pass on a board, the edges.
type sample struct {
	name, want string
	edits      []string
}

func edited(name, want string, edits ...string) sample { return sample{name, want, edits} }

func checkSamples(t *testing.T, samples []sample) {
	for _, s := range samples {
		t.Run(s.name+" "+s.want, func(t *testing.T) {
			t.Parallel()
			checkResult(t, judged(t, shared(), program.FileEntry(student(t, s.name, s.edits...))), s.want)
		})
	}
}

func checkResult(t *testing.T, r Result, want string) {
	t.Helper()
	t.Log("\n" + report(r))
	if got := strings.TrimSpace(string(r.Verdict) + " " + r.Bug + r.edgesKept()); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if r.Verdict == Fail && r.Example.Right(r.Edges) {
		t.Error("the example is no failure")
	}
}
