package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"life/engine"
	"life/internal/files"
	"life/internal/judge"
	"life/internal/judge/program"
	"life/internal/render"
	"life/internal/sandbox"
	"life/internal/text"
	"life/shell"
)

func (s *session) judgeCommands() []shell.Command {
	kindType := shell.Word(program.ParseKind, program.Kinds()...)
	return []shell.Command{{
		Name:    "judge",
		Summary: "Test a student's Life program, or a folder of them, and name the bug",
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
			{Name: "--feedback", Value: "FOLDER", Type: fileType, Summary: "write a text for each student"},
			{Name: "--starter", Value: "KIND", Type: kindType, Summary: "print a skeleton to hand out, or save it as FILE"},
		}, judgingOptions()),
		StartsPrograms: true,
		Run:            s.judge,
	}, s.contestCommand()}
}

// judgingOptions are those that judge and contest share.
func judgingOptions() []shell.Option {
	return []shell.Option{
		{Name: "--seed", Value: "WORD", Summary: "choose other random cases"},
		{Name: "--timeout", Value: "TIME", Type: shell.Word(parseTimeout, "2s", "30s"), Summary: "for each case; 5s by default, 20s for long ones"},
		{Name: "--csv", Value: "FILE", Type: fileType, Summary: "write the results for a spreadsheet"},
		{Name: "--json", Summary: "print a line of JSON for each program"},
	}
}

// parseTimeout takes a bare number for seconds: no program starts in a few milliseconds.
func parseTimeout(word string) (time.Duration, error) {
	limit, err := time.ParseDuration(word)
	if err != nil {
		limit, err = time.ParseDuration(word + "s")
	}
	if err != nil || limit <= 0 || limit > time.Hour {
		return 0, fmt.Errorf("%s is not a time such as 10s or 500ms, up to an hour", text.Quote(word))
	}
	return limit, nil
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
		return func(words string) string { return s.viewer.Palette.Paint(ink, words) }
	}
	style := judge.Style{Good: in(render.Dots), Bad: in(render.WrongDots), Bold: in(render.Strong)}
	if s.terminal.Attached() {
		style.Width, _ = s.terminal.Size()
	}
	return style
}

func (s *session) judge(c *shell.Call) error {
	words := shell.Args[string](c, "FILE|FOLDER")
	if c.Has("--starter") {
		return s.starter(c, words)
	}
	entries, class, err := findEntries(c, words)
	if err != nil {
		return err
	}
	j := newJudge(c)
	bar := s.progress("judging")
	results, err := j.All(c.Context, entries, func(done int) { bar.Update(int64(done), int64(len(entries))) })
	bar.Close()
	if err != nil {
		return err
	}
	switch {
	case c.Has("--json"):
		for _, r := range results {
			fmt.Fprintln(c.Out, r.JSON())
		}
	case class:
		printLines(c.Out, judge.Summary(results, s.judgeStyle()))
	case results[0].Obstacle == nil:
		printLines(c.Out, results[0].Report(s.judgeStyle()))
	}
	if err := errors.Join(s.writeResults(c, judge.Rows(results)), s.writeReports(c, results)); err != nil {
		return err
	}
	return outcome(results, class)
}

// outcome returns the error that gives the judge's exit status.
func outcome(results []judge.Result, class bool) error {
	failed := 0
	for _, r := range results {
		if r.Obstacle != nil && (!class || errors.Is(r.Obstacle, program.ErrNoTool)) {
			return fmt.Errorf("cannot judge %s: %w", judge.OneLine(r.Name), r.Obstacle)
		}
		if r.Verdict != judge.Pass {
			failed++
		}
	}
	switch {
	case failed == 0:
		return nil
	case class:
		return shell.Failf("%d of %s did not pass", failed, text.Count(len(results), "program"))
	}
	return shell.Failf("%s did not pass", judge.OneLine(results[0].Name))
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

// findEntries returns the programs that judge's words name, and whether they are a class.
func findEntries(c *shell.Call, words []string) (entries []program.Entry, class bool, err error) {
	if len(words) == 0 {
		return nil, false, errors.New(`judge needs a file or a folder; "judge --starter step" prints a program to begin with`)
	}
	if c.Has("--as") && isCommandLine(c, words) {
		for i := range words {
			words[i] = files.Expand(words[i])
		}
		entries, words = []program.Entry{program.CommandEntry(words)}, nil
	}
	for _, word := range words {
		path, info, err := locateProgram(c, word)
		found := []program.Entry{program.FileEntry(path)}
		if err == nil && info.IsDir() {
			found, err = entriesIn(c, path)
			class = true
		}
		if err != nil {
			return nil, false, err
		}
		entries = append(entries, found...)
	}
	for i := range entries {
		entries[i].Kind = shell.Arg[program.Kind](c, "--as")
	}
	return entries, class || len(entries) > 1, nil
}

// isCommandLine reports whether words are more than source files and folders.
func isCommandLine(c *shell.Call, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		_, info, err := locateProgram(c, word)
		return !program.IsSource(word) && (err != nil || !info.IsDir())
	})
}

// locateProgram looks for a file or folder beside the script, then in the current folder.
func locateProgram(c *shell.Call, name string) (string, os.FileInfo, error) {
	path := files.Expand(name)
	if beside := filepath.Join(c.Script.Dir, path); c.Script.Dir != "" && !filepath.IsAbs(path) {
		if info, err := os.Stat(beside); err == nil {
			return beside, info, nil
		}
	}
	info, err := os.Stat(path)
	if err != nil {
		return "", nil, fmt.Errorf("cannot read %s: %w%s", text.Quote(name), errors.Unwrap(err), text.DidYouMean(name, files.Siblings(name)))
	}
	return path, info, nil
}

func entriesIn(c *shell.Call, folder string) ([]program.Entry, error) {
	entries, skipped, err := program.Entries(folder)
	if len(skipped) > 0 {
		c.Notef("not programs, so left out: %s", judge.OneLine(strings.Join(skipped, ", ")))
	}
	return entries, err
}

func (s *session) writeResults(c *shell.Call, rows [][]string) error {
	if !c.Has("--csv") {
		return nil
	}
	return s.writeFile(c, shell.Arg[string](c, "--csv"), func(w io.Writer) error { return text.WriteCSV(w, rows) })
}

func (s *session) writeReports(c *shell.Call, results []judge.Result) error {
	return s.writeTexts(c, len(results), func(i int) (string, []string) {
		return results[i].Name, results[i].Report(judge.Style{})
	})
}
