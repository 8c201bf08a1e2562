package commands

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"life/internal/trait"
	"life/internal/variables"
	"life/internal/words"
	"life/shell"
)

var variableType = shell.Word(variables.ParseName)

func (s *session) controlCommands() []shell.Command {
	return []shell.Command{{
		Name:    "let",
		Summary: "Set a variable, which {NAME} then stands for",
		Traits: trait.Traits{Changes: trait.Nothing, Slide: trait.Hidden, Instant: true, Assigns: func(c *shell.Call) (string, []string) {
			return shell.Arg[string](c, "NAME"), shell.Args[string](c, "VALUE")
		}},
		Help: `Braces work in any argument or text. They hold a variable, or whole-number arithmetic with
+ - * / % ^ and brackets, as in {2*x+1}; / rounds down. {generation} and {population} are always
there. Braces that name no variable stay as typed.

A value stays one word, and is never read as a command or an option.`,
		Examples: []string{"let x 7; place glider {x} {2*x+1}", "load acorn; let before {population}; step 10; echo grew by {population-before}"},
		Params:   []shell.Param{{Name: "NAME", Type: variableType}, {Name: "VALUE", Type: shell.Type{Parse: parseValue}}},
		Run: func(c *shell.Call) error {
			s.Let(shell.Arg[string](c, "NAME"), shell.Arg[string](c, "VALUE"))
			return nil
		},
	}, {
		Name:    "for",
		Summary: "Run the commands up to \"end\" for each number or word",
		Traits: trait.Traits{Changes: trait.Anything, Slide: trait.Block, Statements: s.looped, Assigns: func(c *shell.Call) (string, []string) {
			return shell.Arg[string](c, "NAME"), loopOf(c).known()
		}},
		Help: `VALUES has two forms:

  for NAME FROM TO [BY]   whole numbers, both ends included; a negative BY counts down
  for NAME in WORD ...    each of the words

In the block, {NAME} is the present value; see "help let".`,
		Examples: []string{"for x 0 30 10; place glider {x} 2; end", "for p in glider lwss; load {p}; echo {p} has {population} cells; end"},
		Syntax:   shell.Block,
		Params:   []shell.Param{{Name: "NAME", Type: variableType}, {Name: "VALUES", Type: shell.Type{Parse: parseLoop}}},
		Run:      s.loop,
	}, {
		Name:        "if",
		Summary:     "Run the commands up to \"else\" or \"end\" if a condition holds",
		Traits:      trait.Traits{Changes: trait.Anything, Slide: trait.Block, Statements: s.branched},
		Help:        `The conditions and --after are those of expect. The commands after "else" run if it does not hold.`,
		Examples:    []string{"load diehard; if empty --after 130; echo gone; else; echo still there; end"},
		Syntax:      shell.Branches,
		Params:      []shell.Param{{Name: "CONDITION"}},
		ArgumentsOf: "expect",
		Run: func(c *shell.Call) error {
			branch, err := s.branch(c)
			if err != nil {
				return err
			}
			return s.shell.RunBlock(c.Context, branch)
		},
	}}
}

func parseValue(args []string) (any, int, error) {
	if args[0] == "=" && len(args) > 1 {
		return nil, 0, words.Of("script.equals")
	}
	return args[0], 1, nil
}

// A loop is the values of a for: its words, or with a step its numbers.
type loop struct {
	words          []string
	from, to, step int64
}

func loopOf(c *shell.Call) loop { return shell.Arg[loop](c, "VALUES") }

func parseLoop(args []string) (any, int, error) {
	forms := words.Of("script.loop_forms")
	if strings.EqualFold(args[0], "in") && len(args) > 1 {
		return loop{words: args[1:]}, len(args), nil
	}
	if len(args) < 2 || len(args) > 3 {
		return nil, 0, forms
	}
	numbers := []int64{2: 1}
	for i, word := range args {
		var err error
		if numbers[i], err = shell.ParseInteger(word, -math.MaxInt64/2-1, math.MaxInt64/2+1); err != nil {
			return nil, 0, fmt.Errorf("%w; %w", err, forms)
		}
	}
	if numbers[2] == 0 {
		return nil, 0, words.Of("script.endless")
	}
	return loop{from: numbers[0], to: numbers[1], step: numbers[2]}, len(args), nil
}

func (l loop) values(yield func(string) bool) {
	if l.step == 0 {
		slices.Values(l.words)(yield)
		return
	}
	within := func(n int64) bool {
		return l.step > 0 && l.from <= n && n <= l.to || l.step < 0 && l.to <= n && n <= l.from
	}
	for n := l.from; within(n) && yield(strconv.FormatInt(n, 10)); {
		n += l.step // an overflow lands outside the range
	}
}

// known returns the values for --check to try: all words, or the first number.
func (l loop) known() []string {
	if l.step != 0 {
		for first := range l.values {
			return []string{first}
		}
	}
	return l.words
}

// rounds yields the block of a for once for each value, which it sets first.
func (s *session) rounds(c *shell.Call) iter.Seq[[]shell.Statement] {
	return func(yield func([]shell.Statement) bool) {
		for value := range loopOf(c).values {
			s.Let(shell.Arg[string](c, "NAME"), value)
			if len(c.Body) == 0 || !yield(c.Body) {
				return
			}
		}
	}
}

func (s *session) loop(c *shell.Call) error {
	if l := loopOf(c); c.Script.Interactive && l.step > 0 && l.from > l.to {
		c.Notef("%s", words.Of("script.no_round", "from", l.from, "to", l.to))
	}
	for block := range s.rounds(c) {
		if err := s.shell.RunBlock(c.Context, block); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) looped(c *shell.Call) iter.Seq2[*shell.Statement, error] {
	return statementsOf(s.rounds(c))
}

// branch tests the condition of an if, and returns the statements to run.
func (s *session) branch(c *shell.Call) ([]shell.Statement, error) {
	result, err := s.testCondition(c)
	if result.Holds {
		return c.Body, err
	}
	return c.Else, err
}

func (s *session) branched(c *shell.Call) iter.Seq2[*shell.Statement, error] {
	branch, err := s.branch(c)
	if err != nil {
		return func(yield func(*shell.Statement, error) bool) { yield(nil, err) }
	}
	return statementsOf(slices.Values([][]shell.Statement{branch}))
}

func statementsOf(blocks iter.Seq[[]shell.Statement]) iter.Seq2[*shell.Statement, error] {
	return func(yield func(*shell.Statement, error) bool) {
		for block := range blocks {
			for i := range block {
				if !yield(&block[i], nil) {
					return
				}
			}
		}
	}
}
