package commands

import (
	"cmp"
	"context"
	"io"

	"life/internal/cli"
	"life/internal/system/files"
	"life/internal/teach/lesson"
	"life/internal/variables"
	"life/internal/words"
	"life/shell"
)

// lessonType is a name for openLesson.
var lessonType = shell.Type{Complete: func(typed string) []string {
	return append(files.Siblings(typed), lesson.OtherNames()...)
}}

// openLesson reads a script in which no mistake shows without running it.
func (s *session) openLesson(c *shell.Call, name string) (*lesson.File, error) {
	file, err := lesson.Find(c.Context, s.access(c), s.Language, name, c.Script.Dir)
	if err != nil {
		return nil, err
	}
	return file, s.reportAll(s.proofread(c.Context, file, s.access(c)))
}

// proofread parses a file, and returns its mistakes.
func (s *session) proofread(ctx context.Context, file *lesson.File, access files.Access) []error {
	return s.proofreadIn(ctx, variables.NewScope(s.Variables), file, access)
}

// proofreadIn is proofread for a file that may use the variables of those before it.
func (s *session) proofreadIn(ctx context.Context, scope *variables.Scope, file *lesson.File, access files.Access) []error {
	scratch := s.headless()
	scratch.files = access
	reader := lesson.Proofreader{Shell: scratch.shell, Access: access, Language: s.Language, Variables: scope, TryPattern: func(c *shell.Call) (string, error) {
		_, path, err := scratch.finder(c).Pattern(shell.Arg[string](c, "PATTERN"))
		return path, err
	}}
	return reader.Read(ctx, file)
}

// reportAll reports all errors but the last, and returns that.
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

// checkOnly is "life --check".
func (s *session) checkOnly(ctx context.Context, o cli.Options) error {
	var mistakes []error
	scope := variables.NewScope(s.Variables)
	check := func(file *lesson.File, err error) {
		if err != nil {
			mistakes = append(mistakes, err)
			return
		}
		confined := files.Access{Safe: o.Safe, Root: cmp.Or(file.Source.Dir, "."), Context: ctx}
		mistakes = append(mistakes, s.proofreadIn(ctx, scope, file, confined)...)
	}
	for _, name := range o.Files {
		check(lesson.Find(ctx, files.Access{Context: ctx}, s.Language, name, ""))
	}
	for _, line := range o.Lines {
		check(&lesson.File{Text: []byte(line), Source: &shell.Script{Name: "-c"}}, nil)
	}
	if len(o.Files)+len(o.Lines) == 0 {
		if s.stdinIsTyped() {
			return words.Of("script.nothing_to_check")
		}
		content, err := io.ReadAll(files.Cancellable(ctx, s.program.Stdin))
		check(&lesson.File{Text: content, Source: &shell.Script{Name: "stdin"}}, err)
	}
	return s.reportAll(mistakes)
}
