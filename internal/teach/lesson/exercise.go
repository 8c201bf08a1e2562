package lesson

import (
	"slices"
	"strings"
	"unicode"

	"life/engine"
	"life/internal/condition"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/variables"
	"life/internal/words"
	"life/shell"
)

// An Exercise is a task, which has Conditions, or a question, which has Answers.
type Exercise struct {
	Name    string // the Text of a question that has none
	Named   bool   // so that an answer can be handed in
	Text    string
	Points  int
	Hints   []string
	Closing []string // said once it is solved

	Setup, Solution []shell.Statement
	Conditions      []*shell.Call
	Answers         []string
	Mistakes        []Mistake

	Statement *shell.Statement // that sets it

	// translations are the same question in the other languages, whose answers count too.
	translations []*Exercise

	page int // of its Script, the first being 1
	// settings are those that the solution changes, and so the learner may.
	settings []trait.Change
}

// IsTask tells a task from a question.
func (e *Exercise) IsTask() bool { return len(e.Conditions) > 0 }

// Unchecked reports whether it is a question whose answers only the teacher's copy has.
func (e *Exercise) Unchecked() bool { return len(e.Conditions)+len(e.Answers) == 0 }

// HasSolution reports whether there is an answer to show, as there is not in the students' copy.
func (e *Exercise) HasSolution() bool { return len(e.Solution)+len(e.Answers) > 0 }

// Heading returns the paragraph that sets the exercise.
func (e *Exercise) Heading(l words.Language) string {
	if e.IsTask() {
		return l.Text("task.heading", "text", e.Text)
	}
	return l.Text("question.heading", "text", e.Text)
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

// ReadExercise returns the exercise that a call of task or ask sets, with its braces as they
// were typed. Conditions that have any lack those arguments until it is Filled.
func ReadExercise(sh *shell.Shell, c *shell.Call) (*Exercise, error) {
	return readExercise(sh, &c.Statement, variables.Unknown, variables.Unknown)
}

// Filled returns the exercise with its braces filled in: by inText where they are to be
// said, and by inArgument in its conditions and answers. Commands are filled in as they run.
func (e *Exercise) Filled(sh *shell.Shell, inText, inArgument variables.Filler) (*Exercise, error) {
	filled, err := e.filled(sh, inText, inArgument)
	if err != nil {
		return nil, err
	}
	for _, other := range filled.inOtherLanguages(sh) {
		translation, err := other.filled(sh, inText, inArgument)
		if err != nil {
			return nil, err
		}
		filled.translations = append(filled.translations, translation)
	}
	return filled, nil
}

func (e *Exercise) filled(sh *shell.Shell, inText, inArgument variables.Filler) (*Exercise, error) {
	filled, err := readExercise(sh, e.Statement, inText, inArgument)
	for i := 0; err == nil && i < len(filled.Answers); i++ {
		filled.Answers[i], err = inArgument(filled.Answers[i])
	}
	return filled, err
}

func readExercise(sh *shell.Shell, st *shell.Statement, inText, inArgument variables.Filler) (*Exercise, error) {
	c, err := bindWith(sh, st, inText)
	if err != nil {
		return nil, err
	}
	points := int(shell.ArgOr[int64](c, "--points", 1))
	if trait.Of(c).Slide == trait.Question {
		question, answers := shell.Arg[string](c, "QUESTION"), shell.Args[string](c, "ANSWER")
		// Written as say is, a question would be its first word, and every other word a right answer.
		if bare := slices.Contains(strings.Fields(c.Text), question); bare && len(answers) > 1 && !strings.HasSuffix(question, "?") {
			return nil, words.Of("author.unquoted", "question", text.Quote(question))
		}
		if c.Has("--unchecked") == (len(answers) > 0) {
			return nil, words.Of("author.no_answer")
		}
		var mistakes []Mistake
		for pair := range slices.Chunk(shell.Args[string](c, "--if"), 2) {
			mistakes = append(mistakes, Mistake{pair[0], pair[1]})
		}
		return &Exercise{
			Mistakes: mistakes, Points: points,
			Name: shell.ArgOr(c, "--name", question), Named: c.Has("--name"), Text: question, Answers: answers,
			Hints: shell.Args[string](c, "--hint"), Closing: shell.Args[string](c, "--because"), Statement: st,
		}, nil
	}
	e := &Exercise{Name: shell.Arg[string](c, "NAME"), Named: true, Text: shell.Arg[string](c, "TEXT"), Points: points, Statement: st}
	for _, word := range shell.Args[string](c, "--allow") {
		e.settings = append(e.settings, allowances[word])
	}
	for i := range c.Body {
		part, err := bindWith(sh, &c.Body[i], variables.Unknown)
		if err == nil && trait.Of(part).Part == trait.Condition {
			part, err = bindWith(sh, &c.Body[i], inArgument)
		} else if err == nil {
			part, err = bindWith(sh, &c.Body[i], inText)
		}
		if err == nil {
			err = e.add(sh, part)
		}
		if err != nil {
			return nil, Locate(&c.Body[i], err)
		}
	}
	if len(e.Conditions) == 0 {
		return nil, words.Of("author.no_condition", "name", e.Name)
	}
	return e, nil
}

func (e *Exercise) add(sh *shell.Shell, c *shell.Call) error {
	switch part := trait.Of(c).Part; {
	case part == trait.Condition:
		e.Conditions = append(e.Conditions, c)
	case part == trait.Hint && c.Has("TEXT"):
		e.Hints = append(e.Hints, shell.Arg[string](c, "TEXT"))
	case part == trait.Closing:
		e.Closing = append(e.Closing, shell.Arg[string](c, "TEXT"))
	case part == trait.Setup && len(c.Body) > 0:
		e.Setup = append(e.Setup, c.Body...)
	case part == trait.Solution && len(c.Body) > 0:
		e.Solution = append(e.Solution, c.Body...)
		if inner, err := bindWith(sh, &c.Body[0], variables.Unknown); err == nil {
			e.settings = append(e.settings, trait.Of(inner).Changes)
		}
	case part == trait.Hint || part == trait.Setup || part == trait.Solution:
		return words.Of("author.bare", "command", c.Name())
	default:
		return words.Of("author.stray_line")
	}
	return nil
}

// ParseName checks the name of an exercise, which must also serve as that of a file.
func ParseName(word string) (string, error) {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}
	if word == "" || word[0] == '.' || strings.ContainsFunc(word, odd) {
		return "", words.Of("author.bad_name", "word", text.Quote(word))
	}
	return word, nil
}

// NamesGeneration reports whether a task asks for a generation, and whether that is just the given one.
func (e *Exercise) NamesGeneration(generation int64) (named, fixed bool) {
	for _, c := range e.Conditions {
		about, only := condition.AboutGeneration(c, generation)
		named, fixed = named || about, fixed || only
	}
	return named, fixed
}

// SolutionSteps reports whether the solution goes to another generation.
func (e *Exercise) SolutionSteps() bool {
	return slices.Contains(e.settings, trait.Generation) || slices.Contains(e.settings, trait.Past)
}

// Allowed returns as much of a learner's space as the task lets them have: that
// of its start, but for the settings that its own solution changes.
func (e *Exercise) Allowed(start, wanted engine.Space) engine.Space {
	allowed := start
	if slices.Contains(e.settings, trait.Rule) {
		allowed.Rule = wanted.Rule
	}
	if slices.Contains(e.settings, trait.Edges) {
		allowed.Edges = wanted.Edges
	}
	if slices.Contains(e.settings, trait.Board) || allowed.Edges == engine.Open {
		allowed.Board = wanted.Board
	}
	return allowed
}
