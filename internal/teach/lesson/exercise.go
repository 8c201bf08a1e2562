package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"life/engine"
	"life/internal/system/text"
	"life/shell"
)

// An Exercise is a task, which has Conditions, or a question, which has Answers.
type Exercise struct {
	Name    string // the Text of a question that has none
	Named   bool   // so that an answer can be handed in
	Text    string
	Hints   []string
	Closing []string // said once it is solved

	Setup, Solution []shell.Statement
	Conditions      []*shell.Call
	Answers         []string

	page int // of its Script, the first being 1
	// settings are those that the solution changes, and so the learner may.
	settings []string
}

// IsTask tells a task from a question.
func (e *Exercise) IsTask() bool { return len(e.Answers) == 0 }

// Kind returns "Task" or "Question".
func (e *Exercise) Kind() string {
	if e.IsTask() {
		return "Task"
	}
	return "Question"
}

// FileName returns the usual name of the file in which an answer is handed in.
func (e *Exercise) FileName() string {
	if e.IsTask() {
		return e.Name + ".cells"
	}
	return e.Name + ".txt"
}

// Answers are files named after their tasks, and some systems ignore letter case.
func (e *Exercise) sameName(other *Exercise) bool { return strings.EqualFold(e.Name, other.Name) }

// ReadExercise returns the exercise that a call of task or ask sets.
func ReadExercise(sh *shell.Shell, c *shell.Call) (*Exercise, error) {
	if c.Name() == "ask" {
		question, answers := shell.Arg[string](c, "QUESTION"), shell.Args[string](c, "ANSWER")
		// Written as say is, a question would be its first word, and every other word a right answer.
		if bare := slices.Contains(strings.Fields(c.Text), question); bare && len(answers) > 1 && !strings.HasSuffix(question, "?") {
			return nil, fmt.Errorf("ask: put the question in double quotes; without them it is only %s", text.Quote(question))
		}
		return &Exercise{
			Name: shell.ArgOr(c, "--name", question), Named: c.Has("--name"), Text: question, Answers: answers,
			Hints: shell.Args[string](c, "--hint"), Closing: shell.Args[string](c, "--because"),
		}, nil
	}
	e := &Exercise{Name: shell.Arg[string](c, "NAME"), Named: true, Text: shell.Arg[string](c, "TEXT")}
	for i := range c.Body {
		part, err := sh.Bind(&c.Body[i])
		if err == nil {
			err = e.add(sh, part)
		}
		if err != nil {
			return nil, locate(&c.Body[i], err)
		}
	}
	if len(e.Conditions) == 0 {
		return nil, fmt.Errorf(`task %s has no "expect", so any answer would pass`, e.Name)
	}
	return e, nil
}

func (e *Exercise) add(sh *shell.Shell, c *shell.Call) error {
	switch name := c.Name(); {
	case isCondition(c):
		e.Conditions = append(e.Conditions, c)
	case name == "hint" && c.Has("TEXT"):
		e.Hints = append(e.Hints, shell.Arg[string](c, "TEXT"))
	case name == "say":
		e.Closing = append(e.Closing, shell.Arg[string](c, "TEXT"))
	case name == "setup" && len(c.Body) > 0:
		e.Setup = append(e.Setup, c.Body...)
	case name == "solution" && len(c.Body) > 0:
		e.Solution = append(e.Solution, c.Body...)
		if inner, err := sh.Bind(&c.Body[0]); err == nil {
			e.settings = append(e.settings, inner.Name())
		}
	case name == "hint" || name == "setup" || name == "solution":
		return fmt.Errorf("%s has nothing after it", name)
	default:
		return errors.New(`each line of a task starts with setup, hint, expect, solution or say; is "setup" or "end" missing?`)
	}
	return nil
}

func isCondition(c *shell.Call) bool { return strings.HasPrefix(c.Name(), "expect ") }

// ParseName checks the name of an exercise, which must also serve as that of a file.
func ParseName(word string) (string, error) {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}
	if word == "" || word[0] == '.' || strings.ContainsFunc(word, odd) {
		return "", fmt.Errorf("%s is not an exercise's name, which is one word of letters, digits, - and _", text.Quote(word))
	}
	return word, nil
}

// Allowed returns as much of a learner's space as the task lets them have: that
// of its start, but for the settings that its own solution changes.
func (e *Exercise) Allowed(start, wanted engine.Space) engine.Space {
	allowed := start
	if slices.Contains(e.settings, "set rule") {
		allowed.Rule = wanted.Rule
	}
	if slices.Contains(e.settings, "set edges") {
		allowed.Edges = wanted.Edges
	}
	if slices.Contains(e.settings, "set size") || allowed.Edges == engine.Open {
		allowed.Board = wanted.Board
	}
	return allowed
}

// Accepts reports whether a reply is one of a question's answers. Letter case,
// punctuation, articles, the spelling of small numbers and a unit do not matter.
func (e *Exercise) Accepts(reply string) bool {
	whole, bare := gist(reply), gist(e.withoutUnit(reply))
	return slices.ContainsFunc(e.Answers, func(answer string) bool { return gist(answer) == whole || gist(answer) == bare })
}

// withoutUnit makes "25 cells" "25", if the question speaks of cells.
func (e *Exercise) withoutUnit(reply string) string {
	singular := func(word string) string {
		return strings.TrimSuffix(strings.TrimFunc(strings.ToLower(word), unicode.IsPunct), "s")
	}
	isNumber := func(word string) bool { return strings.ContainsFunc(gist(word), unicode.IsDigit) }
	asked := strings.Fields(e.Text)
	isUnit := func(word string) bool {
		return !isNumber(word) && slices.ContainsFunc(asked, func(other string) bool { return singular(other) == singular(word) })
	}
	words := strings.Fields(reply)
	for len(words) > 1 && isNumber(words[0]) && isUnit(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}

func gist(answer string) string {
	numbers := strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	words := strings.FieldsFunc(strings.ToLower(answer), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;!?"'()`, r)
	})
	if len(words) > 1 && slices.Contains([]string{"a", "an", "the"}, words[0]) {
		words = words[1:]
	}
	var joined strings.Builder
	for _, word := range words {
		word = strings.TrimSuffix(word, ".")
		if n := slices.Index(numbers, word); n >= 0 {
			word = strconv.Itoa(n)
		}
		// "bee hive" and "bee-hive" are "beehive", but "1 2" is not "12", nor "-1" "1".
		if strings.ContainsFunc(word, unicode.IsDigit) {
			joined.WriteString(" " + word + " ")
		} else {
			joined.WriteString(strings.ReplaceAll(word, "-", ""))
		}
	}
	if joined.Len() == 0 {
		return strings.TrimSpace(answer)
	}
	return joined.String()
}
