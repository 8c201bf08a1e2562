package judge

import (
	"encoding/json"
	"encoding/xml"
	"io"
	"strings"

	"life/internal/system/text"
)

// A check is a group as an autograder shows it.
type check struct {
	Group
	title  string
	output string // for a group that failed
}

// checks returns the groups, with the whole report in each that failed. A
// program that could not be asked at all has one check for everything.
func (r Result) checks() []check {
	report := strings.Join(r.Report(Style{}), "\n")
	if len(r.Groups) == 0 {
		return []check{{Group{Name: "program", MaxScore: MaxScore}, r.language.Text("judge.group.program"), report}}
	}
	var all []check
	for _, g := range r.Groups {
		c := check{Group: g, title: r.language.Say(g.title())}
		if g.Score < g.MaxScore {
			c.output = report
		}
		all = append(all, c)
	}
	return all
}

// WriteJUnit writes JUnit's XML, with a suite for each program and a test for each group.
func WriteJUnit(w io.Writer, found []Result) error {
	type failure struct {
		Message string `xml:"message,attr"`
		Type    string `xml:"type,attr"`
		Text    string `xml:",chardata"`
	}
	type testCase struct {
		Class   string   `xml:"classname,attr"`
		Name    string   `xml:"name,attr"`
		Failure *failure `xml:"failure"`
	}
	type suite struct {
		Name     string     `xml:"name,attr"`
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Cases    []testCase `xml:"testcase"`
	}
	var file struct {
		XMLName xml.Name `xml:"testsuites"`
		Suites  []suite  `xml:"testsuite"`
	}
	for _, r := range toldApart(found) { // GitLab keeps only one of two tests with the same names
		s := suite{Name: text.OneLine(r.Name)}
		for _, c := range r.checks() {
			t := testCase{Class: s.Name, Name: c.Name}
			if c.Score < c.MaxScore {
				t.Failure = &failure{r.Message(), r.mistake(), c.output}
				s.Failures++
			}
			s.Tests, s.Cases = s.Tests+1, append(s.Cases, t)
		}
		file.Suites = append(file.Suites, s)
	}
	content, err := xml.MarshalIndent(file, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(content)+"\n")
	}
	return err
}

// WriteGradescope writes Gradescope's results.json for one program.
func WriteGradescope(w io.Writer, r Result) error {
	type test struct {
		Name       string `json:"name"`
		Score      int    `json:"score"`
		MaxScore   int    `json:"max_score"`
		Output     string `json:"output"`
		Visibility string `json:"visibility"`
	}
	file := struct {
		Score  int    `json:"score"`
		Output string `json:"output"`
		Tests  []test `json:"tests"`
	}{Score: r.Score(), Output: strings.TrimSpace(r.JudgedAs + "\n" + r.Message())}
	reported := false // Gradescope shows all tests on one page
	for _, c := range r.checks() {
		if reported && c.output != "" {
			c.output = r.Message()
		}
		reported = reported || c.output != ""
		file.Tests = append(file.Tests, test{c.title, c.Score, c.MaxScore, c.output, "visible"})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(file)
}
