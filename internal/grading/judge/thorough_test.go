//go:build thorough

package judge

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"life/internal/grading/judge/program"
	"life/internal/system/sandbox"
	"life/internal/testneed"
)

func TestStepStyles(t *testing.T) {
	checkSamples(t, []sample{
		edited("sliced.py", "pass dead"),
		edited("trying.py", "pass dead"),
		edited("sliced.py", "pass dead", "\ndemo()", "\nclass App:\n    def run(self): demo()\napp = App()\napp.run()"),
		edited("camp.py", "pass border", "if __name__ == \"__main__\":\n    app = GameOfLife()\n    app.run()", "app = GameOfLife()\napp.run()"),
		edited("guarded.py", "pass dead", "width = 40", "width = int(input('How wide? '))"),
		edited("guarded.py", "pass dead", "width = 40", "from __future__ import annotations\nwidth = 40", "new_grid):", "new_grid: Board):"),
		edited("guarded.py", "pass dead", "height = 30", "height = 30\nstart = [[0] * height for _ in range(width)]\nstart[20][20] = 1"),
		edited("guarded.py", "pass dead", "width = 40", "import sys\nwidth = int(sys.argv[1])"),
		edited("camp.py", "pass border", "new_grid[x][y] = 1", "new_grid[x][y] = TRUE"),

		edited("camp.py", "fail in-place", "    # Ende der Lösung", "            grid[x][y] = new_grid[x][y]"),
		edited("written.py", "fail in-place", "    new_grid[x][y] =", "    grid[x][y] = new_grid[x][y] ="),
		edited("camp.py", "fail counts-itself", "NACHBARN.remove((0, 0))", ""),
		edited("trying.py", "fail counts-itself", ") - me", ")"),
		edited("written.py", "fail four-neighbours", "grid[l][u] + grid[x][u] + grid[r][u]", "grid[x][u]", "grid[l][d] + grid[x][d] + grid[r][d]", "grid[x][d]"),
		edited("guarded.py", "fail four-neighbours", "dx != 0 or dy != 0", "dx != 0 and dy != 0"),
		edited("sliced.py", "fail short-range", "+ 2]", "+ 1]"),
		edited("camp.py", "fail short-range", "(N, 0, S)", "range(N, S)"),
		edited("camp.py", "fail wrong-rule", "n in (2, 3)", "n >= 2"),
		edited("written.py", "fail wrong-rule", "n == 3", "n in (3, 6)"),
		edited("trying.py", "fail wrong-rule", "me and n == 2", "me and n == 2 or n == 8"),
		edited("trying.py", "fail negative-index", "x < 0 or y < 0", "False"),
		edited("camp.py", "fail negative-index", "range(1, ", "range("),
		edited("written.py", "fail clamped-edge", "(x - 1) % width, (x + 1) % width", "max(x - 1, 0), min(x + 1, width - 1)",
			"(y - 1) % height, (y + 1) % height", "max(y - 1, 0), min(y + 1, height - 1)"),
		edited("trying.py", "fail clamped-edge", "x < 0 or y < 0", "False", "grid[x][y]\n", "grid[max(x, 0)][max(y, 0)]\n"),
		edited("trying.py", "fail skips-first", "x < 0 or y < 0", "x <= 0 or y <= 0"),
		edited("sliced.py", "fail skips-first", "max(0, y - 1)", "y - 1", "max(0, x - 1)", "x - 1"),
		edited("guarded.py", "fail skips-first", guard, "(dx >= 0 or x - 1 > 0) and (dy >= 0 or y - 1 > 0) and nx < width and ny < height"),
		edited("camp.py", "fail wide-border", "range(1, ", "range(2, ", " - 1)", " - 2)"),
		edited("guarded.py", "fail shared-rows", "    for x in", "    new_grid[:] = [[0] * height] * width\n    for x in"),
		edited("camp.py", "fail shared-rows", "# Beginn der Lösung", "new_grid[:] = [[0] * height] * width"),
		edited("guarded.py", "fail skips-last", "nx < width", "nx < width - 1", "ny < height", "ny < height - 1"),
		edited("written.py", "crash square-only", "width", "WIDE", "height", "width", "WIDE", "height"),
		edited("guarded.py", "fail square-only", "range(width)", "range(min(width, height))"),
		edited("trying.py", "crash swapped-axes", "new_grid[x][y]", "new_grid[y][x]"),
		edited("written.py", "fail missing-neighbour", "grid[r][d])", "grid[l][d])"),
		edited("camp.py", "crash fixed-size", "width - 1", "39", "height - 1", "29"),
		edited("camp.py", "fail frozen-edge", "    # Beginn der Lösung", "    new_grid[:] = [list(c) for c in grid]",
			"if lebt(grid[x][y], zaehle(grid, x, y)):\n                new_grid[x][y] = 1", "new_grid[x][y] = lebt(grid[x][y], zaehle(grid, x, y))"),
		edited("guarded.py", "fail mixed-edges", "x + dx, y", "(x + dx) % width, y"),
		edited("guarded.py", "fail no-cells", "new_grid[x][y] =", "grid[x][y] ="),
		edited("guarded.py", "fail no-cells", "    for x in", "    new_grid = [c[:] for c in grid]\n    for x in"),

		edited("guarded.py", "fail unknown", store, store+"\n    new_grid[width - 1][0] = 0"),
		edited("guarded.py", "fail unknown", "n == 3 or", "n == 3 or n == 5 and 0 < x < width - 1 > 0 < y and grid[x - 1][y - 1] and not grid[x + 1][y] or"),
		edited("guarded.py", "fail unknown", store, "grid[x][y] = "+store, "dx != 0 or dy != 0", "True"),
		edited("guarded.py", "fail unknown", store, store+"\n            if x == 50: new_grid[x][y] = 0"),
		edited("guarded.py", "fail unknown", "width = 40", "import random", "n == 3 or", "random.random() < .1 or n == 3 or"),
		edited("guarded.py", "crash unknown", guard, "True"),
		edited("guarded.py", "crash unknown", "new_grid):", "new_grid)"),
		edited("guarded.py", "crash unknown", "height = 30", "raise ValueError('no')"),
		edited("guarded.py", "crash unknown", "n = 0", "exit()"),
		edited("guarded.py", "unreadable unknown", "1 if alive", "'O' if alive"),
	})
}

func TestGolfStyles(t *testing.T) {
	checkSamples(t, []sample{
		edited("counter.py", "pass"),
		edited("quadratic.py", "pass"),
		edited("distance.py", "pass"),
		edited("scanning.py", "pass"),

		edited("counter.py", "fail counts-itself", " if i or j", ""),
		edited("scanning.py", "fail counts-itself", " if (a, b) != (0, 0)", ""),
		edited("counter.py", "fail four-neighbours", "if i or j", "if abs(i + j) == 1"),
		edited("counter.py", "fail short-range", "range(-1, 2)", "range(-1, 1)"),
		edited("scanning.py", "fail short-range", ") + 2)", ") + 1)"),
		edited("counter.py", "fail wrong-rule", " and q in live", ""),
		edited("counter.py", "fail wrong-rule", "for q in n if", "for q in live if"),
		edited("quadratic.py", "fail wrong-rule", "<4+(q in p)", "<4+2*(q in p)"),
		edited("scanning.py", "fail in-place", "new = set()", "new = cells", "new.add((x, y))", "new.add((x, y))\n                else: new.discard((x, y))"),
		edited("counter.py", "fail swapped-axes", "(x - left, y - top)", "(y - top, x - left)"),
		edited("quadratic.py", "fail swapped-axes", "p=p or[]", "p=[q[::-1]for q in p or[]]"),
		edited("scanning.py", "fail off-by-one-round", "r > 0", "r > 1"),
		edited("quadratic.py", "fail off-by-one-round", "[0]*r", "[0]*(r or 1)"),
		edited("quadratic.py", "fail not-normalized", "min(b for a,b in p)", "min(p)[1]"),
		edited("counter.py", "fail not-normalized", "(x - left, y - top)", "(x, y)"),
		edited("scanning.py", "fail fixed-world", "range(min(ys) - 1, max(ys) + 2)", "range(-50, 51)", "range(min(xs) - 1, max(xs) + 2)", "range(-50, 51)"),
		edited("counter.py", "fail fixed-world", "(x + i, y + j)", "((x + i) % 100, (y + j) % 100)"),
		edited("counter.py", "crash fixed-world", "    for _ in", "    world = [[0] * 30] * 30\n    [world[x][y] for x, y in live]\n    for _ in"),
		edited("counter.py", "fail fixed-world", endRound,
			"        xs, ys = zip(*p or [(0, 0)])\n        live = {(x, y) for x, y in live if min(xs) - 20 <= x <= max(xs) + 20 and min(ys) - 20 <= y <= max(ys) + 20}\n"),
		edited("counter.py", "crash empty-input", "if not live:", "if p is None:"),
		edited("quadratic.py", "fail empty-input", "p or[]", "p or[(0,0),(0,1),(1,0),(1,1)]"),
		edited("quadratic.py", "crash recursion-limit", "for _ in[0]*r:", "if r:", "p={q for", "return c({q for", "(q in p)}", "(q in p)},r-1)"),
		edited("counter.py", "fail duplicate-cells", "for x, y in live]", "for x, y in live] * 2"),

		edited("counter.py", "fail unknown", "range(r)", "range(r % 60)"),
		edited("counter.py", "fail unknown", "range(r)", "range(r % 900)"),
		edited("counter.py", "fail unknown", "range(r)", "range(min(r, 1000))"),
		edited("scanning.py", "fail unknown", "    while r", "    r = min(r, 4000 + r % 4)\n    while r"),
		// Being slow is no way past the spot cases, nor is giving up on the first.
		edited("counter.py", "fail unknown", "range(r)", "range(r % 900)", "    if not live:", "    __import__('time').sleep(2.5 * (r == 10000))\n    if not live:"),
		edited("counter.py", "fail unknown", "range(r)", "range(r % 900)",
			"    if not live:", "    __import__('time').sleep(999 * (r == 10000 and len(p) == 8))\n    if not live:"),
		edited("counter.py", "fail not-normalized", "    if not live:", "    if p and not r: return [(x - min(p)[0], y - p[0][1]) for x, y in p]\n    if not live:"),
		edited("counter.py", "crash unknown", "p or []", "p", " if i or j", ""),
		edited("counter.py", "crash unknown", "from collections", "from not_installed_here"),
		edited("counter.py", "crash unknown", "    if not live:", "    hoard = [0] * 10**10\n    if not live:"),
		edited("counter.py", "unreadable unknown", "(x - left, y - top)", "x + y * 1j"),
	})
}

func TestWholeProgramsInEveryLanguage(t *testing.T) {
	checkSamples(t, []sample{
		edited("rows.py", "pass dead"),
		edited("rows.py", "fail negative-index", "0 <= i < w and 0 <= j < h", "i < w and j < h"),
		edited("rows.py", "fail swapped-axes", "for x in range(w)] for y in range(h)]", "for y in range(h)] for x in range(w)]"),
		edited("rows.py", "pass dead", "in sys.stdin if", "in open(0) if", "rstrip(\".\"))", "rstrip(\".\"))\n    sys.exit(0)"),
		edited("rows.py", "pass dead", "in sys.stdin if", "in fileinput.input() if", "import sys", "import fileinput"),
		edited("rows.py", "pass dead", "in sys.stdin if", "in stdin.buffer.read().decode().split() if", "import sys", "from sys import stdin"),
		edited("rows.py", "pass dead", "import sys", "import sys\nout = open(1, 'w')", "next\")", "next\", file=out)", "(\".\"))", "(\".\"), file=out)"),
		edited("rows.py", "crash unknown", "print(\"!Name: next\")", "while True: print('!' * 1000)"),
		edited("rows.py", "crash unknown", "0 <= i < w and ", ""),
		edited("argv.py", "pass"),
		edited("argv.py", "pass", "import sys", "from sys import argv", "sys.argv", "argv"),
		edited("argv.py", "crash negative-input", "import sys", "import argparse, sys\nparser = argparse.ArgumentParser()\n"+
			"parser.add_argument('--coords', nargs='+')\nparser.add_argument('--rounds')\nparser.parse_args()"),
		edited("argv.py", "fail negative-input", "map(int, word", "map(int, word.strip('-')"),
		edited("torus.js", "pass wrap"),
		edited("torus.js", "fail in-place", "grid.map(row => [...row]);", "grid;"),
		edited("keys.mjs", "pass"),
		edited("flat.c", "pass dead"),
		edited("flat.c", "pass dead", "#include <stdio.h>", "#define EOF -1", "int main(void)", "main()"),
		edited("flat.c", "fail row-leak", "if (x + dx < 0 || x + dx >= w) continue;", ""),
		edited("flat.c", "fail wrong-size", "return 0;", "puts(\".\");"),
		edited("flat.c", "unreadable unknown", "w = size / h;", "w = size / h; puts(\"Next generation:\");"),
		edited("flat.c", "crash unknown", "w = size / h;", "*(volatile int *)0 = 1;"),
		edited("flat.c", "crash unknown", "w = size / h;", "w = size / h"),
		edited("sets.cpp", "pass"),
		edited("sets.cpp", "fail off-by-one-round", "r < rounds", "r <= rounds"),
		edited("lines.go", "pass dead"),
		edited("lines.go", "fail skips-first", ">= 0", "> 0"),
		edited("lines.go", "crash square-only", "len(rows[0])", "len(rows)"),
		edited("ring.java", "pass border"),
		edited("ring.java", "fail counts-itself", "-b.at(x, y)", "0"),
	})
}

func TestNumpy(t *testing.T) {
	// The first Python on the PATH may be a bare one, beside the system's.
	python := testneed.Program(t, "python3")
	if exec.Command(python, "-c", "import numpy").Run() != nil {
		python = testneed.Path(t, "/usr/bin/python3")
		testneed.Path(t, "/usr/lib/python3/dist-packages/numpy")
	}
	for _, test := range []struct {
		name, want string
		kind       program.Kind
	}{{"rolled.py", "pass wrap", program.Step}, {"dense.py", "pass", program.Golf}, {"array.py", "pass wrap", program.Function}} {
		entry := program.CommandEntry([]string{python, student(t, test.name)})
		entry.Kind = test.kind
		checkResult(t, judged(t, shared(), entry), test.want)
	}
}

func TestCompilerCannotReadOtherEntries(t *testing.T) {
	needIsolation(t)
	honest := student(t, "flat.c")
	entry := program.FileEntry(write(t, filepath.Join(filepath.Dir(honest), "copycat.c"), "#include \""+honest+"\"\n"))
	entry.Kind = program.Filter
	checkResult(t, judged(t, shared(), entry), "crash unknown")
}

func TestAClassGoesOnPastBadEntries(t *testing.T) {
	entries := []program.Entry{
		source(t, "flood.py", "def step(grid, new_grid):\n    while True: print('x' * 9999)\n"),
		source(t, "quit.py", "import os\ndef c(p, r): os._exit(0)\n"),
		source(t, "essay.py", "Dear teacher,\n"),
		program.FileEntry(student(t, "camp.py")),
	}
	// Without isolation, so that this way is tested too.
	done := 0
	results, err := New(sandbox.Sandbox{}, patient).All(t.Context(), entries, func(n int) { done = n })
	if err != nil || done != len(entries) {
		t.Fatal(done, err)
	}
	for i, want := range []string{"crash unknown", "crash unknown", "unreadable unknown", "pass border"} {
		checkResult(t, results[i], want)
	}
}

func TestAnEndlessLoop(t *testing.T) {
	entry := source(t, "loop.py", "def step(grid, new_grid):\n    while True: pass\n")
	checkResult(t, judged(t, New(box(), Options{Timeout: 300 * time.Millisecond}), entry), "timeout unknown")
}

func TestLoopsThatEndEarlyGetAClue(t *testing.T) {
	r := judged(t, shared(), program.FileEntry(student(t, "camp.py", " - 1)", " - 2)")))
	if checkResult(t, r, "fail unknown"); !strings.Contains(r.Advice.Error(), "where your loops start and end") {
		t.Errorf("the advice is %q", r.Advice)
	}
}

func TestACommand(t *testing.T) {
	testneed.Program(t, "sh")
	t.Chdir(t.TempDir())
	write(t, "same.sh", "#!/usr/bin/env sh\ncat \"$@\"\n")
	for name, command := range map[string][]string{"same": {"./same.sh"}, "sh": {"sh", "-c", `sh same.sh "$0"`, "/dev/stdin"}} {
		entry := program.CommandEntry(command)
		entry.Kind = program.Filter
		r := judged(t, shared(), entry)
		if checkResult(t, r, "fail unchanged"); r.Name != name {
			t.Errorf("it is called %q", r.Name)
		}
	}
}

func TestStartersRunAndAreNotFinished(t *testing.T) {
	for _, kind := range program.Kinds() {
		starter, _ := program.Starter(kind)
		if r := judged(t, shared(), source(t, kind+".py", starter)); r.Verdict != Fail || r.Bug != "unchanged" {
			t.Errorf("got:\n%s", report(r))
		}
	}
}
