package cli

import (
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

func TestSplitWords(t *testing.T) {
	for line, want := range map[string][]string{
		``:                    {""},
		`life  load `:         {"life", "load", ""},
		`life my\ dir/a\ `:    {"life", "my dir/a "},
		`life "my dir"/'a b`:  {"life", "my dir/a b"},
		`life "it's" 'a\' ""`: {"life", "it's", `a\`, ""},
		`life "a\b\"\\" c\`:   {"life", `a\b"\`, "c"},
		"life \\\n  lo\\\nad": {"life", "load"},
		"life '' \xffü":       {"life", "", "\xffü"},
	} {
		if got := splitWords(line); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestEveryShellHasAScript(t *testing.T) {
	for _, name := range choices["completion"] {
		if script := completionScript(name); !strings.Contains(script, "--tab-kept=") {
			t.Errorf("the script for %s does not call life:\n%s", name, script)
		}
	}
}

func TestHelpFitsAScreenAndIsTranslated(t *testing.T) {
	english := strings.Split(usage(words.English), "\n")
	for _, l := range words.Languages() {
		for line := range strings.SplitSeq(usage(l), "\n") {
			if text.Width(line) >= 80 {
				t.Errorf("too long: %s", line)
			}
			if l != words.English && line != "" && slices.Contains(english, line) {
				t.Errorf("internal/words/%s/tables/help.toml lacks the text of: %s", l, line)
			}
		}
	}
}

func TestManPageHasTheCommands(t *testing.T) {
	run := func(*shell.Call) error { return nil }
	sh := shell.New(shell.Config{Groups: []shell.Group{{Title: "Time", Commands: []shell.Command{{
		Name: "step", Summary: "Step", Help: `Go *on* 2^20 times in C:\ü`, Run: run,
		Params:   []shell.Param{{Name: "N", Optional: true}},
		Options:  []shell.Option{{Name: "--by", Value: "N", Summary: "it's <3"}, {Name: "--all", Summary: ".cells too"}},
		Examples: []string{"draw\n\n.O\n'O"},
	}, {Name: "run", Summary: "Run", Run: run}}}}})
	const want = `.TP
\fBTime\fR
step, run
.SS
TIME
.SS
step
.IP "" 4
.EX
step [N] [\-\-by N] [\-\-all]
.EE
.PP
Step.
.PP
Go *on* 2\(ha20 times in C:\e\[u00FC]
.TP
\fB\-\-by N\fR
it\(aqs <3
.TP
\fB\-\-all\fR
\&.cells too
.PP
Examples:
.IP "" 4
.EX
draw

\&.O
\(aqO
.EE
`
	if got, _ := Describe(Options{Man: true}, words.English, sh, nil); !strings.Contains(got, ".SH COMMANDS\n"+want) {
		t.Errorf("got\n%s\nwant in it\n%s", got, want)
	}
}

func TestVersionClaimsOnlyWhatWasRecorded(t *testing.T) {
	for _, info := range []*debug.BuildInfo{nil, {}, {Main: debug.Module{Version: "(devel)"}}} {
		if line := versionLine(BuildOf(info)); !strings.HasPrefix(line, "life devel (go") || !strings.Contains(line, "no record") {
			t.Errorf("%+v gave %q", info, line)
		}
	}
	build := BuildOf(&debug.BuildInfo{
		Main:     debug.Module{Version: "v1.2.3+dirty"},
		Settings: []debug.BuildSetting{{Key: "vcs.time", Value: "2026-01-02T03:04:05Z"}},
	})
	if line := versionLine(build); !strings.HasPrefix(line, "life v1.2.3+dirty (go") {
		t.Errorf("got %q", line)
	}
	if want := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC); !build.Committed.Equal(want) {
		t.Errorf("committed %v, want %v", build.Committed, want)
	}
}
