package lesson

import (
	"slices"
	"strings"

	"life/internal/trait"
	"life/internal/variables"
	"life/shell"
)

// bindWith binds a statement whose braces are filled in by fill, and not with the session's variables.
func bindWith(sh *shell.Shell, st *shell.Statement, fill variables.Filler) (*shell.Call, error) {
	filled, err := st.Filled(fill)
	if err != nil {
		return nil, err
	}
	return sh.Bind(filled)
}

// declare notes the variables that a statement sets. Those of a block are noted
// before any of it is checked, as a loop may use one above the line that sets it.
func (r *reader) declare(st *shell.Statement) {
	if r.scope == nil {
		return
	}
	if c, _ := bindWith(r.shell, st, variables.Unknown); c != nil && trait.Of(c).Assigns != nil {
		r.scope.Declare(trait.Of(c).Assigns(c))
	}
	for _, inner := range slices.Concat(st.Body, st.Else) {
		r.declare(&inner)
	}
}

// tryValues inspects a statement with each value that its variables are known to take.
func (r *reader) tryValues(st *shell.Statement) error {
	try := func(fill variables.Filler) error {
		c, err := bindWith(r.shell, st, fill)
		if err != nil {
			return err
		}
		return r.inspect(c)
	}
	if !strings.Contains(st.Text, "{") {
		return try(variables.Unknown)
	}
	for fill := range r.scope.Trials() {
		if err := try(fill); err != nil {
			return err
		}
	}
	// The name of a file that is written stands for more files than were tried.
	if c, err := bindWith(r.shell, st, variables.Unknown); err == nil && trait.Of(c).Writes != "" {
		return r.inspect(c)
	}
	return nil
}
