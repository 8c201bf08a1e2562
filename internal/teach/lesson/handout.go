package lesson

import (
	"context"
	"strings"

	"life/engine"
	"life/internal/condition"
	"life/internal/teach/recording"
	"life/internal/words"
	"life/internal/world"
)

// Handout returns an exercise as it is printed for students: all but its
// solution and its closing words, and the commands that make its start.
func (s Style) Handout(ctx context.Context, e *Exercise, start *world.State) ([]string, error) {
	heading := words.Of("handout.question", "text", e.Text)
	if e.IsTask() {
		heading = words.Of("handout.task", "name", e.Name, "text", e.Text)
	} else if e.Named {
		heading = words.Of("handout.named_question", "name", e.Name, "text", e.Text)
	}
	lines := append([]string{""}, s.Plain(s.Language.Say(heading))...)
	inner := Style{Columns: s.Columns - 4}
	add := func(bullet, paragraph string) {
		for _, line := range inner.Plain(paragraph) {
			lines, bullet = append(lines, "  "+bullet+line), strings.Repeat(" ", len(bullet))
		}
	}
	for _, c := range e.Conditions {
		add("- ", s.Language.Say(condition.Describe(c)))
	}
	for _, hint := range e.Hints {
		add("", s.Language.Text("handout.hint", "text", hint))
	}
	commands, err := s.startCommands(ctx, start)
	switch {
	case len(commands) > 1 && !strings.HasPrefix(commands[1], "!"): // no comment line says where the rows go
		add("", s.Language.Text("handout.start_at", "corner", engine.Point{X: engine.Margin, Y: engine.Margin}))
	case len(commands) > 0:
		add("", s.Language.Text("handout.start"))
	}
	for _, command := range commands {
		lines = append(lines, "    "+command)
	}
	return append(lines, ""), err
}

// startCommands returns what a student types in a new shell to get a state.
func (s Style) startCommands(ctx context.Context, start *world.State) ([]string, error) {
	const widest, highest = 76, 60
	space, frame := start.Space, start.Frame()
	switch {
	case start.Cells.Empty() && space.Rule == engine.Conway() && space.Edges == engine.Open:
		return nil, nil
	case frame.Width() > widest || frame.Height() > highest:
		return []string{s.Language.Text("handout.too_large", "width", frame.Width(), "height", frame.Height())}, nil
	}
	return recording.Drawing(ctx, start.Cells, space, engine.Space{})
}
