package program

import (
	"context"
	_ "embed" // for the adapter
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"life/internal/system/sandbox"
	"life/internal/system/text"
)

//go:embed adapter.py
var adapter []byte

// The limits on a compiler.
const (
	buildTime   = 2 * time.Minute
	buildMemory = 2 << 30
)

// A Builder builds programs. It is safe for concurrent use.
type Builder struct {
	sandbox sandbox.Sandbox
	mu      sync.Mutex
	tools   map[string]tool
}

// NewBuilder returns a builder whose programs are built and run in s.
func NewBuilder(s sandbox.Sandbox) *Builder {
	return &Builder{sandbox: s, tools: map[string]tool{}}
}

// A BuildError is a compiler's complaint about the student's source.
type BuildError struct {
	Kind   Kind
	Output string
}

func (e *BuildError) Error() string { return "the program does not compile:\n" + e.Output }

// Build makes an entry ready to be asked. The caller must Close the program.
// The error may be a *BuildError or wrap ErrNoTool.
func (b *Builder) Build(ctx context.Context, e Entry) (*Program, error) {
	folder, err := os.MkdirTemp("", "life-judge-")
	if err != nil {
		return nil, err
	}
	p := &Program{Kind: e.Kind, sandbox: b.sandbox, folder: realPath(folder)}
	p.job.Hidden = []string{realPath(os.TempDir())}
	p.job.Readable = []string{p.folder}
	switch {
	case e.Command == nil:
		err = b.buildFile(ctx, p, e, nil)
	case e.Kind.isFunction():
		last := len(e.Command) - 1
		err = b.buildFile(ctx, p, FileEntry(e.Command[last]), e.Command[:last])
	default:
		err = b.useCommand(ctx, p, e.Command)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// buildFile builds a source file. A Python function may come with the command
// line of the interpreter to use.
func (b *Builder) buildFile(ctx context.Context, p *Program, e Entry, interpreter []string) error {
	source, file, err := e.read()
	if err != nil {
		return err
	}
	l, err := p.identify(e, source)
	if err != nil {
		return err
	}
	var t tool
	var options []string
	if len(interpreter) > 0 {
		t, err = b.tool(ctx, interpreter[0])
		options = interpreter[1:]
	} else {
		t, err = b.toolFor(ctx, l)
	}
	if err != nil {
		return err
	}
	p.job.Env = t.env
	p.job.Readable = append(p.job.Readable, t.readable...)
	p.job.Hidden = append(p.job.Hidden, realPath(e.Folder))

	// The source has a folder to itself, where its name cannot hide a module from the adapter.
	path := filepath.Join(p.sources(), l.fileName(e.Path, source))
	if err := errors.Join(os.Mkdir(p.sources(), 0o700), os.WriteFile(path, file, 0o600)); err != nil {
		return err
	}
	// The adapter forks to run a whole program, which Windows cannot do.
	p.adapted = p.Kind.isFunction() || l == python && runtime.GOOS != "windows"
	if p.adapted {
		caller := filepath.Join(p.folder, "adapter.py")
		p.job.Args = slices.Concat([]string{t.path}, options, []string{caller, string(p.Kind), path})
		return os.WriteFile(caller, adapter, 0o600)
	}
	if l.build != nil {
		if err := p.compile(ctx, t, l.build(t, filepath.Base(path))); err != nil {
			return err
		}
	}
	p.job.Args = l.run(t, path)
	return nil
}

// identify returns a source file's language, and settles the program's kind.
func (p *Program) identify(e Entry, source string) (*language, error) {
	name, l := text.Quote(filepath.Base(e.Path)), languageOf(e.Path)
	switch {
	case l == nil:
		return nil, fmt.Errorf("%s does not end in %s; run other programs with: judge --as KIND -- COMMAND", name, extensions())
	case strings.TrimSpace(source) == "":
		return nil, fmt.Errorf("%s is empty", name)
	case p.Kind == "":
		p.Kind = detect(source, l == python)
	case p.Kind.isFunction() && l != python:
		return nil, fmt.Errorf("a %s program must be Python, but %s is %s", p.Kind, name, l.name)
	}
	if p.Kind == "" {
		return nil, fmt.Errorf("%s has no function step(grid, new_grid) or c(p, r), and reads neither --coords nor "+
			"standard input; if it does, give its kind with judge --as", name)
	}
	return l, nil
}

// compile runs in the sandbox too, because #include can read any file.
func (p *Program) compile(ctx context.Context, t tool, command []string) error {
	job := p.job
	job.Args, job.Dir, job.Writable, job.Memory = command, p.sources(), t.cache, buildMemory
	_, err := p.sandbox.Run(ctx, job, nil, buildTime)
	if failure, ok := errors.AsType[*sandbox.Failure](err); ok {
		output := strings.TrimPrefix(failure.Stderr, "# command-line-arguments\n")
		if failure.Cause != sandbox.Ended || output == "" {
			output = "The compiler " + failure.What + "."
		}
		return &BuildError{p.Kind, p.tidy(output)}
	}
	return err
}

// realPath returns a path as the sandbox needs it: absolute, and without links.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
