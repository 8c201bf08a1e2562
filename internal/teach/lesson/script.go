// Package lesson is a lesson as a document: finding its file, reading its pages,
// tasks and questions, laying out its words, and keeping a learner's progress in
// it. It runs no command; package player does that.
package lesson

import (
	"errors"
	"io"
	"slices"

	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/variables"
	"life/internal/words"
	"life/shell"
)

// A Script is a lesson, a presentation or a homework sheet.
type Script struct {
	Title      string // its first
	Statements []shell.Statement
	Pages      []Page
	Exercises  []*Exercise // those outside any block
	// Asks is set if it has an exercise, even within a block.
	Asks bool
}

// A Page is the statements between two presses of a key.
type Page []*shell.Statement

// read parses a script and returns every mistake that shows without running it.
// It passes each command to inspect, if that is set, which may know of further ones.
func read(sh *shell.Shell, source *shell.Script, r io.Reader, scope *variables.Scope, inspect func(*shell.Call) error) (*Script, []error) {
	statements, err := sh.Parse(source, r)
	reader := reader{shell: sh, scope: scope, inspect: inspect, script: &Script{Statements: statements}}
	for i := range statements {
		reader.declare(&statements[i])
		if c := reader.check(&statements[i], false); c != nil {
			reader.add(c, &statements[i])
		}
	}
	if pages := reader.script.Pages; len(pages) > 0 && !reader.visible {
		pages[len(pages)-1] = append(pages[len(pages)-1], reader.page...)
	} else {
		reader.script.Pages = append(pages, reader.page)
	}
	if err != nil {
		reader.mistakes = append(reader.mistakes, err)
	}
	return reader.script, reader.mistakes
}

type reader struct {
	shell    *shell.Shell
	scope    *variables.Scope // nil takes all braces on trust
	inspect  func(*shell.Call) error
	script   *Script
	mistakes []error

	page Page
	// Whether the page has anything to see, any words, and any command to watch.
	visible, narrated, acted bool
}

// check returns the statement's call, or nil if there is a mistake in it.
func (r *reader) check(st *shell.Statement, inTask bool) *shell.Call {
	earlier := len(r.mistakes)
	c, err := bindWith(r.shell, st, variables.Unknown)
	if err == nil && !inTask {
		err = OutsideTask(c)
	}
	if err == nil && r.inspect != nil {
		err = r.tryValues(st)
	}
	r.note(st, err)
	if err == nil && (trait.Of(c).Slide == trait.Task || trait.Of(c).Slide == trait.Question) {
		r.script.Asks = true
	}
	for i := range st.Body {
		r.check(&st.Body[i], c != nil && trait.Of(c).Slide == trait.Task)
	}
	for i := range st.Else {
		r.check(&st.Else[i], false)
	}
	if len(r.mistakes) > earlier {
		return nil
	}
	return c
}

func (r *reader) note(st *shell.Statement, err error) {
	if err != nil {
		r.mistakes = append(r.mistakes, Locate(st, err))
	}
}

// Locate adds a statement's place to an error, unless that is nil or knows a closer one.
func Locate(st *shell.Statement, err error) error {
	if _, located := errors.AsType[*shell.Error](err); located || err == nil {
		return err
	}
	return &shell.Error{Script: st.Script, Line: st.Line, Err: err}
}

// OutsideTask refuses a line that belongs in a task's block.
func OutsideTask(c *shell.Call) error {
	if part := trait.Of(c).Part; part == trait.Hint && c.Has("TEXT") || part == trait.Solution && len(c.Body) > 0 {
		return words.Of("author.outside_task", "command", c.Name())
	}
	return nil
}

// add puts a statement on its page. A page ends at a pause, before a title, and
// after an exercise, which waits for the learner in any case.
func (r *reader) add(c *shell.Call, st *shell.Statement) {
	how := trait.Of(c).Slide
	if how == trait.Pause || how == trait.Title && r.narrated || how == trait.Task && r.acted {
		r.turnPage()
	}
	if how != trait.Pause {
		r.page = append(r.page, st)
	}
	switch {
	case how == trait.Task || how == trait.Question:
		r.addExercise(c)
		r.visible = true
		r.turnPage()
	case how == trait.Title || how == trait.Narration:
		r.visible, r.narrated = true, true
	case how != trait.Hidden && how != trait.Pause && how != trait.Sleep:
		r.visible, r.acted = true, true
		r.narrated = r.narrated || len(r.script.Pages) > 0 // only a preamble shares the first title's page
	}
	if how == trait.Title && r.script.Title == "" {
		r.script.Title = shell.Arg[string](c, "TEXT")
	}
}

func (r *reader) turnPage() {
	if r.visible {
		r.script.Pages = append(r.script.Pages, r.page)
		r.page, r.visible, r.narrated, r.acted = nil, false, false, false
	}
}

func (r *reader) addExercise(c *shell.Call) {
	e, err := ReadExercise(r.shell, c)
	if err == nil && e.Named && e.Name == "" {
		err = words.Of("author.variable_name")
	}
	if err == nil && e.Named && slices.ContainsFunc(r.script.Named(), e.sameName) {
		err = words.Of("author.same_name", "name", text.Quote(e.Name))
	}
	if r.note(&c.Statement, err); err == nil {
		e.page = len(r.script.Pages) + 1
		r.script.Exercises = append(r.script.Exercises, e)
	}
}

// Named returns the exercises that can be handed in: the tasks, and the questions that have names.
func (s *Script) Named() []*Exercise {
	return slices.DeleteFunc(slices.Clone(s.Exercises), func(e *Exercise) bool { return !e.Named })
}
