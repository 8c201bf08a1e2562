package lesson

import (
	"slices"

	"life/internal/trait"
	"life/shell"
)

// AllowsSolver reports whether the exercise's own solution uses a command that
// would otherwise do the learner's work.
func (e *Exercise) AllowsSolver(sh *shell.Shell) bool { return usesSolver(sh, e.Solution) }

func usesSolver(sh *shell.Shell, statements []shell.Statement) bool {
	return slices.ContainsFunc(statements, func(st shell.Statement) bool {
		c, err := sh.Bind(&st)
		return err == nil && trait.Of(c).Solves || usesSolver(sh, st.Body) || usesSolver(sh, st.Else)
	})
}
