//go:build linux && thorough && !race

package e2e

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A limit is one of those in docs/limits.md and the pages that it links to.
type limit struct {
	name   string
	setUp  string        // commands that take the world to the limit, and must succeed
	past   string        // the command that goes just beyond
	file   func() string // the content of "big", if the command needs it
	says   string        // in the refusal; for a soft limit, a regular expression for all that is printed
	flag   string        // for life itself
	memory int           // megabytes of address space, where more than usualMemory is allowed
}

// Address space, in megabytes. Go reserves up to 1,700 before it has used any.
const (
	usualMemory = 2500
	ampleMemory = 12500 // which leaves the default budget as it is
)

func repeated(head, part string, times int, tail string) func() string {
	return func() string { return head + strings.Repeat(part, times) + tail }
}

func listed(count int, line func(i int) string) func() string {
	return func() string {
		var all strings.Builder
		for i := range count {
			all.WriteString(line(i))
		}
		return all.String()
	}
}

const mebibyte = 1 << 20

var refusals = []limit{
	{name: "x", setUp: "toggle 2^62 0", past: "toggle 4611686018427387905 0", says: "4611686018427387905"},
	{name: "y", setUp: "toggle 0 -4611686018427387904", past: "move 0 -1", says: "2^62"},
	{name: "generation", setUp: "load block; step 2^62", past: "step", says: "generations end at 2^62"},
	{name: "flight", setUp: "place glider 4611686018427387900 0", past: "step 12", says: "2^62"},
	{name: "size", setUp: "set size 1048576 1048576; set edges wrap", past: "set size 1048577 1", says: "1048577"},
	{name: "board of a rule", past: "set rule B3/S23:T1048577,1", says: "1048576"},
	{name: "board of a file", past: "load big", file: repeated("!Board: 1048577x9\n!Edges: dead\n", "O", 1, ""), says: "1048576"},
	{name: "least memory", setUp: "set memory 16MB", past: "set memory 15.9MB", says: "from 16MB to 1024GB"},
	{name: "most memory", setUp: "set memory 1024GB; step 1e6", past: "set memory 1025GB", says: "from 16MB to 1024GB"},
	{name: "memory for a step", setUp: "set size 9000 9000; random 1 --seed 1; set memory 16MB", past: "step 100", says: "set memory"},
	{name: "memory for growth", setUp: "set memory 16MB; set engine tiles; set rule seeds; random --seed 1", past: "step 1e6", says: "set memory"},
	{name: "memory for a soup", setUp: "set memory 16MB; set size 2^15 2^15", past: "random", says: "set memory"},
	{name: "memory for a line", setUp: "set memory 16MB", past: "source big", says: "set memory",
		file: func() string { return "toggle " + strings.ReplaceAll(listed(400_000, scatteredCell)(), "\n", " ") }},
	{name: "marks", setUp: "for x 1 100; mark {x} 0; end", past: "mark 0 1", says: "100 marks"},
	{name: "label", setUp: "mark 0 0 --label " + strings.Repeat("x", 60), past: "mark 0 0 --label " + strings.Repeat("x", 61), says: "at most 60"},
	{name: "undo", setUp: "repeat 129; step; end; repeat 128; undo; end", past: "undo", says: "nothing to undo"},
	{name: "back", setUp: "repeat 256; step; toggle 0 0; end; back 127", past: "back", says: "too many edits ago"},
	{name: "random", setUp: "set size 32769 32768; set edges dead", past: "random", says: "at most 2^30 cells"},
	{name: "cells", setUp: "load big; toggle -1 -1", past: "cells", file: repeated("", "10000o$", 5000, "!"), says: "too many to list"},

	{name: "line", past: "source big", file: repeated("#", "x", 16*mebibyte, "\n"), says: "longer than 16 MiB"},
	{name: "lines of a block", past: "source big", file: repeated("repeat 1\n", "step\n", 1_000_001, "end\n"), says: "at most 1000000 lines"},
	{name: "bytes of a block", past: "source big", file: repeated("draw\n", strings.Repeat(".", mebibyte)+"\n", 128, "O\nend\n"), says: "128 MiB"},
	{name: "digits in arithmetic", setUp: "let x 10; echo {x^199}", past: "echo {x^200}", says: "more than 200 digits"},
	{name: "values in an argument", setUp: "let x a; repeat 20; let x {x}{x}; end", past: "let x {x}{x}", says: "more than 1 MiB"},
	{name: "period of a cell", setUp: "set size 1009 251; set edges wrap; place glider 5 5", past: "expect oscillator 1013036 --nontrivial", says: "up to 1000000 generations"},
	{name: "nested blocks", past: "source big", file: repeated("", "repeat 1\n", 101, "step\n"+strings.Repeat("end\n", 101)), says: "at most 100 deep"},
	{name: "nested scripts", past: strings.Repeat("repeat 1;", 99) + "source big" + strings.Repeat(";end", 99),
		file: repeated("", "repeat 1\n", 100, "step\n"+strings.Repeat("end\n", 100)), says: "at most 200 deep"},
	{name: "delay", setUp: "set delay 1h", past: "set delay 3601s", says: "1h"},
	{name: "sleep", setUp: "sleep 24h", past: "sleep 86401s", says: "24h"},

	{name: "file", past: "load big", file: repeated("", "O.", 64*mebibyte, "\n"), says: "at most 128 MiB"},
	{name: "endless file", past: "load /dev/zero", says: "at most 128 MiB"},
	{name: "written Plaintext", setUp: "set size 16388 8196", past: "save out.cells", says: "holds 128 MiB"},
	{name: "written list", setUp: "set size 3000 3000; random 100 --seed 1; move 1e6 1e6", past: "save out.lif", says: "at most 128 MiB"},
	{name: "cells in RLE", past: "load big", file: repeated("x = 0, y = 0\n", strings.Repeat("ob", 10_000)+"$\n", 5000, "o!"), says: "at most 50 million"},
	{name: "cells in Plaintext", past: "load big", file: repeated("", strings.Repeat("O.", 10_000)+"\n", 5000, "O"), says: "at most 50 million"},
	{name: "written cells", setUp: "load big; toggle -1 -1", past: "save out.rle", file: repeated("", "10000o$", 5000, "!"), says: "at most 50 million"},
	{name: "occupied squares", past: "load big", file: repeated("", strings.Repeat("o63b", 1500)+"64$\n", 1430, "!"), says: "(2GB)", memory: ampleMemory},
	{name: "scattered cells", past: "load big", file: listed(270_000, scatteredCell), says: "(2GB)", memory: ampleMemory},
	{name: "address space", past: "load big", file: listed(270_000, scatteredCell), says: "set memory"},
	{name: "address space for a step", setUp: "set size 26000 26000; random 30 --seed 1; set engine hashlife", past: "step 4", says: "set memory"},
	{name: "macrocell nodes", past: "load big", file: repeated("[M2]\n", "*$\n", 15_000_000, ""), says: "(2GB)", memory: ampleMemory},
	{name: "pixels", past: "load big", file: repeated("P4 4097 4096\n", "\x00", 513*4096, ""), says: "4096x4096 at most"},
	{name: "settings", past: "load big", file: repeated("", "!Edges: open\n", 1001, "O"), says: "more than 1000 times"},
	{name: "rule", past: "set rule B3/S" + strings.Repeat("2", 497), says: "too long"},

	{name: "checked script", past: "present big", file: repeated("", "#234567\n", 8*mebibyte, "\n"), says: "larger than 64 MiB"},
	{name: "recording", setUp: "set size 4800 4800; random 50 --seed 1", past: "record out", says: "too large to record"},

	{name: "points", past: `task t "Do." --points 1001; expect empty; end`, says: "0 to 1000"},
	{name: "name of a student", past: "lesson homework --student " + strings.Repeat("a", 101), says: "1 to 100 letters"},
	{name: "names on a roster", past: "lesson homework --pdf out.pdf --roster big", file: listed(5001, func(i int) string { return fmt.Sprintln("Pupil", i) }), says: "5,000"},
	{name: "bytes of a roster", past: "lesson homework --pdf out.pdf --roster big", file: repeated("Ada", "\n", 16*mebibyte, ""), says: "16 MiB"},
	{name: "Moodle's worksheet", past: "grade homework . --moodle big --csv out.csv", file: repeated("Grade,Maximum Grade", "\n", 64*mebibyte, ""), says: "64 MiB"},

	{name: "soups", past: "soups 1000001", says: "1 to 1000000"},
	{name: "side of a soup", setUp: "soups 1 --size 256 --density 1 --seed 1", past: "soups 1 --size 257", says: "1 to 256"},
	{name: "box of a search", past: "find still 101 100", says: "the limit is 10000"},
	{name: "box and period of a search", past: "find oscillator 5 50 41", says: "the limit is 10000"},
	{name: "letters to spell", setUp: "spell " + strings.Repeat("a", 1000), past: "spell " + strings.Repeat("a", 1001), says: "the limit is 1000"},
	{name: "phase", setUp: "place pulsar 0 0 --phase -2^62", past: "place pulsar 0 0 --phase 4611686018427387905", says: "2^62"},

	{name: "analyze", setUp: "analyze --limit 1e8", past: "analyze --limit 100000001", says: "100000001"},
	{name: "census", setUp: "load big; toggle -9 -9", past: "census", file: repeated("", "1000o$", 1000, "!"), says: "1000000"},
	{name: "film", setUp: "film 1000", past: "film 1001", says: "1001"},
	{name: "plot", past: "plot 100001 --every 1", says: "100000"},
	{name: "side of a picture", setUp: "set size 16385 5", past: "export out.png --cell 1", says: "16384"},
	{name: "area of a picture", setUp: "set size 8193 8192", past: "export out.png --cell 1", says: "pixels"},
	{name: "cell of a picture", setUp: "export fine.svg --cell 200", past: "export out.png --cell 201", says: "201"},
	{name: "frames", past: "export out.gif --frames 1001", says: "1001"},
	{name: "pixels of an animation", setUp: "set size 1024 1024", past: "export out.gif --cell 1 --frames 257", says: "pixels"},
	{name: "strip", past: "export out.png --film 101", says: "101"},
	{name: "worksheet", setUp: "toggle 90 90", past: "export out.svg --film 2 --blank", says: "mm"},
}

func scatteredCell(i int) string {
	dice := rand.New(rand.NewPCG(uint64(i), 1))
	return fmt.Sprintln(dice.Int64()-1<<62, dice.Int64()-1<<62)
}

// run gives the commands to life, with bounded memory and time.
func (l limit) run(t *testing.T, args ...string) (home, stdout, stderr string, status int) {
	t.Helper()
	home = t.TempDir()
	if l.file != nil {
		writeFile(t, home, "big", l.file())
	}
	var out, errs bytes.Buffer
	cmd := lifeAfter(t, fmt.Sprint("ulimit -v ", max(l.memory, usualMemory)<<10), home, args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	_ = cmd.Run() // the status says more
	state := cmd.ProcessState
	t.Logf("%.2f s of processor time: %.150s", (state.UserTime() + state.SystemTime()).Seconds(), &errs)
	return home, out.String(), errs.String(), state.ExitCode()
}

func TestPastALimitIsRefused(t *testing.T) {
	for _, l := range refusals {
		t.Run(l.name, func(t *testing.T) {
			const look = "echo ====; status --json; set; echo ===="
			home, stdout, stderr, status := l.run(t, "--keep-going", "-c", "load glider; "+l.setUp, "-c", look, "-c", l.past, "-c", look)
			if status != 2 || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, l.says) {
				t.Fatalf("exit status %d, want 2 and one line with %q:\n%.1000s", status, l.says, stderr)
			}
			if parts := strings.Split(stdout, "====\n"); len(parts) != 5 || parts[1] != parts[3] || parts[2] != "" {
				t.Errorf("the world has changed, or the command has printed:\n%.2000s", stdout)
			}
			if written, _ := filepath.Glob(filepath.Join(home, "out*")); written != nil {
				t.Errorf("it wrote %v", written)
			}
		})
	}
}

// softLimits are those past which a command does less, and says so.
var softLimits = []limit{
	{name: "show", setUp: "set size 200 200; toggle 2 2 197 197", past: "toggle -3 2; show", says: `\A!.*\n([-@]{100,105}\n)+\z`},
	{name: "newborn cells", flag: "--color=always", setUp: "load blinker; step 100000; show", past: "step 100001; echo last; show", says: `(?s)\(\+*\).*last\n[^(]*\z`},
	{name: "run", past: "run", says: `generation 100,.*\n([.O]+\n)+\z`},
	{name: "comments", past: "load big", file: repeated("", "!\n", 100_001, "O"), says: `only the first 100000 comment lines`},
	{name: "comment", past: "load big", file: repeated("!", "a", mebibyte+1, "\nO"), says: `only the first MiB`},
	{name: "plot", past: "plot 100001", says: `taking one generation in \d+`},
	{name: "picture", setUp: "set size 20000 20", past: "export out.svg; echo done", says: `done`},
	{name: "letters", past: "export out.png --title 生命", says: `has boxes`},
	{name: "apgcode", setUp: "load big", past: "analyze --json", file: repeated("x = 0, y = 0\n", strings.Repeat("2o2b", 65)+"$", 2, "!"), says: `"still-life".*"apgcode":"","name"`},
	{name: "misses", setUp: "set size 60 60; random 50 --seed 1; predict", past: "reveal", says: `(\d+,\d+ .*\n){1000}The other misses`},
	{name: "extent of a proof", setUp: "load block; place glider 1099511627000 20; analyze --json", past: "place glider 2^40 20; place block -9 0; analyze --json", says: `"settles".*\n.*"unknown"`},
	{name: "cells in a proof", setUp: "load big; place glider 3000 3000", past: "analyze --json", says: `"unknown"`,
		file: repeated("x = 0, y = 0\n", strings.Repeat("2o2b", 500)+"$"+strings.Repeat("2o2b", 500)+"3$", 500, "!")},
	// Under the rule 2x2, two full rows of 36, 48 and 56 cells have periods 1,022, 2,046 and 32,766.
	{name: "period in a census", setUp: "set rule 2x2; load 36o$36o!; census --json", past: "load 48o$48o!; census --json", says: `"period":1022.*\n.*"unsettled"`},
	{name: "period in a proof", setUp: "set rule 2x2; load 48o$48o!; place 2x2-glider 500 900; analyze --json",
		past: "load 56o$56o!; place 2x2-glider 500 900; analyze --json --limit 200000", says: `"settles","period":2046.*\n.*"unknown"`},
	{name: "cells of an apgcode", setUp: "set rule 2x2; load 56o$56o!", past: "analyze --json", says: `"oscillator","period":32766.*"apgcode":"","name"`},
}

func TestPastASoftLimitDoesLess(t *testing.T) {
	for _, l := range softLimits {
		t.Run(l.name, func(t *testing.T) {
			args := append(strings.Fields(l.flag), "-c", "load glider; "+l.setUp, "-c", l.past)
			if _, stdout, stderr, status := l.run(t, args...); status != 0 || !regexp.MustCompile(l.says).MatchString(stdout+stderr) {
				t.Errorf("exit status %d, want 0 and %s in:\n%.2000s%s", status, l.says, stdout, stderr)
			}
		})
	}
}

func TestLimitsOutsideTheWorld(t *testing.T) {
	home := classroom(t)
	life := func(args ...string) *exec.Cmd {
		return lifeAfter(t, fmt.Sprint("ulimit -v ", usualMemory<<10), home, args...)
	}

	writeFile(t, home, "wrong.life", strings.Repeat("stpe\n", 1000))
	if printed, _ := life("--check", "wrong.life").CombinedOutput(); bytes.Count(printed, []byte("\n"))/10 != 5 {
		t.Errorf("about 50 mistakes should be listed:\n%.2000s", printed)
	}

	writeFile(t, home, "class/ben/one.life", "repeat 2^62; step; end\n")
	writeFile(t, home, "class/cy/one.life", "set memory 513MB\n")
	wantRun(t, life("grade", "quiz.life", "class", "--json", "--timeout", "3s"), 0,
		`"anna","task":"one","verdict":"pass"`, `"ben","task":"one","verdict":"timeout"`, `"cy","task":"one","verdict":"unreadable"`)

	const handIn = "life hand-in 1\nStudent: Ada\n"
	for says, content := range map[string]string{
		"16 MiB":        handIn + strings.Repeat("\n", 16*mebibyte),
		"1,000 answers": handIn + listed(1001, func(i int) string { return fmt.Sprintf("Task t%d: open\n", i) })() + "End of hand-in\n",
	} {
		writeFile(t, home, "large/ada/quiz.txt", content)
		if printed, _ := life("grade", "quiz.life", "large").CombinedOutput(); !bytes.Contains(printed, []byte(says)) {
			t.Errorf("a hand-in past %s gives:\n%.2000s", says, printed)
		}
	}

	writeFile(t, home, "long.py", "def step(grid, new_grid): pass\n"+strings.Repeat("#", mebibyte))
	wantRun(t, life("judge", "long.py"), 2, "1 MB")

	wantRun(t, life("--coords", "1,0", "2,1", "0,2", "1,2", "2,2", "--rounds", "4611686018427387905"), 2, "out of range")
	spacefiller := strings.Fields(output(t, "-c", "load lib:max; cells")) // a quarter of the square of its age
	wantRun(t, life(append([]string{"--rounds", "14200", "--coords"}, spacefiller...)...), 2, "too many to list")
}

func TestHistoryRecallsItsLastLines(t *testing.T) {
	home := t.TempDir()
	writeFile(t, home, ".state/life/history", "echo forgotten\necho oldest\n"+listed(998, func(i int) string { return fmt.Sprintln("step", i) })())
	s := startScreen(t, home, nil, binary)
	s.see(atPrompt)
	s.do(strings.Repeat(up, 1000)+"!\r", `^oldest!$`)
}

func TestHistoryLeavesOutLongLines(t *testing.T) {
	home := t.TempDir()
	s := startScreen(t, home, nil, binary)
	s.see(atPrompt)
	kept, dropped := "# "+strings.Repeat("k", 1998), "# "+strings.Repeat("d", 1999)
	s.do("\x1b[200~"+kept+"\n"+dropped+"\necho done\n\x1b[201~", `^done$`)
	if got := contents(t, home)[".state/life/history"]; got != kept+"\necho done\n" {
		t.Errorf("the history has %d bytes: %.20q", len(got), got)
	}
}
