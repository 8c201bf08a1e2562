package commands

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"life/engine"
	"life/internal/grading/judge"
	"life/internal/grading/judge/program"
	"life/internal/system/files"
	"life/internal/system/sandbox"
	"life/internal/trait"
	"life/internal/view/render"
	"life/shell"
)

func (s *session) judgeCommands() []shell.Command {
	kindType := shell.Word(program.ParseKind, program.Kinds()...)
	return []shell.Command{{
		Name:    "judge",
		Summary: "Test a student's Life program, or a folder of them, and name the bug",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Help: `A program is one of four kinds, which is told from its source:

  step     Python: step(grid, new_grid), with the globals width and height
  golf     Python: c(p, r) returns the normalized cells after r rounds
  coords   is called with --coords X,Y ... --rounds N, and prints the same
  filter   reads a board of . and O, and prints the next generation

Python, JavaScript, Go, C, C++ and Java are built and run with the usual tools. After --as KIND
and --, any command will do. The code runs under limits, and on Linux with bubblewrap it is
isolated from the network and your files.

The exit status is 0 if all pass, 1 if not, and 2 if a program could not be judged.`,
		Examples: []string{
			"judge --starter step anna.py", "judge anna.py", "judge class --csv marks.csv --feedback notes",
			"judge --as filter -- ruby life.rb",
		},
		Params: []shell.Param{{Name: "FILE|FOLDER", Type: fileType, Optional: true, Repeat: true}},
		Options: slices.Concat([]shell.Option{
			{Name: "--as", Value: "KIND", Type: kindType, Summary: "step, golf, coords or filter"},
			{Name: "--edges", Value: "KIND", Type: shell.Choice("border", "dead", "wrap"), Summary: "demand border, dead or wrap of a step or filter"},
			{Name: "--starter", Value: "KIND", Type: kindType, Summary: "print a skeleton to hand out, or save it as FILE"},
		}, judgingOptions()),
		StartsPrograms: true,
		Run:            s.withResults(s.judge),
	}, s.contestCommand()}
}

// judgingOptions are those that judge and contest share.
func judgingOptions() []shell.Option {
	return append([]shell.Option{
		{Name: "--seed", Value: "WORD", Summary: "choose other random cases"},
		{Name: "--timeout", Value: "TIME", Type: timeoutType, Summary: "for each case; 5s by default, 20s for long ones"},
	}, resultOptions("program")...)
}

// Whether code can be isolated is a fact of the machine: it is found out once, and said once.
var (
	machineSandbox   = sync.OnceValue(func() sandbox.Sandbox { return sandbox.New(context.Background()) })
	isolationWarning sync.Once
)

func newJudge(c *shell.Call) *judge.Judge {
	box := machineSandbox()
	if !box.Isolated() {
		isolationWarning.Do(func() { c.Warnf("%s", box.Warning()) })
	}
	options := judge.Options{Seed: shell.Arg[string](c, "--seed"), Timeout: shell.Arg[time.Duration](c, "--timeout")}
	if c.Has("--edges") {
		options.Edges, _ = engine.ParseEdges(shell.Arg[string](c, "--edges")) // the choices are all valid
	}
	return judge.New(box, options)
}

func (s *session) judgeStyle() judge.Style {
	in := func(ink render.Ink) func(string) string {
		return func(words string) string { return s.Viewer.Palette.Paint(ink, words) }
	}
	style := judge.Style{Good: in(render.Good), Bad: in(render.Bad), Bold: in(render.Strong), Viewer: s.Viewer}
	if s.terminal.Attached() {
		style.Width, _ = s.terminal.Size()
	}
	return style
}

func (s *session) programs(c *shell.Call) program.Finder {
	return program.Finder{Access: s.files, Beside: c.Script.Dir, Notef: c.Notef, Open: s.enrolled(c)}
}

func (s *session) judge(c *shell.Call) error {
	words := shell.Args[string](c, "FILE|FOLDER")
	if c.Has("--starter") {
		return s.starter(c, words)
	}
	if len(words) == 0 {
		return errors.New(`judge needs a file or a folder; "judge --starter step" prints a program to begin with`)
	}
	entries, class, err := s.programs(c).Find(words, shell.Arg[program.Kind](c, "--as"))
	if err != nil {
		return err
	}
	j := newJudge(c)
	bar := s.progress("judging")
	found, err := j.All(c.Context, entries, func(done int) { bar.Update(int64(done), int64(len(entries))) })
	bar.Close()
	if err != nil {
		return err
	}
	if c.Has("--edges") && !slices.ContainsFunc(found, func(r judge.Result) bool { return r.Kind == "" || r.Kind.OnBoard() }) {
		c.Notef("--edges is for step and filter programs; golf and coords play on the unbounded plane")
	}
	set := judge.Results(found, s.judgeStyle())
	if !class {
		set.Screen = nil
		if found[0].Obstacle == nil { // or else the error says it
			set.Screen = found[0].Report(s.judgeStyle())
		}
	}
	if err := s.deliver(c, set); err != nil {
		return err
	}
	return judge.Outcome(found, class)
}

func (s *session) starter(c *shell.Call, words []string) error {
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, shell.Arg[program.Kind](c, "--starter").Starter())
		return err
	}
	if len(words) == 0 {
		return write(c.Out)
	}
	if _, err := os.Stat(files.Expand(words[0])); err == nil || len(words) > 1 {
		return errors.New("--starter takes the name of one new file, so that no one's work is replaced")
	}
	return s.writeFile(c, words[0], write)
}
