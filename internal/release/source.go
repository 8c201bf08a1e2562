package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// A file is one that goes into a release. Its name has forward slashes.
type file struct {
	name       string
	content    []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// A source is a fresh clone. Building there keeps stray files out of a release,
// and lets Go record the commit, which it does not in a linked work tree.
type source struct {
	root, scratch string

	manual []file // the README, the docs and the scripts that they speak of
	// What life prints about itself, for the systems that have a use for it.
	manPage     file
	completions map[string]file // by shell
}

func cloneSource(scratch string) (source, error) {
	s := source{root: filepath.Join(scratch, "life"), scratch: scratch, completions: map[string]file{}}
	top, err := run(".", nil, "git", "rev-parse", "--show-toplevel")
	if err != nil {
		return s, err
	}
	origin := strings.TrimSpace(string(top))
	if changes, _ := run(origin, nil, "git", "status", "--porcelain"); len(changes) > 0 {
		fmt.Fprintln(os.Stderr, "release: changes that are not committed are left out")
	}
	if _, err = run(".", nil, "git", "clone", "--quiet", "--config", "core.autocrlf=false", origin, s.root); err != nil {
		return s, err
	}
	if s.manual, err = readManual(os.DirFS(s.root)); err != nil {
		return s, err
	}
	s.manPage.name = "life.1"
	if s.manPage.content, err = s.life("--man"); err != nil {
		return s, err
	}
	// Each shell looks for its completions under this name.
	for shell, name := range map[string]string{"bash": "life", "zsh": "_life", "fish": "life.fish"} {
		script, err := s.life("--completion", shell)
		if err != nil {
			return s, err
		}
		s.completions[shell] = file{name: name, content: script}
	}
	return s, nil
}

func readManual(root fs.FS) (manual []file, err error) {
	for _, top := range []string{"README.md", "docs", "scripts"} {
		err := fs.WalkDir(root, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || path.Ext(name) == ".go" {
				return err
			}
			content, err := fs.ReadFile(root, name)
			manual = append(manual, file{name: name, content: content})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return manual, nil
}

// goFlags stand in place of the user's own. They leave out paths and debugging
// tables, and insist on the commit.
const goFlags = "GOFLAGS=-trimpath -buildvcs=true -ldflags=-s"

// goTool runs the go command in the clone. The zero target is this machine.
func (s source) goTool(t target, args ...string) ([]byte, error) {
	env := []string{goFlags, "GOWORK=off", "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOOS=" + t.os, "GOARCH=" + t.arch}
	return run(s.root, env, "go", args...)
}

// life runs the version that is being released.
func (s source) life(args ...string) ([]byte, error) {
	return s.goTool(target{}, append([]string{"run", "."}, args...)...)
}

// run returns a program's standard output.
func run(folder string, env []string, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = folder, append(os.Environ(), env...), &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout, nil
}
