package pupil

import (
	"context"
	"strings"

	"life/internal/teach/classroom/wire"
	"life/internal/teach/player"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

// Guarded returns a command's handler as a pupil may use it. The lesson's own commands read its
// folder, which also holds the sheet. What is typed reads only the patterns that those have put on the board.
func (p *Pupil) Guarded(run func(*shell.Call) error) func(*shell.Call) error {
	return func(c *shell.Call) error {
		traits, pattern := trait.Of(c), ""
		if traits.Changes == trait.Pattern || traits.Changes == trait.Cells {
			pattern = shell.Arg[string](c, "PATTERN")
		}
		root := p.folder()
		switch {
		case !c.Script.Interactive:
			p.patterns[pattern] = pattern != ""
		case p.refusal(c) != nil:
			return p.refusal(c)
		case traits.Slide == trait.Live:
			p.say(player.Line, words.Of("pupil.edit_here"))
			return nil
		case p.patterns[pattern]:
			c.Script = &shell.Script{Dir: root, Interactive: true}
		case traits.Part != trait.Check && traits.Part != trait.Solution:
			root = ""
		}
		if p.playing > 0 { // as after "run 4;" on the same line
			if err := p.advance(c.Context, p.playing); err != nil {
				return err
			}
		}
		outer := p.host.Files.Root
		defer func() { p.host.Files.Root = outer }()
		p.host.Files.Root = root
		return run(c)
	}
}

func (p *Pupil) folder() string {
	if p.file == nil {
		return ""
	}
	return p.file.Source.Dir
}

func (p *Pupil) refusal(c *shell.Call) error {
	switch traits := trait.Of(c); {
	case traits.OpensLesson, traits.Sources != "", traits.Slide == trait.Task, traits.Slide == trait.Question:
		return words.Of("pupil.not_here", "command", c.Name())
	case traits.HandsIn && shell.Arg[string](c, "FILE") != "-", traits.HandsIn && traits.Writes == "":
		return words.Of("pupil.no_files")
	case traits.Part == trait.Solution && p.file != nil && p.file.Number == 0:
		return words.Of("pupil.no_solution")
	}
	return nil
}

// withOwnVariables has typed lines run with the pupil's own variables, as the lesson's may hold its answers.
func (p *Pupil) withOwnVariables(run func(context.Context, string) error) func(context.Context, string) error {
	return func(ctx context.Context, line string) error {
		lessons := p.host.Variables
		defer func() { p.own, p.host.Variables = p.host.Variables, lessons }()
		p.host.Variables = p.own
		return run(ctx, line)
	}
}

// complete does what Tab does, but for what could be a path: that would list the teacher's folders.
func (p *Pupil) complete(head string) *wire.Completion {
	const most = 60
	completion := &wire.Completion{From: head, To: head}
	if !strings.ContainsAny(head, `/\~:`) {
		completion.To, completion.Choices = p.host.Shell.Complete(head)
		completion.Choices = completion.Choices[:min(len(completion.Choices), most)]
	}
	return completion
}
