package program

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"life/internal/grading/judge/cases"
	"life/internal/system/sandbox"
	"life/internal/words"
)

// The limits on a compiler.
const (
	buildTime   = 2 * time.Minute
	buildMemory = 2 << 30
)

// An Assignment is what a teacher says of all programs. The zero value says nothing.
type Assignment struct {
	Function string   // the name of the step
	Harness  string   // the file of a main program that calls the student's code
	With     []string // the course's own files
	Limits   cases.Limits
	Timeout  time.Duration // for a call that is made to find the step
	Language words.Language
}

// A Builder builds programs. It is safe for concurrent use.
type Builder struct {
	sandbox    sandbox.Sandbox
	assignment Assignment
	mu         sync.Mutex
	tools      map[string]tool
}

// NewBuilder returns a builder whose programs are built and run in s.
func NewBuilder(s sandbox.Sandbox, a Assignment) *Builder {
	return &Builder{sandbox: s, assignment: a, tools: map[string]tool{}}
}

// A BuildError is a compiler's or an interpreter's complaint about the student's source.
type BuildError struct {
	Kind        Kind
	Problem     words.Sentence
	Output      string
	Interpreter string
}

func (e *BuildError) Error() string {
	if e.Problem.ID != "" {
		return e.Problem.Error() + "\n" + e.Output
	}
	return "the program does not compile:\n" + e.Output
}

// Build makes an entry ready to be asked. The caller must Close the program.
// The error may be a *BuildError or wrap ErrNoTool.
func (b *Builder) Build(ctx context.Context, e Entry) (*Program, error) {
	folder, err := os.MkdirTemp("", "life-judge-")
	if err != nil {
		return nil, err
	}
	p := &Program{Kind: e.Kind, assignment: b.assignment, sandbox: b.sandbox, folder: realPath(folder)}
	p.job.Hidden = []string{realPath(os.TempDir())}
	p.job.Readable = []string{p.folder}
	switch {
	case e.Command == nil:
		err = b.buildFile(ctx, p, e, nil)
	case e.Kind.isFunction() || e.Kind == Function:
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
	s, err := gather(e, b.assignment.With)
	if err != nil {
		return err
	}
	l := s.language
	if e.Kind.isFunction() && l != python {
		return words.Of("entry.not_python", "kind", e.Kind, "file", e.title(), "language", l.name)
	}
	if len(interpreter) > 0 {
		p.tool, err = b.tool(ctx, interpreter[0])
		p.options = interpreter[1:]
	} else {
		p.tool, err = b.toolFor(ctx, l)
	}
	if err != nil {
		return err
	}
	p.job.Env, p.source = p.tool.env, s.students()
	p.job.Readable = append(p.job.Readable, p.tool.readable...)
	p.job.Hidden = append(p.job.Hidden, realPath(e.Folder))

	err = p.build(ctx, e, s)
	// What does not build may be a draft that lies beside the program.
	if _, failed := errors.AsType[*BuildError](err); failed && l.build != nil && len(e.Others) > 0 {
		e.Others = slices.DeleteFunc(slices.Clone(e.Others), IsSource)
		if s, _ = gather(e, b.assignment.With); len(s.files) > 0 && p.build(ctx, e, s) == nil {
			return nil
		}
	}
	return err
}

func (p *Program) build(ctx context.Context, e Entry, s sources) (err error) {
	switch {
	case p.assignment.Harness != "":
		if s, err = s.withHarness(p.assignment.Harness); err != nil {
			return err
		}
		kind := Filter
		if strings.Contains(s.files[0].text, "--coords") {
			kind = Coords
		}
		return p.buildAs(ctx, cmp.Or(e.Kind, kind), s)
	case e.Kind == "":
		return p.settle(ctx, s, e.title())
	case e.Kind == Function:
		_, err = p.findFunction(ctx, s, e.title())
		return err
	case e.Kind.isFunction():
		return p.buildAs(ctx, e.Kind, s)
	}
	return p.buildWhole(ctx, e.Kind, s, e.title())
}

// buildAs builds sources as one kind, in place of whatever was built before.
func (p *Program) buildAs(ctx context.Context, kind Kind, s sources) (err error) {
	p.Stop()
	l := s.language
	p.Kind, p.recipe = kind, nil
	// The adapter forks to run a whole program, which Windows cannot do.
	p.adapted = kind == Function || kind.isFunction() || l == python && runtime.GOOS != "windows"
	if err := s.write(p.sources()); err != nil {
		return err
	}
	if l.build != nil {
		if err := p.compile(ctx, l.build(p.tool, s.names())); err != nil {
			return err
		}
	}
	if p.adapted {
		p.job.Args, err = p.adapterCommand(s)
	} else {
		p.job.Args = l.run(p.tool, p.sources(), s.files[0].name)
	}
	return err
}

// compile runs in the sandbox too, because #include can read any file.
func (p *Program) compile(ctx context.Context, command []string) error {
	job := p.job
	job.Args, job.Dir, job.Writable, job.Memory = command, p.sources(), p.tool.cache, buildMemory
	_, err := p.sandbox.Run(ctx, job, nil, buildTime)
	if failure, ok := errors.AsType[*sandbox.Failure](err); ok {
		output := strings.TrimPrefix(failure.Stderr, "# command-line-arguments\n")
		if failure.Cause != sandbox.Ended || output == "" {
			output = p.assignment.Language.Text("problem.compiler", "what", failure.What)
		}
		return &BuildError{Kind: p.Kind, Output: p.tidy(output)}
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
