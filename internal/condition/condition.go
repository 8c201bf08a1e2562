// Package condition is what can be asked of a world: the subcommands of expect.
// Each is declared once, with its description and its check, in the file of its
// group. Its sentences are in the catalogue's conditions.toml.
package condition

import (
	"math/big"
	"slices"
	"strings"
	"sync"

	"life/engine"
	"life/internal/analysis"
	"life/internal/view/explain"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

// A declaration is one condition. Its first fields are those of a shell.Command.
type declaration struct {
	name, summary, help string
	examples            []string
	params              []shell.Param
	options             []shell.Option
	// describe tells a learner what is asked, without giving the answer away.
	describe func(*shell.Call) words.Sentence
	check    func(*shell.Call, World) (Result, error)
	// aboutGeneration is set where N is the number of a generation.
	aboutGeneration bool
}

// Types are those of the arguments that conditions share with other commands.
type Types struct{ Point, Rect, Pattern shell.Type }

func declarations(t Types) []declaration {
	return slices.Concat(aboutCells(t), aboutBehaviour(t), aboutSources(t), aboutStructure(t), aboutStart(t))
}

// Commands returns the subcommands of expect.
func Commands(t Types, run func(*shell.Call) error) (commands []shell.Command) {
	for _, d := range declarations(t) {
		commands = append(commands, shell.Command{
			Name: d.name, Summary: d.summary, Help: d.help, Examples: d.examples, Params: d.params, Options: d.options, Run: run,
		})
	}
	return commands
}

// A call has been parsed already, so finding its declaration needs no types.
var untyped = sync.OnceValue(func() []declaration { return declarations(Types{}) })

func declarationOf(c *shell.Call) declaration {
	_, name, _ := strings.Cut(c.Name(), " ")
	for _, d := range untyped() {
		if d.name == name {
			return d
		}
	}
	return declaration{}
}

// A World is what a condition is checked against.
type World struct {
	*world.State                             // as it is once --after has passed
	Passed       int64                       // that many generations
	Before       func() (engine.Grid, error) // the generation before that, or nil without --after or where no Advice is wanted
	Lab          analysis.Lab
	Start        func() engine.Grid // the cells that a task began with
	Pattern      func(name string) (engine.Grid, error)
}

// A Result is what a check found. If it Holds, the other fields are zero.
type Result struct {
	Holds bool
	// Miss says what is wrong, After so many generations.
	Miss  words.Sentence
	After int64
	// Advice, if set, is Miss for a learner, who has just read what was expected.
	Advice words.Sentence
	// Cells are the places that are wrong, where the miss is about some. InPlace says
	// that they are the condition's own, and so worth marking in any generation.
	Cells      engine.Grid
	InPlace    bool
	Comparison *explain.Comparison
}

var holds = Result{Holds: true}

// MissWithTime returns the miss with its "after 4 generations", where it has one.
func (r Result) MissWithTime() words.Sentence {
	if r.After == 0 {
		return r.Miss
	}
	return words.Of("expect.miss_after", "count", r.After, "miss", r.Miss)
}

// Test checks a call of expect.
func Test(c *shell.Call, w World) (Result, error) {
	result, err := declarationOf(c).check(c, w)
	if err != nil {
		return Result{}, err
	}
	if !result.Holds {
		result.After = shell.Arg[int64](c, "--after")
	}
	return result, nil
}

// Describe tells a learner what a call of expect asks for.
func Describe(c *shell.Call) words.Sentence {
	if c.Has("--say") {
		return words.Of("expect.said", "text", shell.Arg[string](c, "--say"))
	}
	described := declarationOf(c).describe(c)
	if after := shell.Arg[int64](c, "--after"); after > 0 {
		return words.Of("expect.after", "count", after, "condition", described)
	}
	return described
}

// AboutGeneration reports whether a call of expect asks for a generation, and whether it allows no other than the given one.
func AboutGeneration(c *shell.Call, generation int64) (about, only bool) {
	if !declarationOf(c).aboutGeneration {
		return false, false
	}
	generation += shell.Arg[int64](c, "--after")
	return true, satisfies(c, big.NewInt(generation)) && !satisfies(c, big.NewInt(generation+1)) && !satisfies(c, big.NewInt(generation+2))
}

// always is the description of a condition that does not depend on its arguments.
func always(s words.Sentence) func(*shell.Call) words.Sentence {
	return func(*shell.Call) words.Sentence { return s }
}
