package shell

import (
	"context"
	"errors"
	"fmt"

	"life/internal/words"
)

// ErrQuit is returned by a command to end the shell.
var ErrQuit = errors.New("quit")

// ErrExtraWord is in the error for a word that a command has no parameter for.
var ErrExtraWord = errors.New("one word too many")

type extraWord struct{ words.Sentence }

func (extraWord) Unwrap() error { return ErrExtraWord }

// An Error is an error with the place in a script at which it happened.
type Error struct {
	Script *Script
	Line   int
	Err    error
}

func (e *Error) Error() string { return place(e.Script, e.Line) + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// place returns "FILE:LINE: ", or "" where a person can see the line anyway.
func place(script *Script, line int) string {
	if script.Name == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", script.Name, line)
}

// locate adds the statement's place to err, unless err knows a closer one.
func (st *Statement) locate(err error) error {
	if _, located := errors.AsType[*Error](err); located || err == nil {
		return err
	}
	return &Error{st.Script, st.Line, err}
}

type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// Failf returns the error of a check that was made and did not hold. It differs
// from all others in its exit status.
func Failf(format string, args ...any) error { return failure{fmt.Errorf(format, args...)} }

// Status returns the exit status for the result of a command: 0 for success,
// 1 for a failed check, 130 for an interruption and 2 for any other error.
func Status(err error) int {
	_, failed := errors.AsType[failure](err)
	switch {
	case err == nil || errors.Is(err, ErrQuit):
		return 0
	case errors.Is(err, context.Canceled):
		return 130
	case failed:
		return 1
	}
	return 2
}
