package cli

import (
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"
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

func TestHelpFitsAScreen(t *testing.T) {
	for line := range strings.SplitSeq(usage(), "\n") {
		if len(line) >= 80 {
			t.Errorf("too long: %s", line)
		}
	}
}

func TestMarkdownBecomesRoff(t *testing.T) {
	const markdown = "| Group | Commands |\n|---|---|\n| Time | [step](#step), [run](#run) |\n" +
		"\n## Time\n\n### step\n\n```\nstep [N]\n```\n\nGo \\*on\\* 2^20 times in C:\\\\ü\n.cells too.\n" +
		"\n- `--by N`: it's \\<3\n- `--all`: all\n\nExamples:\n\n```\ndraw\n\n.O\n'O\n```\n"
	const want = `.TP
\fBTime\fR
step, run
.SS
TIME
.SS
step
.IP "" 4
.EX
step [N]
.EE
.PP
Go *on* 2\(ha20 times in C:\e\[u00FC]
\&.cells too.
.TP
\fB\-\-by N\fR
it\(aqs <3
.TP
\fB\-\-all\fR
all
.PP
Examples:
.IP "" 4
.EX
draw

\&.O
\(aqO
.EE
`
	var got strings.Builder
	if writeMarkdown(&got, markdown); got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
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
