package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"life/internal/formats"
	"life/internal/library"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/shell"
)

const plaintextExtension = ".cells"

// A finder turns the name of a pattern into the pattern.
type finder struct {
	session      *session
	ctx          context.Context
	access       files.Access
	beside       string
	notef, warnf func(format string, args ...any)
}

func (s *session) finder(c *shell.Call) finder {
	return finder{session: s, ctx: c.Context, access: s.files, beside: c.Script.Dir, notef: c.Notef, warnf: c.Warnf}
}

// pattern reads standard input for "-", or else a file, a library pattern or a
// pattern written as one word. The path is that of the file, if it was one.
func (f finder) pattern(name string) (p formats.Pattern, path string, err error) {
	if name == "-" {
		if f.session.stdinIsTaken {
			return p, "", errors.New("cannot read a pattern from standard input, as the commands come from there; put it between draw and end")
		}
		p, err = f.read(files.Cancellable(f.ctx, f.session.program.Stdin), formats.Source{Name: "stdin"})
		return p, "", err
	}
	file, err := f.open(name)
	if files.Absent(err) {
		p, err = f.fromLibrary(name, err)
		return p, "", err
	}
	if err != nil {
		return p, "", err
	}
	defer func() { _ = file.Close() }()
	p, err = f.read(files.Cancellable(f.ctx, file), sourceOf(file))
	if err != nil && strings.HasSuffix(name, lesson.Extension) {
		err = fmt.Errorf("%w; to run a script, use source", err)
	}
	return p, file.Name(), err
}

func sourceOf(file *os.File) formats.Source {
	source := formats.Source{Name: file.Name()}
	if info, err := file.Stat(); err == nil {
		source.Size = info.Size()
	}
	return source
}

func (f finder) open(name string) (*os.File, error) {
	if strings.HasPrefix(name, libraryPrefix) {
		return nil, fs.ErrNotExist
	}
	file, err := f.access.Open(name, f.beside, plaintextExtension)
	if err == nil && !strings.ContainsAny(name, `./\`) {
		if entry, hidden := library.Find(name); hidden {
			f.notef("using the file %s; the library's pattern is %s%s", text.Quote(file.Name()), libraryPrefix, entry.Name)
		}
	}
	return file, err
}

func (f finder) read(r io.Reader, source formats.Source) (formats.Pattern, error) {
	source.Memory = f.session.World.Engine.Memory
	p, err := formats.Read(f.ctx, r, source)
	return f.warn(p, f.session.explainMemory(err))
}

func (f finder) warn(p formats.Pattern, err error) (formats.Pattern, error) {
	for _, warning := range p.Warnings {
		f.warnf("%s", warning)
	}
	return p, err
}

// fromLibrary is for a name that is no file, for the given reason.
func (f finder) fromLibrary(name string, noFile error, otherNames ...string) (formats.Pattern, error) {
	bare, libraryOnly := strings.CutPrefix(name, libraryPrefix)
	if entry, ok := library.Find(strings.TrimSuffix(bare, plaintextExtension)); ok {
		return f.warn(entry.Load(f.ctx))
	}
	if libraryOnly {
		return formats.Pattern{}, fmt.Errorf("the library has no pattern %s%s", text.Quote(bare), text.DidYouMean(bare, libraryNames()))
	}
	if p, ok, err := formats.ReadWord(name); ok {
		return f.warn(p, err)
	}
	if strings.Contains(name, "://") {
		return formats.Pattern{}, fmt.Errorf("%s is a web address; download the file first, or paste its text at the prompt", text.Quote(name))
	}
	candidates := append(libraryNames(), otherNames...)
	for _, path := range f.access.Suggestions(name) {
		candidates = append(candidates, path, strings.TrimSuffix(path, plaintextExtension))
	}
	if errors.Is(noFile, fs.ErrNotExist) {
		hint := text.DidYouMean(name, candidates)
		if entry, ok := library.Find(strings.TrimSuffix(name, filepath.Ext(name))); ok && hint == "" {
			hint = "; did you mean " + entry.Name + "?"
		}
		return formats.Pattern{}, fmt.Errorf("there is no file or library pattern %s%s", text.Quote(name), hint)
	}
	return formats.Pattern{}, fmt.Errorf("%w%s", noFile, text.DidYouMean(name, libraryNames()))
}
