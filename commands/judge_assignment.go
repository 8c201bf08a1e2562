package commands

import (
	"path/filepath"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// callingOptions say how a student's code is called. judge and set stepper share them.
func callingOptions() []shell.Option {
	return []shell.Option{
		{Name: "--function", Value: "NAME", Summary: "the function or method that is the step"},
		{Name: "--harness", Value: "FILE", Type: fileType, Summary: "a program of yours that calls the student's code"},
		{Name: "--with", Value: "FILE...", Type: fileListType, Summary: "the course's own files, up to the next option"},
	}
}

var (
	// fileListType is a []string of the names up to the next option.
	fileListType = shell.Type{Complete: files.Siblings, Parse: func(args []string) (any, int, error) {
		used := 1
		for used < len(args) && !strings.HasPrefix(args[used], "--") {
			used++
		}
		return slices.Clone(args[:used]), used, nil
	}}
	// boardSizeType is an engine.Point, the size of a board that the judge can ask about.
	boardSizeType = shell.Type{Parse: func(args []string) (any, int, error) {
		size, err := parseSides(args[0], cases.LargestSide)
		if err == nil && min(size.X, size.Y) < cases.SmallestSide {
			err = words.Of("judge_options.small", "least", cases.SmallestSide)
		}
		return size, 1, err
	}}
)

// assignment returns what the options say of the task that the students were set.
func (s *session) assignment(c *shell.Call) (judge.Options, error) {
	o := judge.Options{Function: shell.Arg[string](c, "--function"), Limits: cases.Limits{
		Size: shell.Arg[engine.Point](c, "--size"), Square: c.Has("--square"), MaxRounds: int(shell.Arg[int64](c, "--max-rounds")),
	}}
	kind, size := shell.Arg[program.Kind](c, "--as"), o.Limits.Size
	switch {
	case o.Limits.Square && size.X != size.Y:
		return o, words.Of("judge_options.square", "width", size.X, "height", size.Y)
	case c.Has("--function") && (c.Has("--harness") || kind != "" && kind != program.Function):
		return o, words.Of("judge_options.function")
	case c.Has("--harness") && kind != "" && kind != program.Filter && kind != program.Coords:
		return o, words.Of("judge_options.harness_kind")
	}
	for _, name := range slices.Concat(shell.Args[[]string](c, "--with")...) {
		path, err := s.courseFile(c, name)
		if err != nil {
			return o, err
		}
		o.With = append(o.With, path)
	}
	if !c.Has("--harness") {
		return o, nil
	}
	name := shell.Arg[string](c, "--harness")
	if !program.IsSource(name) {
		return o, words.Of("judge_options.harness_language", "name", text.Quote(name))
	}
	var err error
	o.Harness, err = s.courseFile(c, name)
	return o, err
}

// courseFile returns the full path of a teacher's file. One that cannot be read must not count against the students.
func (s *session) courseFile(c *shell.Call, name string) (string, error) {
	path, _, err := s.programs(c).Locate(name)
	if err == nil {
		_, err = program.FileEntry(path).Source()
	}
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}
