package program

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"life/internal/grading/judge/cases"
	"life/internal/grading/submissions"
	"life/internal/system/sandbox"
)

func TestDetect(t *testing.T) {
	const guard = "if __name__ == '__main__':\n  "
	for source, want := range map[string]Kind{
		"def step(grid, new_grid):\n pass":                                       Step,
		"def c(x, y): pass\ndef step(grid, new_grid): pass":                      Step,
		"def step(a, b): pass\nimport tkinter, sys\nload(sys.argv[1])":           Step,
		"def step(grid, new_grid): pass\nwidth = int(input())":                   Step,
		"def step(grid): pass":                                                   Step,
		"c=lambda p,r:p":                                                         Golf,
		"d=-1,0,1;c=lambda p,r:p":                                                Golf,
		"def step(p, q): pass\ndef c(p, r): pass":                                Golf,
		"# python main.py --coords 1,2 --rounds 2\ndef c(p, r): pass":            Golf,
		"\"\"\"Called with --coords.\"\"\"\ndef c(p, r): pass":                   Golf,
		"def c(p, r): pass\n" + guard + "parser.add_argument('--coords')":        Golf,
		"exec(bytes('packed','u16')[2:])":                                        Golf,
		"def c(p, r): pass\nprint(c(*read(sys.argv)))":                           Coords,
		"def step(cells, rule): pass\n" + guard + "print(step(*sys.argv[1:]))":   Coords,
		"def step(grid, new_grid): pass\n" + guard + "rows = sys.stdin.read()":   Filter,
		"def c(x, y): pass\n" + guard + "rows = sys.stdin.read().split()":        Filter,
		"def step(rows, w): pass\n" + guard + "while True: rows.append(input())": Filter,
		"coords = [line for line in open(0)]":                                    Filter,
		"print('Hello')":                                                         "",
		"// reads stdin\nint main(int n, char **argv) { puts(argv[1]); }":        Coords,
		"// no --coords\nint main(int n, char **argv) { getchar(); }":            Filter,
		"// Go\nif word == \"--rounds\" { fmt.Sscan(next, &n) }":                 Coords,
		"// Go\nfor _, word := range os.Args { fmt.Sscanf(word, \"%d,%d\") }":    Coords,
		"// Java\nmain(String[] args) { for (String word : args) use(word); }":   Coords,
		"// Java\nmain(String[] args) { new Scanner(System.in); }":               Filter,
		"// JavaScript\nconst text = require('fs').readFileSync(0, 'utf8');":     Filter,
	} {
		if got := detect(source, !strings.HasPrefix(source, "//")); got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
	for _, name := range Kinds() {
		starter, _ := Starter(name)
		if got := cmp.Or(detect(starter, true), Function); got != Kind(name) {
			t.Errorf("the starter for %s is taken for %q", name, got)
		}
	}
}

func TestReadPairs(t *testing.T) {
	for _, output := range []string{
		"[(1, 0), (-2, 3)]\n", "-2,3 1,0", "1 0\r\n-2 3\r\n", "[[1,0],[-2,3]]", "{(1.0, -0.0), (-2, 3)}", "[{1 0} {-2 3}]",
		"[(np.int64(1), np.int64(0)), (-2, 3)]", `[{"x":1,"y":0},{"x":-2,"y":3}]`, "[Cell[x=1, y=0], Cell[x=-2, y=3]]",
	} {
		if got := readPairs(output); fmt.Sprint(got.Cells) != "[1,0 -2,3]" || got.Excess {
			t.Errorf("%q: got %+v", output, got)
		}
	}
	for _, output := range []string{"", "[]\n", "None", "set()", "null"} {
		if got := readPairs(output); got.Fault != cases.Answered || len(got.Cells) > 0 {
			t.Errorf("%q: got %+v", output, got)
		}
	}
	for _, output := range []string{"1,2 3", "round 1 of 2", "0.5,1", "99999999999999999999,1", "undefined"} {
		if got := readPairs(output); got.Fault != cases.Unreadable {
			t.Errorf("%q: got %+v", output, got)
		}
	}
	if !readPairs("1,2 1,2").Excess {
		t.Error("a repeated cell goes unnoticed")
	}
}

func TestReadBoard(t *testing.T) {
	board := cases.OnBoard(3, 3, nil)
	for _, output := range []string{"...\n.O.\n...\n", "\n.O", "!Name: next\r\n...\r\n.*.\r\n\r\n\r\n"} {
		if got := readBoard(output, board); fmt.Sprint(got.Cells) != "[1,1]" || got.Excess {
			t.Errorf("%q: got %+v", output, got)
		}
	}
	if !readBoard("....", board).Excess || !readBoard("\n\n\n.", board).Excess {
		t.Error("a larger board goes unnoticed")
	}
	if got := readBoard("...\n.#.", board).Problem.Error(); !strings.Contains(got, `Line 2 of your output has "#" in column 2`) {
		t.Errorf("got %q", got)
	}
}

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func finderFor(t *testing.T, notef func(string, ...any)) Finder {
	return Finder{Notef: notef, Open: func(path string, options submissions.Options) (*submissions.Class, error) {
		class, err := submissions.Open(t.Context(), path, options)
		t.Cleanup(class.Close)
		return class, err
	}}
}

func TestEntries(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"Zoe.PY": "", "anna.py": "", "anna.js": "", "notes.txt": "", "._anna.py": "", "__pycache__/x.py": "", "feedback/anna.txt": "",
		"ben.b/main.py": "", "ben.b/conways_game_of_life.py": "", "cem/Life.java": "", "dora/a.py": "c=lambda p,r:p", "dora/b.py": "c=lambda p,r:r",
		"eve/dialog.py": "import tkinter", "eve/loesung.py": "def step(grid, new_grid): pass",
	})
	var skipped string
	finder := finderFor(t, func(format string, args ...any) { skipped = fmt.Sprintf(format, args...) })
	entries, err := finder.InClass(folder)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range entries {
		got = append(got, fmt.Sprint(e.Name, " ", filepath.Base(e.Path), " ", e.Refusal != nil))
	}
	want := []string{"anna.js anna.js false", "anna.py anna.py false", "ben.b conways_game_of_life.py false", "cem Life.java false", "dora a.py true",
		"eve loesung.py false", "Zoe Zoe.PY false"}
	if !slices.Equal(got, want) || !strings.HasSuffix(skipped, ": feedback, notes.txt") {
		t.Errorf("got %q, and skipped %q", got, skipped)
	}
	if _, err := finder.InClass(filepath.Join(folder, "feedback")); err == nil || !strings.Contains(err.Error(), "no programs") {
		t.Errorf("got %v", err)
	}
}

func TestALinkIsNoEntry(t *testing.T) {
	folder := folderWith(t, map[string]string{"anna.py": "c=0"})
	if err := os.Symlink("anna.py", filepath.Join(folder, "ben.py")); err != nil {
		t.Skip(err)
	}
	entries, _ := finderFor(t, t.Logf).InClass(folder)
	if _, err := entries[1].Source(); err == nil || !strings.Contains(err.Error(), "link") {
		t.Errorf("got %v", err)
	}
}

func TestSourceHoweverSaved(t *testing.T) {
	for _, saved := range []string{"#ä\n", "\ufeff#ä\r\n", "#\xe4\r", "\xff\xfe#\x00\xe4\x00\r\x00\n\x00"} {
		source, file, err := FileEntry(filepath.Join(folderWith(t, map[string]string{"a.py": saved}), "a.py")).read()
		if source != "#ä\n" || string(file) != source {
			t.Errorf("%q: got %q, %v", saved, source, err)
		}
	}
}

func TestBuildErrors(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"a.rb": "x", "blank.py": " \n", "word.py": "PK\x03\x04\x00", "a.ipynb": "{", "a.java": "System.in", "big.py": strings.Repeat("#", 1<<20+1),
	})
	t.Setenv("PATH", folder)
	for name, want := range map[string]string{
		"a.rb": "-- COMMAND", "blank.py": "is empty", "word.py": "not a text file", "a.ipynb": "not a Jupyter notebook", "gone.py": "cannot read",
		"a.java": "Java programs need javac, which is not installed", "big.py": "larger than 1 MB",
	} {
		_, err := NewBuilder(sandbox.Sandbox{}, Assignment{}).Build(t.Context(), FileEntry(filepath.Join(folder, name)))
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrNoTool) != (name == "a.java") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
