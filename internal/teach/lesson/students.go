package lesson

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"life/internal/trait"
	"life/internal/variables"
	"life/shell"
)

// allowances are the words of task --allow, and the changes that they stand for.
var allowances = map[string]trait.Change{"rule": trait.Rule, "edges": trait.Edges, "size": trait.Board, "steps": trait.Generation}

// Allowances returns the words that task --allow takes.
func Allowances() []string { return slices.Sorted(maps.Keys(allowances)) }

// ForStudents returns the script without all that gives an answer away: solutions, the
// answers to questions, what is said after either, the expects outside a task's
// conditions, comments, and the variables that only those have used.
func (f *File) ForStudents(sh *shell.Shell) string {
	c := copier{shell: sh}
	for {
		script := strings.Join(c.block(f.Statements), "\n")
		if script == c.earlier {
			return strings.TrimSpace(strings.ReplaceAll(script, "\n\n\n", "\n\n")) + "\n"
		}
		c.earlier = script
	}
}

type copier struct {
	shell   *shell.Shell
	earlier string // the copy so far, from which unused variables are yet to go
	sources bool   // the script runs another, which may use any variable
}

func (k *copier) uses(variable string) bool {
	inBraces := regexp.MustCompile(`\{([^{}]*[^\pL\pN_{}])?` + regexp.QuoteMeta(variable) + `([^\pL\pN_{}][^{}]*)?\}`)
	return k.earlier == "" || k.sources || inBraces.MatchString(k.earlier)
}

func (k *copier) block(statements []shell.Statement) (lines []string) {
	for i := range statements {
		lines = append(lines, k.statement(&statements[i])...)
	}
	return lines
}

// bind cannot fail, as the script has been proofread.
func (k *copier) bind(st *shell.Statement) trait.Traits {
	c, _ := bindWith(k.shell, st, variables.Unknown)
	return trait.Of(c)
}

func (k *copier) statement(st *shell.Statement) []string {
	c, _ := bindWith(k.shell, st, variables.Unknown) // the script has been proofread
	traits := trait.Of(c)
	k.sources = k.sources || traits.Sources != ""
	switch {
	case traits.Slide == trait.Task || traits.Slide == trait.Question:
		return k.exercise(c)
	case traits.Part == trait.Condition:
		return nil
	case traits.Part == trait.Setup && len(st.Body) > 0:
		inner := k.statement(&st.Body[0])
		if len(inner) > 0 {
			inner[0] = c.Name() + " " + inner[0]
		}
		return inner
	case len(st.Body)+len(st.Else) > 0:
		body, otherwise := indented(k.block(st.Body)), indented(k.block(st.Else))
		if len(otherwise) > 0 {
			body = slices.Concat(body, []string{"else"}, otherwise)
		}
		if len(body) == 0 {
			return nil
		}
		return slices.Concat([]string{st.Text}, body, []string{"end"})
	case traits.Assigns != nil:
		if variable, _ := traits.Assigns(c); !k.uses(variable) {
			return nil
		}
	}
	return k.shell.Source(st)
}

func (k *copier) exercise(c *shell.Call) []string {
	e, err := ReadExercise(k.shell, c)
	if err != nil { // in a block; the teacher's copy fails there too
		return nil
	}
	if !e.IsTask() {
		line := c.Name() + ` "` + e.Text + `" --unchecked`
		if e.Named {
			line += " --name " + shell.Quote(e.Name)
		}
		if e.Points != 1 {
			line += fmt.Sprint(" --points ", e.Points)
		}
		for _, hint := range e.Hints {
			line += ` --hint "` + hint + `"`
		}
		return []string{"", line, ""}
	}
	lines := []string{"", c.Text}
	for _, word := range Allowances() {
		allowed := slices.Contains(e.settings, allowances[word]) || allowances[word] == trait.Generation && e.SolutionSteps()
		if allowed && !slices.Contains(shell.Args[string](c, "--allow"), word) {
			lines[1] += " --allow " + word
		}
	}
	for i := range c.Body {
		switch part := &c.Body[i]; k.bind(part).Part {
		case trait.Setup:
			lines = append(lines, indented(k.statement(part))...)
		case trait.Condition, trait.Hint:
			lines = append(lines, indented(k.shell.Source(part))...)
		}
	}
	return append(lines, "end", "")
}

func indented(lines []string) []string {
	for i, line := range lines {
		if line != "" {
			lines[i] = "  " + line
		}
	}
	return lines
}
