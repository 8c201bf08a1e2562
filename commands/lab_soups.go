package commands

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"life/engine"
	"life/internal/soups"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/words"
	"life/shell"
)

func (s *session) soupsCommand() shell.Command {
	return shell.Command{
		Name:    "soups",
		Summary: "Run N random soups until they settle, and count what is left",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
		Help: `The soups follow the present rule, without edges. The world stays as it is. A seed gives the same
result on every machine; without one, a seed is picked and reported. Ctrl-C gives the result so far.`,
		Examples: []string{"soups 100", "soups 50 --density 20 --seed monday --csv soups.csv"},
		Params:   []shell.Param{{Name: "N", Type: shell.Integer(1, soups.MaxCount)}},
		Options: []shell.Option{
			{Name: "--size", Value: "SIDE", Type: shell.Word(parseSoupSide), Summary: "the side of each square soup; 16 by default"},
			{Name: "--density", Value: "PERCENT", Type: shell.Word(parsePercent), Summary: "how many of its cells are alive; 50 by default"},
			{Name: "--seed", Value: "WORD", Summary: "any word or number"},
			{Name: "--csv", Value: "FILE", Type: fileType, Summary: "also write a row for each soup; - prints only that"},
			{Name: "--json", Summary: "print one line of JSON"},
		},
		Run: s.soups,
	}
}

func (s *session) soups(c *shell.Call) error {
	if c.Has("--csv") && shell.Arg[string](c, "--csv") != "-" {
		if err := s.files.MayWrite(); err != nil { // before a long run, not after it
			return err
		}
	}
	s.noteTrueRule(c)
	space, bar := s.Now().Space, s.progress("soups")
	result, stopped := soups.Run{
		Rule: space.Rule, Count: int(shell.Arg[int64](c, "N")), Size: int(shell.ArgOr(c, "--size", int64(16))),
		Percent: shell.ArgOr(c, "--density", 50.0), Seed: shell.ArgOr(c, "--seed", strings.ToLower(rand.Text()[:6])),
		Memory: s.World.Engine.Memory, Progress: bar.Update,
	}.Do(c.Context)
	bar.Close()
	if stopped != nil && (!errors.Is(stopped, context.Canceled) || len(result.Soups) == 0) {
		return stopped
	}
	if space.Edges != engine.Open {
		c.Notef("%s", s.Language.Text("soups.open_edges"))
	}
	if !c.Has("--seed") {
		c.Notef("%s", s.Language.Text("soups.again", "seed", result.Seed))
	}
	sofar := *c
	if stopped != nil {
		sofar.Context = context.WithoutCancel(c.Context)
	}
	return cmp.Or(s.reportSoups(&sofar, result), stopped)
}

// reportSoups writes the file last, so that a mistake in its name does not lose a long run.
func (s *session) reportSoups(c *shell.Call, result *soups.Result) error {
	file := shell.Arg[string](c, "--csv")
	switch {
	case file == "-":
		return result.WriteCSV(c.Out)
	case c.Has("--json"):
		if err := json.NewEncoder(c.Out).Encode(result); err != nil {
			return err
		}
	default:
		s.printSoups(c, result)
	}
	if !c.Has("--csv") {
		return nil
	}
	return s.writeFile(c, file, result.WriteCSV)
}

func (s *session) printSoups(c *shell.Call, result *soups.Result) {
	const otherRows, leastBars, mostBars = 16, 5, 12
	columns, rows := s.terminal.Size()
	s.printProse(c, explain.SoupsHeadline(s.Language, result))
	if charts := explain.SoupsCharts(s.Language, result, columns, min(max(rows-otherRows, leastBars), mostBars), !s.Pictures, &s.Palette); charts != nil {
		fmt.Fprintf(c.Out, "\n%s\n\n", strings.Join(charts, "\n"))
	}
	opening := ""
	if s.Now().Space.Edges != engine.Open {
		opening = "set edges open; "
	}
	for _, soup := range explain.NotableSoups(result) {
		s.printProse(c, s.Language.Say(soup.Why))
		fmt.Fprintf(c.Out, "  %sset size %d %[2]d; random %v --seed %s\n",
			opening, result.Board().Width(), result.Percent, text.Printable(shell.Quote(result.SeedOf(soup.Number))))
	}
}

func parseSoupSide(word string) (int64, error) {
	size, err := parseSides(word, soups.MaxSize)
	if err == nil && size.X != size.Y {
		err = words.Of("typed.not_square", "word", text.Quote(word))
	}
	return size.X, err
}
