package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"life/internal/system/sandbox"
	"life/internal/system/text"
	"life/internal/words"
)

// ErrNoTool marks an error that is the machine's, not the student's: an
// interpreter or a compiler is missing.
var ErrNoTool = errors.New("not installed")

// A tool is an interpreter or a compiler, and what it needs in the sandbox.
type tool struct {
	path     string
	env      []string
	readable []string
	cache    []string // folders that a build may change
}

// toolFor returns the first of a language's tools that works.
func (b *Builder) toolFor(ctx context.Context, l *language) (tool, error) {
	var broken error
	for _, name := range l.tools {
		t, err := b.tool(ctx, name)
		if err == nil || ctx.Err() != nil {
			return t, ctx.Err()
		}
		if _, absent := exec.LookPath(name); absent == nil {
			broken = cmp.Or(broken, err)
		}
	}
	if broken != nil {
		return tool{}, fmt.Errorf("%s programs need %s, but %w", l.name, l.tools[0], broken)
	}
	return tool{}, marked{words.Of("entry.no_tool", "language", l.name, "tool", l.tools[0]), ErrNoTool}
}

// tool finds a program as the user's shell would.
func (b *Builder) tool(ctx context.Context, name string) (tool, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if t, ok := b.tools[name]; ok {
		return t, nil
	}
	path, err := exec.LookPath(name)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return tool{}, fmt.Errorf("the command %s is %w, or is no program", text.Quote(name), ErrNoTool)
	}
	t := tool{path: path}
	// A name with a folder in it may be a student's own program, which must not run outside the sandbox.
	if name == filepath.Base(name) {
		if t, err = locate(ctx, path); err != nil {
			return tool{}, fmt.Errorf("%s is %w properly: %w", path, ErrNoTool, err)
		}
	}
	t.readable = append(t.readable, sandbox.Installation(t.path)...)
	b.tools[name] = t
	return t, nil
}

// locate asks a tool where it really is. What is on the PATH is often a version
// manager's stand-in, which is slow and does not work in a bare environment.
// It may also be a stub that only says how to install the tool, as on a Mac.
func locate(ctx context.Context, path string) (tool, error) {
	ask := func(args ...string) ([]string, error) {
		cmd := exec.CommandContext(ctx, path, args...)
		cmd.Env = append(os.Environ(), "PYTHONIOENCODING=utf-8", "GOTOOLCHAIN=local")
		out, err := cmd.Output()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
			said, _, _ := strings.Cut(strings.TrimSpace(string(exit.Stderr)), "\n")
			err = errors.New(text.Printable(strings.TrimSpace(said)))
		}
		return strings.Split(strings.ReplaceAll(strings.TrimSpace(string(out)), "\r", ""), "\n"), err
	}
	switch name := stem(path); {
	case regexp.MustCompile(`^(python|pypy|py)\d*$`).MatchString(name):
		// It imports only sys, which is built in: a student's file in this folder cannot stand in for that.
		lines, err := ask("-c", `import sys; sys.version_info >= (3, 7) or sys.exit("it is older than Python 3.7"); `+
			`print("\n".join([sys.executable] + sys.path))`)
		return pythonTool(lines[0], lines[1:]), err
	case name == "node" || name == "nodejs":
		lines, err := ask("-p", "process.execPath")
		return tool{path: lines[0]}, err
	case name == "go":
		lines, err := ask("env", "GOROOT", "GOCACHE")
		return goTool(lines[0], lines[len(lines)-1]), err
	case name == "javac" || name == "java":
		t := javaTool(ctx, path)
		if inJDK(t.path) {
			return t, nil
		}
		_, err := ask("-version")
		return t, err
	case slices.Contains(c.tools, name) || slices.Contains(cpp.tools, name):
		_, err := ask("--version")
		return tool{path: path}, err
	}
	return tool{path: path}, nil
}

// pythonTool keeps the packages that the user has installed, wherever they are.
func pythonTool(path string, searchPath []string) tool {
	t := tool{path: path}
	for _, folder := range searchPath {
		if filepath.IsAbs(folder) {
			t.readable = append(t.readable, folder)
		}
	}
	t.env = []string{
		"PYTHONPATH=" + strings.Join(t.readable, string(filepath.ListSeparator)),
		"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1",
		"OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1", // numpy would reserve memory for every core
	}
	return t
}

// goTool shares the user's build cache, without which each program would take
// many seconds. Building Go runs none of the student's code.
func goTool(root, cache string) tool {
	t := tool{
		path:     filepath.Join(root, "bin", executable("go")),
		readable: []string{root},
		env:      []string{"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GO111MODULE=off", "GOFLAGS=-buildvcs=false -p=4"},
	}
	if filepath.IsAbs(cache) && os.MkdirAll(cache, 0o755) == nil {
		t.cache, t.env = []string{cache}, append(t.env, "GOCACHE="+cache)
	}
	return t
}

func javaTool(ctx context.Context, path string) tool {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if inJDK(path) {
		return tool{path: path}
	}
	folder := filepath.Dir(path)
	settings, _ := exec.CommandContext(ctx, filepath.Join(folder, "java"), "-XshowSettings:properties", "-version").CombinedOutput()
	if home := regexp.MustCompile(`java\.home = ([^\r\n]+)`).FindSubmatch(settings); home != nil {
		path = filepath.Join(string(home[1]), "bin", filepath.Base(path))
	}
	return tool{path: path}
}

func inJDK(path string) bool {
	_, err := os.Stat(filepath.Join(filepath.Dir(path), "..", "release"))
	return err == nil
}
