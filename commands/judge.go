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
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/view/render"
	"life/internal/words"
	"life/shell"
)

func (s *session) judgeCommands() []shell.Command {
	kindType := shell.Word(program.ParseKind, program.Kinds()...)
	return []shell.Command{{
		Name:    "judge",
		Summary: "Test a student's Life program, or a folder of them, and name the bug",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Help: `The judge finds the function or method that computes a generation by trying it, in Python, Jupyter
notebooks, JavaScript, Java and Go. That is the kind "function". The source tells four more kinds:

  step     Python: step(grid, new_grid), with the globals width and height
  golf     Python: c(p, r) returns the normalized cells after r rounds
  coords   is called with --coords X,Y ... --rounds N, and prints the same
  filter   reads a board of . and O, and prints the next generation

Any other shape takes a --harness: a short filter of yours that is built with each student's code.
--starter prints one as harness-c, harness-cpp or harness-java, and a skeleton of each kind.

Python, JavaScript, Go, C, C++ and Java are built and run with the usual tools. After --as KIND
and --, any command will do. The code runs under limits, and on Linux with bubblewrap it is
isolated from the network and your files.

The exit status is 0 if all pass, 1 if not, and 2 if a program could not be judged.`,
		Examples: []string{
			"judge --starter step anna.py", "judge anna.py", "judge class --csv marks.csv --feedback notes",
			"judge class --function tick --size 30x30", "judge --as filter -- ruby life.rb",
		},
		Params: []shell.Param{{Name: "FILE|FOLDER", Type: fileType, Optional: true, Repeat: true}},
		Options: slices.Concat([]shell.Option{
			{Name: "--project", Summary: "take a folder or a ZIP as one program, less its tests"},
			{Name: "--watch", Summary: "judge again on each save, until Ctrl-C"},
			{Name: "--as", Value: "KIND", Type: kindType, Summary: "function, step, golf, coords or filter"},
		}, callingOptions(), []shell.Option{
			{Name: "--edges", Value: "KIND", Type: shell.Choice("border", "dead", "wrap"), Summary: "demand border, dead or wrap of a program for boards"},
			{Name: "--size", Value: "WxH", Type: boardSizeType, Summary: "ask only about boards of this size"},
			{Name: "--square", Summary: "ask only about square boards"},
			{Name: "--max-rounds", Value: "N", Type: shell.Integer(1, 10_000), Summary: "ask for no more rounds than this"},
			{Name: "--starter", Value: "KIND", Type: shell.Word(program.Starter, program.Starters()...), Summary: "print a skeleton to hand out, or save it as FILE"},
			{Name: "--junit", Value: "FILE", Type: fileType, Summary: "also write the marks as JUnit XML"},
			{Name: "--gradescope", Value: "FILE", Type: fileType, Summary: "also write one program's marks for Gradescope"},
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

func (s *session) newJudge(c *shell.Call, options judge.Options) *judge.Judge {
	box := machineSandbox()
	if !box.Isolated() {
		isolationWarning.Do(func() { c.Warnf("%s", box.Warning()) })
	}
	options.Seed, options.Timeout, options.Language = shell.Arg[string](c, "--seed"), shell.Arg[time.Duration](c, "--timeout"), s.Language
	options.Pictures = destination(c).Zipped()
	if c.Has("--edges") {
		options.Edges, _ = engine.ParseEdges(shell.Arg[string](c, "--edges")) // the choices are all valid
	}
	return judge.New(box, options)
}

func (s *session) judgeStyle() judge.Style {
	in := func(ink render.Ink) func(string) string {
		return func(said string) string { return s.Palette.Paint(ink, said) }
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
	args := shell.Args[string](c, "FILE|FOLDER")
	if c.Has("--starter") {
		return s.starter(c, args)
	}
	if len(args) == 0 {
		return words.Of("judge_options.no_file")
	}
	options, err := s.assignment(c)
	if err != nil {
		return err
	}
	entries, class, err := s.entries(c, args, options)
	switch {
	case err != nil:
		return err
	case class && c.Has("--gradescope"):
		return words.Of("judge_options.gradescope")
	case class && c.Has("--watch"):
		return words.Of("judge_options.watch")
	case c.Has("--watch"):
		return s.watchEntry(c, s.newJudge(c, options), entries[0])
	}
	found, err := s.judgeEntries(c, s.newJudge(c, options), entries, class)
	if err != nil {
		return err
	}
	return judge.Outcome(found, class)
}

// entries returns the programs that words name, and whether they are a class.
func (s *session) entries(c *shell.Call, args []string, options judge.Options) ([]program.Entry, bool, error) {
	finder := s.programs(c)
	finder.Projects, finder.Courses = c.Has("--project"), append(slices.Clip(options.With), options.Harness)
	return finder.Find(args, shell.Arg[program.Kind](c, "--as"))
}

func (s *session) watchEntry(c *shell.Call, j *judge.Judge, entry program.Entry) error {
	if entry.Path == "" {
		return words.Of("judge_options.watch_command")
	}
	return judge.Watch(c.Context, entry, func(entry program.Entry) error {
		found, err := s.judgeEntries(c, j, []program.Entry{entry}, false)
		if err != nil {
			return err
		}
		if found[0].Obstacle != nil {
			c.Warnf("%s", found[0].Message())
		}
		c.Notef("%s\n", s.Language.Text("judge.watching", "time", time.Now().Format(time.TimeOnly)))
		return nil
	})
}

// judgeEntries judges programs, and hands out the results in the forms that are asked for.
func (s *session) judgeEntries(c *shell.Call, j *judge.Judge, entries []program.Entry, class bool) ([]judge.Result, error) {
	bar := s.progress("judging")
	found, err := j.All(c.Context, entries, func(done int) { bar.Update(int64(done), int64(len(entries))) })
	bar.Close()
	if err != nil {
		return nil, err
	}
	if c.Has("--edges") && !slices.ContainsFunc(found, func(r judge.Result) bool { return r.Kind == "" || r.OnBoard }) {
		c.Notef("%s", words.Of("judge_options.edges"))
	}
	set := judge.Results(found, s.judgeStyle())
	if !class {
		set.Screen = nil
		if found[0].Obstacle == nil { // or else the error says it
			set.Screen = found[0].Report(s.judgeStyle())
		}
	}
	if c.Has("--junit") {
		err = s.writeFile(c, shell.Arg[string](c, "--junit"), func(w io.Writer) error { return judge.WriteJUnit(w, found) })
	}
	if c.Has("--gradescope") && err == nil {
		err = s.writeFile(c, shell.Arg[string](c, "--gradescope"), func(w io.Writer) error { return judge.WriteGradescope(w, found[0]) })
	}
	return found, errors.Join(err, s.deliver(c, set))
}

func (s *session) starter(c *shell.Call, args []string) error {
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, shell.Arg[string](c, "--starter"))
		return err
	}
	if len(args) == 0 {
		return write(c.Out)
	}
	if _, err := os.Stat(files.Expand(args[0])); err == nil || len(args) > 1 {
		return words.Of("judge_options.starter")
	}
	err := s.writeFile(c, args[0], write)
	if err == nil && c.Script.Interactive {
		c.Notef("%s", words.Of("sheet.wrote_starter", "name", text.Quote(args[0])))
	}
	return err
}
