//go:build thorough

package judge

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
)

func size(width, height int64) cases.Limits {
	return cases.Limits{Size: engine.Point{X: width, Y: height}}
}

func TestPythonFunctions(t *testing.T) {
	const second = "def zweiter(brett):\n    return [[int(lebende(brett, y, x) == 3) for x in range(len(brett[0]))] for y in range(len(brett))]\ndef zeigen"
	checkFinds(t, []found{
		finds("boards.py", "pass dead 10 weiter"),
		finds("boards.py", "pass dead 10 step", "weiter", "step", "import time", "%matplotlib inline\nimport time"),
		finds("boards.py", "fail in-place 0 weiter", "neu = kopie(brett)", "neu = brett[:]"),
		finds("boards.py", "fail counts-itself 0 weiter", " - brett[zeile][spalte]", ""),
		finds("boards.py", "fail unchanged 0 weiter", "return neu", "return brett"),
		finds("boards.py", "crash unknown 0 weiter", "0 <= i < len(brett) and ", ""),
		finds("boards.py", "crash square-only 8 weiter", "len(brett[0])", "len(brett)"),
		finds("boards.py", "pass dead 10 weiter", "len(brett[0])", "len(brett)").within(cases.Limits{Square: true}),
		finds("boards.py", "fail fixed-size 8 weiter", "len(brett[0])", "5", "len(brett)", "5"),
		finds("boards.py", "fail fixed-size 8 weiter", "len(brett[0])", "31", "len(brett)", "17"),
		finds("boards.py", "pass dead 10 weiter", "len(brett[0])", "31", "len(brett)", "17").within(size(17, 31)),
		finds("boards.py", "fail counts-itself 0 weiter", "len(brett[0])", "30", "len(brett)", "30", " - brett[zeile][spalte]", ""),
		finds("boards.py", "pass dead 10 weiter", "len(brett[0])", "columns", "len(brett)", "rows", "name =", "rows, columns ="),
		finds("boards.py", "unreadable unknown 0", "def zeigen", second),
		finds("boards.py", "fail wrong-rule 0 zweiter", "def zeigen", second).calling("zweiter"),
		finds("boards.py", "pass dead 10 weiter", "def zeigen", "def next_as_text(brett):\n    return [str(zeile) for zeile in weiter(brett)]\ndef zeigen"),
		finds("boards.py", "fail fixed-size 8 weiter", "neu = kopie(brett)", "neu = ["+strings.Repeat("[0, 0, 0, 0, 0, 0], ", 4)+"]"),
		finds("boards.py", "unreadable unknown 0 weiter", "return neu", "return [zeile + [0] for zeile in neu + neu[:1]]"),
		finds("sized.py", "pass wrap 10 Colony.grow", "columns, rows):", "size):\n        columns, rows = size"),
		finds("wars.py", "crash unknown 0 get_generation", "    if not live:", "    a, b = cells\n    if not live:"),
		finds("boards.py", "fail unchanged 0 weiter", "neu = kopie(brett)", "return [[c if c != 3 else 0 for c in zeile] for zeile in brett]"),
		finds("leet.py", "pass dead 10 Solution.gameOfLife"),
		finds("leet.py", "fail unchanged 0 Solution.gameOfLife", "board[:] =", "return"),
		finds("wars.py", "pass  10 get_generation"),
		finds("wars.py", "fail off-by-one-round 0 get_generation", "range(generations)", "range(1, generations)"),
		finds("wars.py", "fail wrong-size 6 get_generation", "max(xs) + 1", "max(xs) + 2"),
		finds("wars.py", "crash empty-input 8 get_generation", "if not live:", "if False:"),
		finds("wars.py", "pass  10 get_generation", "range(generations)", "range(min(generations, 20))").within(cases.Limits{MaxRounds: 20}),
		finds("sets.ipynb", "pass  10 successor"),
		finds("sets.ipynb", "fail not-normalized 7 successor", "return {q for", "return {(q[0] + 1, q[1]) for"),
		finds("marks.py", "pass wrap 10 advance"),
		finds("marks.py", "fail four-neighbours 0 advance", "if i or j", "if abs(i + j) == 1"),
		finds("world.py", "fail unknown 6 World.age", "self.cells, self.spare = self.spare, self.cells", "self.cells = self.spare"),
		finds("world.py", "fail unchanged 0 World.age", "self.cells, self.spare = self.spare, self.cells", "pass"),
		finds("world.py", "fail ignores-rounds 6 World.age", "self.cells, self.spare = self.spare, self.cells", "pass\n    def get_board(self): return self.spare"),
		finds("boards.py", "fail fixed-size 8 run_once", "weiter", "run_once", "len(brett[0])", "5", "len(brett)", "5"),
		finds("sized.py", "pass wrap 10 Colony.grow"),
		finds("fixed.py", "fail fixed-size 8 tick"),
		finds("fixed.py", "pass wrap 10 tick").within(size(23, 9)),
		finds("guarded.py", "fail fixed-size 8 step", "range(width)", "range(25)", "range(height)", "range(25)", "< width", "< 25", "< height", "< 25"),
		finds("guarded.py", "pass dead 10 step", "width = 40", "import tkinter as tk", "new_grid):", "new_grid, canvas: tk.Canvas = None):"),
		finds("guarded.py", "pass dead 10 step", "width = 40", "import tkinter as tk\nclass App(tk.Frame):\n    @staticmethod\n    def three(): return 3",
			"n == 3", "n == App.three()"),
	})
}

func TestFunctionsInOtherLanguages(t *testing.T) {
	checkFinds(t, []found{
		finds("exercise.js", "pass dead 10 GameOfLife.tick"),
		finds("exercise.js", "fail counts-itself 0 GameOfLife.tick", "n = -alive", "n = 0"),
		finds("page.js", "pass dead 10 later"),
		finds("exercise.go", "fail skips-first 8 Tick", "-1, 0)", "-1, min(1, x*y))", "min(1, x*y)); j", "min(1, y)); j", "min(1, x*y))", "min(1, x))"),
		finds("pond.go", "pass wrap 10 pond.age"),
		finds("GameOfLife.java", "fail in-place 0 GameOfLife.tick", "new int[matrix.length][matrix[0].length]", "matrix"),
		finds("Pond.java", "pass wrap 10 Pond.age"),
	})
}

func TestBoardsThatAreNoPlainArgument(t *testing.T) {
	checkFinds(t, []found{
		finds("tiles.py", "pass dead 10 Hall.advance"),
		finds("tiles.py", "fail in-place 0 Hall.advance", "tile.soon = n", "tile.lit = tile.soon = n"),
		finds("keyed.py", "pass dead 10 later"),
		finds("keyed.py", "fail counts-itself 0 later", " if i or j", ""),
		finds("asked.py", "pass wrap 10 update"),
		finds("asked.py", "pass wrap 10 update", "width", "grid_width", "height", "grid_height"),
		finds("asked.py", "fail unknown 6 update", "next_grid, grid\n", "next_grid, next_grid\n"),
		finds("fenced.py", "pass dead 10 Garden.grow"),
		finds("fenced.py", "fail in-place 0 Garden.grow", "[row[:] for row in self.__beds]", "self.__beds"),
		finds("ruled.py", "pass wrap 10 Automaton.evolve"),
		finds("seeded.py", "pass wrap 10 Pond.turn"),
		finds("sized.py", "crash unknown 0 Colony.grow", " % self.rows", ""),
		finds("seeded.py", "crash unknown 0 Pond.turn", "(y + j) % self.size", "y + j", "size):\n        self.size = size", "n):\n        self.size, self.cells = n, [[0] * n for _ in range(n)]"),
		finds("marks.py", "pass wrap 10 advance", "w, h, field):", "field):\n    h, w = field_size", "ALIVE, DEAD =", "field_size = eval(input())\nALIVE, DEAD ="),
		finds("boards.py", "crash unknown 0 weiter", "neu = kopie(brett)", "neu = time.copy(brett)"),
		finds("boards.py", "fail fixed-size 8 weiter", "neu = kopie(brett)", "neu = [[0] * 20 for _ in range(20)]"),
		finds("fixed.py", "fail fixed-size 8 tick", "tick():\n    global board", "tick(board):", "board = new", "return new", "PIXELS // 10, 9", "10, 10"),
		finds("wars.py", "pass  10 later", "get_generation", "later"),
		finds("shown.py", "pass dead 10 show_next"),
		finds("shown.py", "fail wrong-rule 0 show_next", "n == 4", "n == 5"),
		finds("canvas.js", "pass wrap 10 update"),
		finds("canvas.js", "fail counts-itself 0 update", "n === 4", "n === 2"),
		finds("loaded.js", "fail fixed-size 8 Dish.step"),
		finds("keys.js", "pass  10 tick"),
		finds("keys.js", "fail wrong-rule 1 tick", "n === 2", "n === 4"),
		finds("window.go", "pass  10 game.advance"),
		finds("window.go", "fail counts-itself 0 game.advance", "n == 4", "n == 2"),
		finds("Window.java", "pass wrap 10 Window.update"),
		finds("Window.java", "fail counts-itself 0 Window.update", "n == 4", "n == 2"),
		finds("Tiles.java", "pass wrap 10 Tiles.advance"),
	})
}

func TestBoardsThatTheProgramMakes(t *testing.T) {
	const swap = "now, soon = soon, now"
	checkFinds(t, []found{
		finds("shared.py", "fail fixed-size 8 evolve"),
		finds("shared.py", "pass wrap 10 evolve").within(size(12, 9)),
		finds("shared.py", "fail counts-itself 0 evolve", " if i or j", ""),
		finds("relay.py", "pass dead 10 advance"),
		finds("relay.py", "fail counts-itself 0 advance", " - alive", ""),
		finds("relay.py", "fail wrong-rule 0 advance", "now = copy.deepcopy(soon)", swap),
		finds("relay.py", "pass dead 10 advance", "now = copy.deepcopy(soon)", swap, "n != 2", "True", "n == 3", "n in (3, 3 - alive)"),
		finds("relay.py", "unreadable unknown 0", "now = copy.deepcopy(soon)", "now = soon", "n != 2", "True", "n == 3", "n in (3, 3 - alive)"),
		finds("halves.py", "pass dead 10 Meadow.decide"),
		finds("halves.py", "fail unknown 6 Meadow.decide", "spot.alive = spot.fate", "spot.alive |= spot.fate"),
		finds("halves.py", "fail counts-itself 0 Meadow.decide", "n == 4", "n == 2"),
		finds("boxed.py", "fail wrong-rule 0 successor", "n == 3", "n == 4"),
		finds("boxed.py", "pass wrap 10 successor"),
		finds("boxed.py", "fail in-place 0 successor", "Box(box.width, box.height)", "box"),
		finds("inner.py", "pass wrap 10 tick"),
		finds("inner.py", "fail counts-itself 0 tick", "3 + old", "3 - old"),
		finds("inner.py", "fail fixed-size 8 tick", `int(input("How large? "))`, "14"),
		finds("halves.py", "pass dead 10 meadow.decide", "Meadow", "meadow", "def main():", "if __name__ == '__main__':"),
		finds("pixels.py", "pass wrap 10 Game.simulate", "update(self):", "simulate(self, pause):\n        if pause: return"),
		finds("pixels.py", "pass wrap 10 Game.update", "width, height):", "options):\n        width, height = options.get('size', (80, 80))",
			"        self.cells = [int", "        self.cells[:] = [int", "import pygame", "import pygame\noptions = {}"),
		finds("keyed.py", "pass  10 later", "def later(world):", "from collections import namedtuple\nSpot = namedtuple('Spot', 'x y')\ndef later(world):",
			"world.get((x + i, y + j), 0)", "Spot(x + i, y + j) in world",
			"{(x, y): int(near(x, y) == 3 or near(x, y) == 2 and alive) for (x, y), alive in world.items()}",
			"{q for p in world for k in range(9) for q in [Spot(p.x + k % 3 - 1, p.y + k // 3 - 1)] if near(*q) in (3, 3 - (q in world))}"),
		finds("Farm.java", "pass wrap 10 Farm.nextYear", "public class Farm", "class Field {}\npublic class Farm"),
		finds("pixels.py", "pass wrap 10 Game.update"),
		finds("pixels.py", "fail counts-itself 0 Game.update", "3 + at", "3 - at"),
		finds("turns.js", "pass wrap 10 update"),
		finds("turns.js", "fail counts-itself 0 update", "n === 4", "n === 2"),
		finds("turns.js", "unreadable unknown 0", "  shown = 1 - shown;", ""),
		finds("twins.py", "pass wrap 10 Colony.grow"),
		finds("twins.py", "fail in-place 0 Colony.grow", "[row[:] for row in self.dish]", "self.dish"),
		finds("twins.py", "pass wrap 10 Colony.grow", "rows, columns):", "rows, columns, width, height):"),
		finds("ringed.py", "pass dead 10 advance", "board", "frame"),
		finds("window.go", "pass  10 game.advance", "live   map[spot]struct{}", "live map[string]bool", `"log"`, `"fmt"; "log"`,
			"map[spot]struct{}{}", "map[string]bool{}", "for p := range g.live {", `for key := range g.live { var p spot; fmt.Sscanf(key, "%d,%d", &p.x, &p.y)`,
			"g.live[p]", `g.live[fmt.Sprint(p.x, ",", p.y)]`, "next[p] = struct{}{}", `next[fmt.Sprint(p.x, ",", p.y)] = true`),
		finds("ringed.py", "pass dead 10 advance"),
		finds("ringed.py", "fail counts-itself 0 advance", "n == 4", "n == 2"),
		finds("wrapped.js", "pass dead 10 evolve"),
		finds("wrapped.js", "fail counts-itself 0 evolve", "3 : 4", "3 : 2"),
		finds("strip.js", "pass wrap 10 Strip.step"),
		finds("strip.js", "fail in-place 0 Strip.step", ".slice()", ""),
		finds("sketch.js", "fail fixed-size 8 generate"),
		finds("sketch.js", "fail counts-itself 0 generate", "n === 4", "n === 2"),
		finds("Farm.java", "pass wrap 10 Farm.nextYear"),
		finds("Farm.java", "fail in-place 0 Farm.nextYear", "next = makeField(rows, cols)", "next = field"),
		finds("Swarm.java", "pass  10 Swarm.tick"),
		finds("Swarm.java", "fail counts-itself 0 Swarm.tick", "== 4", "== 2"),
		finds("tiles.go", "pass wrap 10 step"),
		finds("tiles.go", "fail counts-itself 0 step", "n == 4", "n == 2"),
	})
}

func TestAWrongGuessIsNotBlamedOnTheStudent(t *testing.T) {
	checkFinds(t, []found{
		finds("ruled.py", "unreadable unknown 0", `life = Automaton([3], [2, 3], "Life")`, ""),
		finds("ruled.py", "unreadable unknown 0", `life = Automaton([3], [2, 3], "Life")`, "", "born, stays, title)", "notify)", "= born, stays,", "= [3], [2, 3],",
			"        self.cells = [[0]", "        self.notify, self.plot = notify, None\n        self.cells = [[0]",
			"        near =", "        any(map(any, self.cells)) and self.plot.show()\n        near ="),
		finds("sized.py", "pass wrap 10 Colony.grow", "import random", "import random\ndef update(data):\n    colony.grow()"),
		finds("Window.java", "unreadable unknown 0", "n == 3 ||", "n == born ||", "private int rows", "private int born = 1 + 2, rows", "/ 3", "/ born", "% 3", "% born"),
	})
}

func TestATinyDemonstrationIsNotTakenForTheBoard(t *testing.T) {
	r := judged(t, shared(), program.FileEntry(student(t, "boards.py", "n == 3", "n == 4")))
	if got := report(r); outline(r) != "fail wrong-rule 0 weiter" || !strings.Contains(got, "B4/S24") {
		t.Errorf("got:\n%s", got)
	}
}

func TestAModuleThatTheConstructorLacksIsNamed(t *testing.T) {
	r := judged(t, shared(), program.FileEntry(student(t, "sized.py", "import random", "import not_here as random")))
	if r.MissingModule() != "not_here" {
		t.Errorf("got:\n%s", report(r))
	}
	const window = "import not_here\nclass Plot:\n    def __init__(self): not_here.open()\n    def clear(self): pass\n"
	if r := judged(t, shared(), source(t, "plot.py", window)); !errors.Is(r.Obstacle, program.ErrNoStep) {
		t.Errorf("a class with no step got:\n%s", report(r))
	}
}

func TestABoardThatNeitherGrowsNorIsCroppedGetsAdvice(t *testing.T) {
	r := judged(t, shared(), program.FileEntry(student(t, "wars.py",
		"live = once(live)", "live = {(x, y) for x, y in once(live) if 0 <= y < len(cells) and 0 <= x < len(cells[0])}",
		"xs, ys = zip(*live)", "xs, ys = range(len(cells[0])), range(len(cells))")))
	if r.Verdict != Fail || !strings.Contains(report(r), "does not grow") {
		t.Errorf("got:\n%s", report(r))
	}
}

func TestHarnessesInOtherLanguages(t *testing.T) {
	for name, test := range map[string]struct{ harness, rightOne, wrongOne string }{
		"marks.py":    {"harness.py", " if i or j", ""},
		"exercise.js": {"harness.js", "n = -alive", "n = 0"},
		"exercise.go": {"harness.go", "n := -alive", "n := 0"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := patient
			options.Harness = student(t, test.harness)
			j := New(box(), options)
			if r := judged(t, j, program.FileEntry(student(t, name))); r.Score() != MaxScore {
				t.Errorf("got:\n%s", report(r))
			}
			checkResult(t, judged(t, j, program.FileEntry(student(t, name, test.rightOne, test.wrongOne))), "fail counts-itself")
		})
	}
}

func TestAPythonHarnessIsSparedTheDemonstration(t *testing.T) {
	options := patient
	options.Harness = student(t, "harness.py")
	j := New(box(), options)
	checkResult(t, judged(t, j, program.FileEntry(student(t, "marks.py", "ALIVE, DEAD =", "import turtle\nprint('Hello', input())\nALIVE, DEAD ="))), "pass wrap")
	if r := judged(t, j, program.FileEntry(student(t, "marks.py", `ALIVE, DEAD = "#", "-"`, "from not_here import ALIVE, DEAD"))); r.MissingModule() != "not_here" {
		t.Errorf("got:\n%s", report(r))
	}
}

func TestHarnessStarters(t *testing.T) {
	const booleans = "static boolean[][] nextGeneration(boolean[][] b) {\n int[][] m = new int[b.length][b[0].length];\n" +
		"for (int k = 0; k < 2 * b.length * b[0].length; k++) { int y = k / b[0].length % b.length, x = k % b[0].length;\n" +
		"if (k == b.length * b[0].length) m = new GameOfLife().tick(m);\n" +
		"if (k < b.length * b[0].length) m[y][x] = b[y][x] ? 1 : 0; else b[y][x] = m[y][x] == 1; }\n return b; }\nprivate static"
	for starter, f := range map[string]found{
		"harness-c": finds("course.c", "pass dead 10"), "harness-cpp": finds("course.cpp", "pass wrap 10"),
		"harness-java": finds("GameOfLife.java", "pass dead 10", "private static", booleans),
	} {
		t.Run(starter, func(t *testing.T) {
			t.Parallel()
			code, _ := program.Starter(starter)
			f.options.Harness, f.options.With = source(t, "Harness"+filepath.Ext(f.name), code).Path, []string{student(t, "course.h")}
			if r := judged(t, New(box(), f.options), program.FileEntry(student(t, f.name, f.edits...))); outline(r) != f.want {
				t.Errorf("got:\n%s", report(r))
			}
		})
	}
}

func TestAWholeProgramNeedsAMain(t *testing.T) {
	for _, name := range []string{"exercise.go", "GameOfLife.java", "course.cpp", "marks.py"} {
		entry := program.FileEntry(student(t, name))
		entry.Kind = program.Filter
		if r := judged(t, shared(), entry); !errors.Is(r.Obstacle, program.ErrNoMain) {
			t.Errorf("got:\n%s", report(r))
		}
	}
}

func TestFunctionsAsSteppers(t *testing.T) {
	glider := engine.NewGrid(engine.Point{X: 6, Y: 5}, engine.Point{X: 7, Y: 6}, engine.Point{X: 5, Y: 7}, engine.Point{X: 6, Y: 7}, engine.Point{X: 7, Y: 7})
	for _, name := range []string{"world.py", "wars.py", "sets.ipynb", "exercise.js"} {
		s, err := shared().Stepper(t.Context(), student(t, name))
		if err != nil {
			t.Fatal(err)
		}
		got, _, err := s.Advance(t.Context(), glider, engine.Space{Rule: engine.Conway(), Board: engine.Box(0, 0, 20, 15)}, 4)
		cells := slices.Collect(got.Cells(engine.Plane()))
		if err = errors.Join(err, s.Close()); err != nil || fmt.Sprint(cells) != "[7,6 8,7 6,8 7,8 8,8]" {
			t.Errorf("%s: got %v, %v", name, cells, err)
		}
	}
}

// BenchmarkThirtyFunctions judges a class that has every shape of Python function, a third of them with a bug.
func BenchmarkThirtyFunctions(b *testing.B) {
	var entries []program.Entry
	for i := range 30 {
		path := student(b, []string{"boards.py", "leet.py", "wars.py", "sets.ipynb", "marks.py", "world.py", "sized.py"}[i%7])
		if code, _ := os.ReadFile(path); i%3 == 0 {
			write(b, path, strings.NewReplacer("== 3", "== 4", "(3,", "(4,").Replace(string(code)))
		}
		entries = append(entries, program.FileEntry(path))
	}
	for b.Loop() {
		results, err := New(box(), Options{}).All(b.Context(), entries, func(int) {})
		if passed := len(slices.DeleteFunc(results, func(r Result) bool { return r.Verdict != Pass })); err != nil || passed != 20 {
			b.Fatal(passed, err)
		}
	}
}
