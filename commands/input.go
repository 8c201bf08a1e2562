package commands

import (
	"context"
	"fmt"
	"path/filepath"

	"life/internal/library"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/words"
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
	for _, script := range lesson.BuiltIn(words.English) {
		if script.Number == 0 {
			names = append(names, script.Name)
		}
	}
	if typed == "" {
		return append(names, files.Siblings(typed)...)
	}
	return append(names, library.Complete(typed)...)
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
	trusted := library.Finder{
		Context: ctx, Access: files.Access{Context: ctx}, Stdin: s.program.Stdin, Memory: s.World.Engine.Memory,
		ScriptExtension: lesson.Extension, IsCommand: s.shell.Knows, Notef: s.remark(words.Of("label.note")), Warnf: s.remark(words.Of("label.warning")),
	}
	in, err := trusted.Open(name)
	if files.Absent(err) {
		if script := lesson.FindBuiltIn(s.Language, name); script != nil {
			return input{script: true, run: func(ctx context.Context) error { return s.runBuiltIn(ctx, script) }}, nil
		}
		pattern, err := trusted.WithoutFile(name, err, s.shell.Names()...)
		if err != nil && s.shell.Knows(name) {
			err = words.Of("call.command_after_file", "name", name)
		}
		return input{run: func(context.Context) error { return s.Load(pattern, "") }}, err
	}
	return input{script: in.IsScript, run: func(ctx context.Context) error {
		switch {
		case in.IsScript && in.File == nil:
			return s.runText(ctx, "stdin", in.Content)
		case in.IsScript:
			s.files.Root = filepath.Dir(in.File.Name())
			return s.runFile(ctx, in.File, in.Content)
		}
		if in.File != nil {
			defer func() { _ = in.File.Close() }() // Windows cannot replace a file that is open
		}
		trusted.Memory = s.World.Engine.Memory // an earlier script may have set it
		pattern, path, err := trusted.Read(in)
		if err != nil {
			return err
		}
		return s.Load(pattern, path)
	}}, err
}

// remark returns a printer of notes or warnings that come from no command.
func (s *session) remark(label words.Sentence) func(format string, args ...any) {
	return func(format string, args ...any) {
		fmt.Fprintln(s.program.Stderr, s.Language.Say(label), text.Printable(s.Language.Sprintf(format, args...)))
	}
}
