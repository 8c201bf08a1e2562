package library

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"life/internal/formats"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
)

// Prefix starts a name that is looked for only in the library.
const Prefix = "lib:"

const plaintextExtension = ".cells"

// A Finder turns the name of a pattern into the pattern.
type Finder struct {
	Context  context.Context
	Access   files.Access
	Beside   string    // the folder to look in first
	Stdin    io.Reader // nil if the commands come from there
	Memory   int64
	Language words.Language // whose names of patterns are suggested too
	Alive    string         // as in formats.Source
	// IsCommand tells a script from a board under a title. Only Open needs it.
	IsCommand func(word string) bool
	// ScriptExtension tells a script that is given in place of a pattern.
	ScriptExtension string
	Notef, Warnf    func(format string, args ...any)
}

// Pattern reads standard input for "-", or else a file, a library pattern or a
// pattern written as one word. The path is that of the file, if it was one.
func (f Finder) Pattern(name string) (p formats.Pattern, path string, err error) {
	if name == "-" {
		if f.Stdin == nil {
			return p, "", words.Of("library.no_stdin")
		}
		return f.Read(Input{Content: files.Cancellable(f.Context, f.Stdin)})
	}
	file, err := f.open(name)
	if files.Absent(err) {
		if p, err = f.WithoutFile(name, err); err == nil && f.Alive != "" {
			err = words.Of("read.no-rows")
		}
		return p, "", err
	}
	if err != nil {
		return p, "", err
	}
	defer func() { _ = file.Close() }()
	p, path, err = f.Read(Input{File: file, Content: files.Cancellable(f.Context, file)})
	if err != nil && strings.HasSuffix(name, f.ScriptExtension) {
		err = words.Of("library.is_script", "error", err)
	}
	return p, path, err
}

// NeedsNoFile reports whether a name means the same in any shell and folder.
func (f Finder) NeedsNoFile(name string) bool {
	_, err := f.Access.Find(name, f.Beside, plaintextExtension)
	entry, _ := Find(strings.TrimPrefix(name, Prefix))
	return name != "-" && files.Absent(err) && entry.Path == ""
}

func (f Finder) open(name string) (*os.File, error) {
	if strings.HasPrefix(name, Prefix) {
		return nil, fs.ErrNotExist
	}
	file, err := f.Access.Open(name, f.Beside, plaintextExtension)
	if err == nil && !strings.ContainsAny(name, `./\`) {
		if entry, hidden := findInEnglish(name); hidden {
			f.Notef("%s", words.Of("library.hidden", "file", text.Quote(file.Name()), "name", Prefix+entry.Name))
		}
	}
	return file, err
}

func (f Finder) warn(p formats.Pattern, err error) (formats.Pattern, error) {
	for _, warning := range p.Warnings {
		f.Warnf("%s", warning)
	}
	return p, err
}

// WithoutFile is Pattern for a name that is no file, for the given reason. The
// other names may be suggested too.
func (f Finder) WithoutFile(name string, noFile error, otherNames ...string) (formats.Pattern, error) {
	bare, libraryOnly := strings.CutPrefix(name, Prefix)
	if entry, ok := Find(strings.TrimSuffix(bare, plaintextExtension)); ok {
		return f.warn(entry.Load(f.Context))
	}
	if libraryOnly {
		return formats.Pattern{}, words.Of("library.lacks", "name", text.Quote(bare), "hint", words.DidYouMean(bare, Names()))
	}
	if p, ok, err := formats.ReadWord(name); ok {
		return f.warn(p, err)
	}
	if strings.Contains(name, "://") {
		return formats.Pattern{}, words.Of("library.web_address", "name", text.Quote(name))
	}
	candidates := slices.Concat(Names(), otherNames, namesIn(f.Language))
	for _, path := range f.Access.Suggestions(name) {
		candidates = append(candidates, path, strings.TrimSuffix(path, plaintextExtension))
	}
	if errors.Is(noFile, fs.ErrNotExist) {
		hint := words.DidYouMean(name, candidates)
		if entry, ok := Find(strings.TrimSuffix(name, filepath.Ext(name))); ok && hint.ID == "" {
			hint = words.Of("shell.did_you_mean", "name", entry.Name)
		}
		return formats.Pattern{}, words.Of("library.no_file", "name", text.Quote(name), "hint", hint)
	}
	return formats.Pattern{}, fmt.Errorf("%w%w", noFile, words.DidYouMean(name, Names()))
}

// Complete returns the names that Finder.Pattern may be given.
func Complete(typed string) []string {
	names := Names()
	if strings.HasPrefix(typed, Prefix) {
		for i := range names {
			names[i] = Prefix + names[i]
		}
		return names
	}
	return slices.Concat(names, files.Siblings(typed))
}

// Names returns the names and aliases of All.
func Names() []string {
	var names []string
	for _, entry := range All() {
		names = append(append(names, entry.Name), entry.Aliases...)
	}
	return names
}
