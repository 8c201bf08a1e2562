package workspace

import (
	"strconv"

	"life/internal/variables"
	"life/shell"
)

// Let sets a variable.
func (w *Workspace) Let(name, value string) { w.Variables = w.Variables.With(name, value) }

// Fill fills in the braces of an argument.
func (w *Workspace) Fill(argument string) (string, error) {
	return variables.Fill(argument, w.Variables, w.figure)
}

// FillVariables is Fill, but leaves braces that name only the generation and the population.
func (w *Workspace) FillVariables(text string) (string, error) {
	return variables.FillVariables(text, w.Variables, w.figure)
}

// FillWorld fills in the braces that FillVariables leaves. Those that have no value stay as typed.
func (w *Workspace) FillWorld(text string) string {
	if filled, err := variables.Fill(text, variables.Set{}, w.figure); err == nil {
		return filled
	}
	return text
}

// Spelled returns a statement that does the same without any variable, to show it or to record it.
func (w *Workspace) Spelled(st *shell.Statement) *shell.Statement {
	spelled, _ := st.Filled(w.FillVariables) // a mistake leaves it as typed, and is reported when it runs
	return spelled
}

func (w *Workspace) figure(name string) string {
	if name == variables.Generation {
		return strconv.FormatInt(w.Now().Generation, 10)
	}
	return w.Now().Cells.Population().String()
}
