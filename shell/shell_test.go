package shell

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
)

// testShell has a command of each syntax, which prints what it was given.
func testShell(out io.Writer) *Shell {
	var s *Shell
	words := []Param{{Name: "WORD", Optional: true, Repeat: true}}
	show := func(c *Call) error {
		fmt.Fprintf(c.Out, "%s%q", c.Name(), Args[string](c, "WORD"))
		for _, row := range c.Rows {
			fmt.Fprintf(c.Out, "%d%q", row.Line, row.Text)
		}
		return s.RunBlock(c.Context, c.Body)
	}
	refuse := func(command string) error { return fmt.Errorf("%s starts programs, which --safe forbids", command) }
	s = New(Config{Name: "test", Stdout: out, Stderr: io.Discard, MayStartPrograms: refuse, Groups: []Group{{Commands: []Command{
		{Name: "plain", Params: words, Run: show},
		{Name: "prose", Syntax: Prose, Params: words, Run: show},
		{Name: "block", Syntax: Block, Run: show},
		{Name: "rows", Syntax: TextBlock, Run: show},
		{Name: "prefix", Syntax: Prefix, Run: show},
		{Name: "unsafe", StartsPrograms: true, Run: show},
	}}}})
	return s
}

func run(script string) string {
	var out strings.Builder
	if err := testShell(&out).RunScript(context.Background(), &Script{Name: "f"}, strings.NewReader(script)); err != nil {
		out.WriteString(err.Error())
	}
	return out.String()
}

func TestScripts(t *testing.T) {
	for script, want := range map[string]string{
		`plain a"b c"d "" "--x" -- --y`:            `plain["ab cd" "" "--x" "--y"]`,
		"plain\u00a0a\tb\x1a":                      `plain["a" "b"]`,
		"plain Ren\xe9":                            `plain["René"]`,
		"\xff\xfep\x00l\x00a\x00i\x00n\x00\r\x00":  `plain[]`,
		`prose  it's "so; # and --on`:              `prose["it's \"so; # and --on"]`,
		"prose;plain":                              `prose[]plain[]`,
		"prefix; prefix plain a; plain b":          `prefix[]prefix[]plain["a"]plain["b"]`,
		"block\nprefix rows\nend;\nplain\nend":     `block[]prefix[]rows[]plain[]`,
		"rows\n  a; b;\n\n #N c; d\n # e\nEnd # f": `rows[]2"  a"2"  b"3""4" #N c; d"`,
		"rows; !a; b; end; plain":                  `rows[]1"!a"1"b"plain[]`,
		"plain\nblock\nblock\nend":                 `plain[]f:2: block has no "end"`,
		"plain\n\x7fELF\x00":                       `plain[]f:2: this is a binary file, not a script or a pattern`,
		"unsafe":                                   `f:1: unsafe starts programs, which --safe forbids`,
	} {
		if got := run(script); got != want {
			t.Errorf("%q\n got %s\nwant %s", script, got, want)
		}
	}
}

func TestThePromptSurvivesPanics(t *testing.T) {
	var out strings.Builder
	var none []int
	afterwards := func(io.Writer) {}
	s := New(Config{Name: "test", Stdout: &out, Stderr: &out, Groups: []Group{{Commands: []Command{
		{Name: "run", Run: func(*Call) error { panic("oops") }},
		{Name: "parse", Params: []Param{{Type: Word(func(string) (int, error) { return none[0], nil })}}, Run: func(*Call) error { return nil }},
		{Name: "draw", Run: func(*Call) error { afterwards = func(io.Writer) { panic("smudge") }; return nil }},
	}}}})
	console := &Console{Stdin: strings.NewReader("run\nparse 1\ndraw\n"), After: func(w io.Writer) { afterwards(w) }}
	err := s.Interact(context.Background(), console, "test", nil)
	want := `^error: run has hit a bug in test itself: oops \(shell/shell_test.go:\d+\)
error: parse has hit a bug in test itself: runtime error: index out of range .* \(shell/shell_test.go:\d+\)
error: showing the result has hit a bug in test itself: smudge .*
$`
	if err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("block\n", depth) + strings.Repeat("end\n", depth) }
	line := func(bytes int) string { return "#" + strings.Repeat("x", bytes-1) + "\nplain" }
	for _, c := range []struct{ script, end string }{
		{nested(100), "block[]"},
		{nested(101), "blocks nest at most 100 deep"},
		{line(16 << 20), "plain[]"},
		{line(16<<20 + 1), "f:1: the line is longer than 16 MiB"},
		{"rows\n" + strings.Repeat("\n", 1_000_001), "a block holds at most 1000000 lines and 128 MiB"},
	} {
		if got := run(c.script); !strings.HasSuffix(got, c.end) {
			t.Errorf("%.20q ends in %q, want %q", c.script, got[max(len(got)-60, 0):], c.end)
		}
	}
}

func TestParseInteger(t *testing.T) {
	for word, want := range map[string]int64{"007": 7, "+3": 3, "-2^4": -16, "1_000": 1000, "2.50E3": 2500, "010e1": 100, "0^0": 1} {
		if got, err := ParseInteger(word, -100, 1e4); got != want || err != nil {
			t.Errorf("%s is %d, %v; want %d", word, got, err, want)
		}
	}
	for _, word := range []string{"", "-", "1__0", "_1", "0x10", "1e-1", "1.25e1", "2^-1", "1,000", "2^64", "1e999999999", "10001", "٣"} {
		if got, err := ParseInteger(word, -100, 1e4); err == nil {
			t.Errorf("%q is taken for %d", word, got)
		}
	}
}

// A script that is written out again, as record does, must mean the same.
func FuzzScript(f *testing.F) {
	f.Add("block; prefix rows; .O # x\nend\nplain \"a b\" --c=d; end\nprose é")
	f.Fuzz(func(t *testing.T, script string) {
		s := testShell(io.Discard)
		s.Complete(script)
		if got := run(script); strings.Contains(got, "has hit a bug") && !strings.Contains(script, "bug") {
			t.Fatal(got)
		}
		first, _ := s.Parse(&Script{}, strings.NewReader(script))
		for i := range first {
			source := "#\n" + strings.Join(s.Source(&first[i]), "\n") + "\n"
			again, err := s.Parse(&Script{}, strings.NewReader(source))
			if err != nil || meaning(again) != meaning(first[i:i+1]) {
				t.Fatalf("%q means %s, but %q means %s (%v)", script, meaning(first[i:i+1]), source, meaning(again), err)
			}
		}
	})
}

func meaning(statements []Statement) (all string) {
	for _, st := range statements {
		all += fmt.Sprintf("%#v{%s}", st.words, meaning(st.Body))
		for _, row := range st.Rows {
			all += fmt.Sprintf("%q", trim(row.Text))
		}
	}
	return all
}
