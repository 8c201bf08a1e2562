package lesson

import (
	"fmt"
	"strings"

	"life/engine"
	"life/internal/render"
	"life/internal/world"
)

// Handout returns an exercise as it is printed for students: all but its
// solution and its closing words, and the commands that make its start.
func (s Style) Handout(e *Exercise, start *world.State) []string {
	lines := append([]string{""}, s.Prose("Question: "+e.Text)...)
	if e.IsTask() {
		lines = append([]string{""}, s.Prose("Task "+e.Name+": "+e.Text)...)
	}
	inner := Style{Columns: s.Columns - 4}
	add := func(bullet, paragraph string) {
		for _, line := range inner.Prose(paragraph) {
			lines, bullet = append(lines, "  "+bullet+line), strings.Repeat(" ", len(bullet))
		}
	}
	for _, condition := range e.Conditions {
		add("- ", Describe(condition))
	}
	for _, hint := range e.Hints {
		add("", "Hint: "+hint)
	}
	if commands := startCommands(start); len(commands) > 0 {
		lines = append(lines, "  It starts from:")
		for _, command := range commands {
			lines = append(lines, "    "+command)
		}
	}
	return append(lines, "")
}

// startCommands returns what a student types in a new shell to get a state.
func startCommands(start *world.State) (commands []string) {
	const widest, highest = 72, 60
	space, bounds := start.Space, start.Cells.Bounds()
	if space.Edges != engine.Open {
		commands = append(commands, fmt.Sprintf("set size %d %d; set edges %v", space.Board.Width(), space.Board.Height(), space.Edges))
	}
	if space.Rule != engine.Conway() {
		commands = append(commands, "set rule "+space.Rule.String())
	}
	switch {
	case start.Cells.Empty():
		return commands
	case bounds.Width() > widest || bounds.Height() > highest:
		return append(commands, "# "+start.Cells.Population().String()+" cells, too large to print: ask for the file")
	}
	commands = append(commands, "draw", "!Position: "+bounds.Min.String())
	if space.Edges != engine.Open {
		commands = append(commands, fmt.Sprintf("!Board: %v %dx%d", space.Board.Min, space.Board.Width(), space.Board.Height()))
	}
	return append(append(commands, render.Rows(start.Cells, bounds)...), "end")
}
