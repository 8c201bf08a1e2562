package commands

import (
	"fmt"
	"io"
	"strings"
	"time"

	"life/internal/formats"
	"life/internal/system/text"
	"life/internal/teach/classroom"
	"life/internal/teach/classroom/overview"
	"life/internal/trait"
	"life/internal/view/live"
	"life/internal/words"
	"life/shell"
)

func (s *session) classCommand() shell.Command {
	const served = "# while a class is served: "
	name := shell.Param{Name: "NAME", Type: shell.Type{Complete: s.pupilNames}}
	number := shell.Integer(1, 1_000_000)
	traits := trait.Traits{Changes: trait.Nothing, Slide: trait.Typed}
	named := func(c *shell.Call) string { return shell.Arg[string](c, "NAME") }
	subcommand := func(name, summary, example string, run func(*shell.Call) error, params ...shell.Param) shell.Command {
		return shell.Command{Name: name, Summary: summary, Examples: []string{served + "class " + example}, Params: params, Traits: traits, Run: s.withRoom(run)}
	}
	pause := func(paused bool) func(*shell.Call) error {
		return func(*shell.Call) error {
			s.room.Pause(paused)
			return nil
		}
	}
	show := subcommand("show", "Load a pupil's board, to look at it and run it", "show Ada", func(c *shell.Call) error {
		p, err := s.room.Find(named(c))
		if err != nil {
			return err
		}
		return s.loadBoardOf(c, p)
	}, name)
	show.Traits = trait.Traits{Changes: trait.Pattern, Slide: trait.Typed, Repeatable: func(*shell.Call) bool { return false }}
	return shell.Command{
		Name:    "class",
		Summary: "Watch the class that is being served, and steer it",
		Traits:  traits,
		Help: `Alone, it opens the live table of pupils by exercises. Those who are stuck come first.

  Up, Down   choose a pupil
  Enter      put their board on the screen
  b          bring everyone to their page
  x          remove them
  n          hide or show the names
  a          how each question was answered
  p          pause all screens, or go on
  c          the address and its QR code
  q          back to the prompt; the class goes on`,
		Examples: []string{served + "class"},
		Kind:     "action",
		Run:      s.withRoom(s.watchClass),
		Subcommands: []shell.Command{
			subcommand("list", "Print the table once", "list", s.listClass),
			show,
			subcommand("answers", "Show how the first replies to each question, or to exercise N, are spread", "answers 2", s.showAnswers,
				shell.Param{Name: "N", Type: number, Optional: true}),
			subcommand("page", "Bring everyone to a page", "page 5", func(c *shell.Call) error { return s.room.Bring(int(shell.Arg[int64](c, "PAGE"))) },
				shell.Param{Name: "PAGE", Type: number}),
			subcommand("pause", "Cover all screens", "pause", pause(true)),
			subcommand("resume", "Let all go on", "resume", pause(false)),
			subcommand("rename", "Give a pupil another name", `rename Batman "Ben K"`,
				func(c *shell.Call) error { return s.room.Rename(named(c), shell.Arg[string](c, "NEW")) }, name, shell.Param{Name: "NEW"}),
			subcommand("remove", "Take a pupil out of the class", "remove Batman", func(c *shell.Call) error { return s.room.Remove(named(c)) }, name),
			subcommand("readmit", "Let a pupil join again under their name, as from another device", "readmit Ada",
				s.readmit, name),
		},
	}
}

func (s *session) withRoom(run func(*shell.Call) error) func(*shell.Call) error {
	return func(c *shell.Call) error {
		if s.room == nil {
			return words.Of("class.none")
		}
		return run(c)
	}
}

func (s *session) readmit(c *shell.Call) error {
	name := shell.Arg[string](c, "NAME")
	err := s.room.Readmit(name)
	if err == nil {
		fmt.Fprintln(c.Out, s.Language.Text("overview.readmitted", "name", text.Quote(name)))
	}
	return err
}

func (s *session) pupilNames(string) (names []string) {
	if s.room != nil {
		for _, p := range s.room.Class().Pupils {
			names = append(names, p.Name)
		}
	}
	return names
}

func (s *session) classTable() overview.Table {
	table := overview.NewTable(s.style(), s.room.Class(), s.room.Lesson, time.Now())
	table.Anonymous = s.namesHidden
	return table
}

func (s *session) listClass(c *shell.Call) error {
	printLines(c.Out, s.classTable().Lines())
	return nil
}

func (s *session) watchClass(c *shell.Call) error {
	if s.terminal.Keyboard() == nil || s.view != nil || s.screen.Fixed() {
		return s.listClass(c)
	}
	screen := overview.Screen{Style: s.style(), Room: s.room, Terminal: s.terminal, Anonymous: s.namesHidden, Watch: func(p classroom.Pupil, caption string) error {
		s.Push(s.Now())
		defer s.Pop()
		if err := s.loadBoardOf(c, p); err != nil {
			return err
		}
		quiet := *c
		quiet.Out = io.Discard // the board is not to stay above the prompt
		return s.openView(&quiet, func(view *live.View) {
			view.Reminder = caption
			view.Pause()
		})
	}}
	screen.Open(c.Context)
	s.namesHidden = screen.Anonymous
	return nil
}

func (s *session) loadBoardOf(c *shell.Call, p classroom.Pupil) error {
	if p.Board == "" {
		return words.Of("class.no_board")
	}
	pattern, err := formats.Read(c.Context, strings.NewReader(p.Board), formats.Source{Name: p.Name, Memory: s.World.Engine.Memory})
	if err != nil {
		return err
	}
	pattern.Board = p.Area
	return s.Load(pattern, "")
}

func (s *session) showAnswers(c *shell.Call) error {
	table := s.classTable()
	questions := table.Questions()
	if c.Has("N") {
		questions = []int{int(shell.Arg[int64](c, "N"))}
	}
	if len(questions) == 0 {
		return words.Of("overview.no_replies")
	}
	for _, column := range questions {
		lines, err := table.Answers(column)
		if err != nil {
			return err
		}
		fmt.Fprintln(c.Out)
		printLines(c.Out, lines)
	}
	return nil
}
