package judge

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"life/internal/view/render"

	"life/engine"
	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/system/text"
	"life/internal/words"
)

// A Style says how reports are laid out. The zero Style is plain text, 80 columns wide.
type Style struct {
	Width           int
	Good, Bad, Bold func(string) string // nil for no colour
	// Viewer, if it makes pictures, draws the boards.
	Viewer render.Viewer
}

// Columns returns the width of a paragraph.
func (s Style) Columns() int { return min(cmp.Or(s.Width, 80), 100) - 1 }

// Paint applies one of a Style's colours.
func Paint(colour func(string) string, words string) string {
	if colour == nil {
		return words
	}
	return colour(words)
}

func (v Verdict) said() words.Sentence {
	return map[Verdict]words.Sentence{
		Pass: words.Of("report.verdict.pass"), Fail: words.Of("report.verdict.fail"), Crash: words.Of("report.verdict.crash"),
		Timeout: words.Of("report.verdict.timeout"), Unreadable: words.Of("report.verdict.unreadable"),
		Missing: words.Of("report.verdict.missing"), Late: words.Of("report.verdict.late"),
	}[v]
}

func (s Style) verdict(v Verdict) string {
	if v == Pass {
		return Paint(s.Good, s.Viewer.Language.Say(v.said()))
	}
	return Paint(s.Bad, s.Viewer.Language.Say(v.said()))
}

// Headline returns a name with its verdict, and its bug if that is known.
func (s Style) Headline(name string, v Verdict, bug string) string {
	line := Paint(s.Bold, text.OneLine(name)) + ": " + s.verdict(v)
	if bug != "" && bug != bugs.Unknown {
		line += " (" + bug + ")"
	}
	return line
}

// Headings returns the first row of a table.
func (s Style) Headings(headings ...words.Sentence) (row []string) {
	for _, heading := range headings {
		row = append(row, Paint(s.Bold, s.Viewer.Language.Say(heading)))
	}
	return row
}

// Report returns the text for the student, as lines.
func (r Result) Report(s Style) []string {
	s.Viewer.Language = r.language
	lines := []string{s.Headline(r.Name, r.Verdict, r.Bug)}
	say := func(paragraph string) {
		if paragraph != "" {
			lines = append(append(lines, ""), text.Wrap(paragraph, s.Columns())...)
		}
	}
	if r.JudgedAs != "" {
		lines = append(lines, text.Wrap(r.JudgedAs, s.Columns())...)
	}
	if r.Verdict == Pass || r.Obstacle != nil {
		return append(lines, text.Wrap(r.Message(), s.Columns())...)
	}
	answer := r.Example.Answer
	if answer.Fault != cases.Answered {
		say(r.problem())
		if answer.Output != "" {
			lines = append(lines, "")
		}
		for line := range strings.Lines(answer.Output) {
			lines = append(lines, strings.TrimRight("    "+line, " \n"))
		}
		say(r.language.Say(r.Advice))
	} else {
		say(r.Message())
	}
	say(r.language.Say(answer.Remark))
	if r.hasExample() {
		say(r.introduceExample())
		lines = append(append(lines, ""), r.drawExample(s)...)
		say(r.explainExample(s))
	}
	// What is printed for the four prescribed kinds with no terminal stays as it was released.
	if len(r.Groups) > 0 && (r.Kind == program.Function || r.harnessed || s.Width > 0) {
		lines = append(append(lines, ""), r.marksTable(s)...)
	}
	return lines
}

// hasExample reports whether the failure has to do with its input.
func (r Result) hasExample() bool {
	return r.Verdict != Pass && r.Obstacle == nil && !r.Example.Answer.Broken && (r.Kind != program.Function || r.MissingModule() == "")
}

func (r Result) marksTable(s Style) []string {
	var rows [][]string
	for _, g := range r.Groups {
		colour := s.Bad
		if g.Score == g.MaxScore {
			colour = s.Good
		}
		rows = append(rows, []string{"  " + Paint(colour, fmt.Sprintf("%d/%d", g.Score, g.MaxScore)), r.language.Say(g.title())})
	}
	return append([]string{r.language.Text("judge.score", "score", r.Score(), "most", MaxScore)}, text.Table(rows)...)
}

// passMessage says on what a program that is not of the usual sort has passed.
func (r Result) passMessage() string {
	edges, meaning, size := r.Edges.String(), bugs.DescribeEdges(r.Edges), r.limits.Size
	switch {
	case !r.OnBoard:
		return r.language.Text("judge.pass.plane", "count", r.limits.MaxRounds)
	case size != engine.Point{}:
		return r.language.Text("judge.pass.size", "cases", r.Cases, "width", size.X, "height", size.Y, "edges", edges, "meaning", meaning)
	case r.limits.Square:
		return r.language.Text("judge.pass.square", "cases", r.Cases, "edges", edges, "meaning", meaning)
	}
	return r.language.Text("judge.pass.board", "cases", r.Cases, "edges", edges, "meaning", meaning)
}

// MissingModule returns the module for want of which the program crashed, or "".
func (r Result) MissingModule() string {
	missing := regexp.MustCompile(`(?m)^(?:ModuleNotFoundError: No module named|Error.*: Cannot find (?:module|package)) '([\w@-]+)`)
	if name := missing.FindStringSubmatch(r.Example.Answer.Output); name != nil && r.Verdict == Crash {
		return name[1]
	}
	return ""
}

// Message returns the result in a sentence or a few.
func (r Result) Message() string {
	answer := r.Example.Answer
	switch {
	case r.Verdict == Pass && (r.Kind == program.Function || r.OnBoard && (r.harnessed || r.limits != cases.Limits{}) || r.limits.MaxRounds > 0):
		return r.passMessage()
	case r.Verdict == Pass && r.OnBoard:
		return r.language.Text("report.pass_board", "cases", r.Cases, "kind", r.Kind, "edges", r.Edges, "meaning", bugs.DescribeEdges(r.Edges))
	case r.Verdict == Pass:
		return r.language.Text("report.pass_plane", "kind", r.Kind, "characters", r.Characters)
	case r.Obstacle != nil:
		if said, ok := errors.AsType[words.Sentence](r.Obstacle); ok {
			return sentence(text.OneLine(r.language.Say(said)))
		}
		return sentence(text.OneLine(r.language.Explain(r.Obstacle)))
	case r.Bug != bugs.Unknown:
		return r.language.Say(r.Advice)
	case answer.Fault != cases.Answered:
		return strings.TrimSpace(r.problem() + " " + program.ErrorLine(answer.Output))
	}
	return r.language.Text("report.some_wrong", "advice", r.Advice)
}

// MessageIn is the Message in another language. JSON and CSV have it in English.
func (r Result) MessageIn(l words.Language) string {
	r.language = l
	return r.Message()
}

// problem may quote what the program made.
func (r Result) problem() string { return text.Printable(r.language.Say(r.Example.Answer.Problem)) }

func sentence(phrase string) string {
	first, size := utf8.DecodeRuneInString(phrase)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(phrase[size:], ".") + "."
}

// JSON returns the result as one line. It has every key, if only with null.
func (r Result) JSON() string {
	orNull := func(s string) *string {
		if s == "" {
			return nil
		}
		return &s
	}
	return text.JSONLine(struct {
		Name          string  `json:"name"`
		Verdict       Verdict `json:"verdict"`
		Bug           *string `json:"bug"`
		Kind          *string `json:"kind"`
		Edges         *string `json:"edges"`
		Message       string  `json:"message"`
		ID            *string `json:"id"`
		Function      *string `json:"function"`
		Score         int     `json:"score"`
		MaxScore      int     `json:"max_score"`
		Groups        []Group `json:"groups"`
		MissingModule *string `json:"missing_module"`
	}{
		r.Name, r.Verdict, orNull(r.Bug), orNull(string(r.Kind)), orNull(r.edgesKept()), r.MessageIn(words.English), orNull(r.ID),
		orNull(r.Function), r.Score(), MaxScore, append([]Group{}, r.Groups...), orNull(r.MissingModule()),
	})
}

// edgesKept returns the name of a passing program's edges, if it has any.
func (r Result) edgesKept() string {
	if r.Verdict != Pass || r.Edges == engine.Open {
		return ""
	}
	return r.Edges.String()
}
