package commands

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"life/internal/cli"
	"life/internal/files"
	"life/internal/lesson"
	"life/internal/text"
	"life/scripts"
	"life/shell"
)

// A lessonFile is a script in which no mistake shows without running it.
type lessonFile struct {
	*lesson.Script
	name   string // as the user gave it
	key    string // under which progress is kept
	source *shell.Script
	text   []byte
}

// parse fills in the Script. See lesson.Read.
func (f *lessonFile) parse(sh *shell.Shell, inspect func(*shell.Call) error) (mistakes []error) {
	f.Script, mistakes = lesson.Read(sh, f.source, bytes.NewReader(f.text), inspect)
	return mistakes
}

// lessonType is a name for finder.lesson.
var lessonType = shell.Type{Complete: func(typed string) []string {
	return append(files.Siblings(typed), "tour", "homework")
}}

// course returns the names of the built-in lessons, in order.
func course() []string {
	names, _ := fs.Glob(scripts.Files, "lessons/*"+scriptExtension) // the pattern is valid
	return names
}

func lessonNumber(name string) int {
	number, _, _ := strings.Cut(path.Base(name), "-")
	n, _ := strconv.Atoi(number)
	return n
}

// lesson reads and checks a lesson of the course by its number, a file, or a
// built-in script. Of several mistakes it reports all but the last, and returns that.
func (f finder) lesson(name string) (*lessonFile, error) {
	file, err := f.script(name)
	if err != nil {
		return nil, err
	}
	return file, f.session.reportAll(f.proofread(file))
}

func (s *session) reportAll(errs []error) error {
	const most = 50
	if len(errs) == 0 {
		return nil
	}
	if len(errs) > most {
		errs = append(errs[:most], errs[len(errs)-1]) // enough to be going on with
	}
	for _, err := range errs[:len(errs)-1] {
		s.shell.Report(err)
	}
	return errs[len(errs)-1]
}

// script finds and reads a script, and does not parse it yet.
func (f finder) script(name string) (*lessonFile, error) {
	if n, err := strconv.Atoi(name); err == nil {
		lessons := course()
		i := slices.IndexFunc(lessons, func(name string) bool { return lessonNumber(name) == n })
		if i < 0 {
			return nil, fmt.Errorf("there is no lesson %d; the course runs from 1 to %d", n, lessonNumber(lessons[len(lessons)-1]))
		}
		return builtInLesson(name, lessons[i])
	}
	file, err := f.access.Open(name, f.beside, scriptExtension)
	if strings.HasPrefix(name, libraryPrefix) && err == nil {
		_, err = file.Close(), fs.ErrNotExist
	}
	if files.Absent(err) {
		if builtIn, missing := builtInLesson(name, strings.TrimPrefix(name, libraryPrefix)); missing == nil {
			return builtIn, nil
		}
		err = fmt.Errorf("%w%s", err, text.DidYouMean(name, append(f.access.Suggestions(name), "tour", "homework")))
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	const largest = 64 << 20
	content, err := io.ReadAll(io.LimitReader(files.Cancellable(f.ctx, file), largest+1))
	if len(content) > largest {
		err = fmt.Errorf("%s is larger than %d MiB, the most for a script that is checked first", text.Quote(name), largest>>20)
	}
	key, _ := filepath.Abs(file.Name()) // without a current folder, progress is merely shared
	return &lessonFile{name: name, key: key, text: content, source: &shell.Script{Name: file.Name(), Dir: filepath.Dir(file.Name())}}, err
}

func builtInLesson(name, file string) (*lessonFile, error) {
	key := strings.TrimSuffix(file, scriptExtension)
	content, err := scripts.Files.ReadFile(key + scriptExtension)
	return &lessonFile{name: name, key: key, text: content, source: &shell.Script{Name: key + scriptExtension, BuiltIn: true}}, err
}

// proofread parses a file, and returns its mistakes.
func (f finder) proofread(file *lessonFile) []error {
	scratch := f.session.understudy()
	scratch.files = f.access
	p := proofreader{scratch: scratch, ctx: f.ctx, seen: map[string]bool{}}
	return p.read(file)
}

// A proofreader finds the mistakes that the shell's grammar does not: patterns
// and scripts that cannot be read.
type proofreader struct {
	scratch *session
	ctx     context.Context
	seen    map[string]bool // scripts
	saved   []string        // files that the script will have written by now
	nested  []error         // in sourced scripts
}

func (p *proofreader) read(file *lessonFile) (mistakes []error) {
	p.seen[file.key] = true
	mistakes = file.parse(p.scratch.shell, p.inspect)
	mistakes, p.nested = append(mistakes, p.nested...), nil
	return mistakes
}

func (p *proofreader) inspect(c *shell.Call) error {
	c.Context = p.ctx
	find := p.scratch.finder(c)
	if c.Script.BuiltIn {
		find.access = files.Access{Safe: true}
	}
	stem := func(name string) string { return strings.TrimSuffix(filepath.Clean(name), filepath.Ext(name)) }
	file, pattern := shell.Arg[any](c, "FILE"), shell.Arg[any](c, "PATTERN")
	name, _ := file.(string)
	if named, ok := pattern.(string); ok {
		name = named
	}
	switch {
	case c.Name() == "draw":
		return p.scratch.draw(c)
	case c.Name() == "save" || c.Name() == "record":
		p.saved = append(p.saved, stem(name))
	case name == "-" || slices.Contains(p.saved, stem(name)):
	case pattern != nil:
		_, _, err := find.pattern(name)
		return err
	case c.Name() == "source":
		sourced, err := find.script(name)
		if err == nil && !p.seen[sourced.key] {
			earlier := p.nested
			p.nested = nil
			p.nested = append(earlier, p.read(sourced)...)
		}
		return err
	}
	return nil
}

// checkOnly is "life --check".
func (s *session) checkOnly(ctx context.Context, o cli.Options) error {
	var mistakes []error
	check := func(file *lessonFile, err error) {
		if err != nil {
			mistakes = append(mistakes, err)
			return
		}
		confined := files.Access{Safe: o.Safe, Root: cmp.Or(file.source.Dir, ".")}
		mistakes = append(mistakes, finder{session: s, ctx: ctx, access: confined}.proofread(file)...)
	}
	for _, name := range o.Files {
		check(finder{session: s, ctx: ctx}.script(name))
	}
	for _, line := range o.Lines {
		check(&lessonFile{text: []byte(line), source: &shell.Script{Name: "-c"}}, nil)
	}
	if len(o.Files)+len(o.Lines) == 0 {
		if s.stdinIsTyped() {
			return errors.New("--check needs a script to check")
		}
		content, err := io.ReadAll(files.Cancellable(ctx, s.program.Stdin))
		check(&lessonFile{text: content, source: &shell.Script{Name: "stdin"}}, err)
	}
	return s.reportAll(mistakes)
}
