package commands

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"life/internal/formats"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/lesson"
)

// An input is a file named on the command line.
type input struct {
	script bool
	run    func(context.Context) error
}

// completeInput offers what openInput takes. The library would bury the files
// and commands, so it waits for a first letter.
func completeInput(typed string) []string {
	var names []string
	for _, script := range lesson.BuiltIn() {
		if script.Number == 0 {
			names = append(names, script.Name)
		}
	}
	if typed == "" {
		return append(names, files.Siblings(typed)...)
	}
	return append(names, completePattern(typed)...)
}

// openInputs looks at every file first, so that a mistyped name runs nothing.
func (s *session) openInputs(ctx context.Context, names []string) ([]input, error) {
	inputs := make([]input, len(names))
	for i, name := range names {
		var err error
		if inputs[i], err = s.openInput(ctx, name); err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

func (s *session) openInput(ctx context.Context, name string) (input, error) {
	// The user has named this file, so safe mode does not confine it.
	trusted := finder{session: s, ctx: ctx, access: files.Access{Context: ctx}, notef: s.remark("note:"), warnf: s.remark("warning:")}
	if name == "-" {
		return s.openStdin(trusted), nil
	}
	file, err := trusted.open(name)
	if files.Absent(err) {
		if script, scriptErr := trusted.access.Open(name+lesson.Extension, ""); scriptErr == nil {
			file, err = script, nil
		}
	}
	if files.Absent(err) {
		if script := lesson.FindBuiltIn(name); script != nil {
			return input{script: true, run: func(ctx context.Context) error { return s.runBuiltIn(ctx, script) }}, nil
		}
		pattern, err := trusted.fromLibrary(name, err, s.shell.Names()...)
		if err != nil && s.shell.Knows(name) {
			err = fmt.Errorf("%s is a command, not a file; after a file, commands go in -c '%[1]s ...'", name)
		}
		return input{run: func(context.Context) error { return s.install(pattern, "") }}, err
	}
	if err != nil {
		return input{}, err
	}
	content, head := peek(ctx, file)
	// Only its name can tell that an empty file was meant to be a pattern.
	_, namedAsPattern := formats.TargetFor(file.Name())
	if formats.LooksLikePattern(head) || namedAsPattern && len(bytes.TrimSpace(head)) == 0 {
		return s.patternInput(trusted, content, sourceOf(file), file.Name()), nil
	}
	return input{script: true, run: func(ctx context.Context) error {
		s.files.Root = filepath.Dir(file.Name())
		return s.runFile(ctx, file, content)
	}}, nil
}

// openStdin is openInput for the name "-".
func (s *session) openStdin(trusted finder) input {
	content, head := peek(trusted.ctx, s.program.Stdin)
	if !formats.LooksLikePattern(head) {
		return input{script: true, run: func(ctx context.Context) error { return s.runText(ctx, "stdin", content) }}
	}
	return s.patternInput(trusted, content, formats.Source{Name: "stdin"}, "")
}

// patternInput loads content when its turn comes. The path is that of its file, or "".
func (s *session) patternInput(trusted finder, content io.Reader, source formats.Source, path string) input {
	return input{run: func(context.Context) error {
		pattern, err := trusted.read(content, source)
		if err != nil {
			return err
		}
		return s.install(pattern, path)
	}}
}

// peek returns a reader of all of r, and enough of its start to tell what it is.
func peek(ctx context.Context, r io.Reader) (content io.Reader, head []byte) {
	buffered := bufio.NewReaderSize(files.Cancellable(ctx, r), 1<<16)
	head, _ = buffered.Peek(buffered.Size()) // an error comes again with the reading
	return buffered, head
}

// remark returns a printer of notes or warnings that come from no command.
func (s *session) remark(label string) func(format string, args ...any) {
	return func(format string, args ...any) {
		fmt.Fprintln(s.program.Stderr, label, text.Printable(fmt.Sprintf(format, args...)))
	}
}
