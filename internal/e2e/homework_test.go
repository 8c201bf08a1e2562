package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"life/internal/testneed"
)

// everyKindOfTask has tasks about a drawing, a later generation, the rule and a bounded board, and a question.
const everyKindOfTask = `pick n 4 6
task still "Build a still life of {n} cells." --points 2
  setup clear
  expect population {n}
  expect still
  solution load beehive
end
task later "Have five cells in generation 4."
  setup clear
  expect generation 4
  expect population 5
  solution load glider; solution step 4
end
task frozen "Make it still."
  setup set size 9 9; setup set edges wrap; setup random 30 --seed {student}
  expect still
  solution set rule B/S012345678
end
ask "Twice {n}?" {2*n} --name twice
`

// lifeIn runs the program in a home folder, and returns what it prints, whatever its exit status.
func lifeIn(home, input string, args ...string) string {
	life := exec.Command(binary, args...)
	life.Dir, life.Env, life.Stdin = home, environment(home), strings.NewReader(input)
	printed, _ := life.Output()
	return string(printed)
}

// passes returns "STUDENT TASK" for each answer that grade passes.
func passes(t *testing.T, home, sheet string) (passed []string) {
	for line := range strings.Lines(lifeIn(home, "", "grade", sheet, "class", "--json", "--timeout", "60")) {
		var mark struct{ Student, Task, Verdict string }
		must(t, json.Unmarshal([]byte(line), &mark))
		if mark.Verdict == "pass" {
			passed = append(passed, mark.Student+" "+mark.Task)
		}
	}
	return passed
}

func TestWhatAStudentIsToldIsSolvedPasses(t *testing.T) {
	home, dice := t.TempDir(), rand.New(rand.NewPCG(17, 1))
	writeFile(t, home, "sheet.life", everyKindOfTask)
	must(t, os.Mkdir(filepath.Join(home, "class"), 0o755))
	moves := []string{
		"load block", "load beehive", "clear; place tub -900 4000", "load glider; step 4", "load glider; step 2; toggle 0 0; step 2", "set rule B/S012345678",
		"step 3", "undo", "retry", "toggle 1 1", "clear", "check", "check", "check", "check", "skip", "solution", "8", "12", "set size 50 50",
	}
	var told []string
	for i := range 8 {
		student, most := fmt.Sprint("Student ", i), 0
		for range 2 {
			var typed strings.Builder
			for range 10 + dice.IntN(30) {
				fmt.Fprintln(&typed, moves[dice.IntN(len(moves))])
			}
			_, summary, _ := strings.Cut(lifeIn(home, typed.String(), "lesson", "sheet.life", "--student", student), "You solved ")
			most = max(most, int(summary[0]-'0'))
		}
		report := lifeIn(home, "", "lesson", "sheet.life", "--student", student, "--hand-in", fmt.Sprint("class/", i))
		solved := regexp.MustCompile(`(?m)^✓ (\w+)`).FindAllStringSubmatch(report, -1)
		if len(solved) < most {
			t.Errorf("%s was told of %d solved, and hands in:\n%s", student, most, report)
		}
		for _, match := range solved {
			told = append(told, student+" "+match[1])
		}
	}
	if passed := passes(t, home, "sheet.life"); !slices.Equal(told, passed) {
		t.Errorf("told of %q, but %q pass", told, passed)
	}
	for _, task := range []string{"still", "later", "frozen", "twice"} {
		if n := strings.Count(strings.Join(told, " "), task); n == 0 || n == 8 {
			t.Errorf("%d of 8 have solved %s, so the moves prove little", n, task)
		}
	}
}

func TestWorkOutlastsAKill(t *testing.T) {
	home := t.TempDir()
	life := exec.Command(binary, "lesson", "homework", "--student", "Ada")
	life.Dir, life.Env = home, environment(home)
	in, _ := life.StdinPipe()
	out, _ := life.StdoutPipe()
	must(t, life.Start())
	fmt.Fprintln(in, "place beehive 7 3\necho done")
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if lines.Text() == "done" {
			break
		}
	}
	must(t, life.Process.Kill())
	_ = life.Wait() // it was killed
	if next := lifeIn(home, "check\nquit\n", "lesson", "homework", "--student", " ADA "); !strings.Contains(next, "You solved 1 of 5") {
		t.Errorf("next time:\n%s", next)
	}
}

func TestPDFsHaveEachName(t *testing.T) {
	testneed.Program(t, "pdftotext")
	home := t.TempDir()
	writeFile(t, home, "class.txt", "Jürgen Groß\nŁucja Żółć\nОльга\n")
	title := "Übung " + strings.Repeat("macht den Meister ", 3) + "Ende"
	lifeIn(home, "", "lesson", "variants", "--pdf", "a.pdf", "--roster", "class.txt")
	lifeIn(home, "", "-c", `load glider; export b.pdf --film 2 --blank --roster class.txt --paper letter --title "`+title+`"`)
	for name, c := range map[string]struct{ has, lacks []string }{
		"a.pdf":     {[]string{"Jürgen Groß", "Łucja Żółć", "Ольга", "3 points"}, []string{"solution", "ends of a blinker", "never changes"}},
		"a-key.pdf": {[]string{"Answers for Ольга", "One solution: place", "never changes"}, nil},
		"b.pdf":     {[]string{"Jürgen Groß", "Ольга", "Übung", "Ende"}, []string{"Answers"}},
		"b-key.pdf": {[]string{"Answers"}, []string{"____"}},
	} {
		content, err := exec.Command("pdftotext", filepath.Join(home, name), "-").Output()
		must(t, err)
		holds := func(s string) bool { return strings.Contains(string(content), s) }
		if slices.ContainsFunc(c.has, func(s string) bool { return !holds(s) }) || slices.ContainsFunc(c.lacks, holds) {
			t.Errorf("%s has:\n%s", name, content)
		}
	}
}

func TestABoardIsPrintedOnceAPage(t *testing.T) {
	testneed.Program(t, "pdftotext")
	home := t.TempDir()
	const question = "ask Which? 1\n"
	writeFile(t, home, "s.life", "title First\nset size 12 9; set edges dead; toggle 1 1\n"+strings.Repeat(question, 2)+"toggle 2 2\n"+strings.Repeat(question, 12)+
		"title Last\ntask t Draw.; expect empty; end\n"+question)
	lifeIn(home, "", "lesson", "s", "--pdf", "s.pdf")
	content, err := exec.Command("pdftotext", "-layout", filepath.Join(home, "s.pdf"), "-").Output()
	must(t, err)
	// B is a board, known by its ruler, a is a reference to one, and | the end of a page.
	letters, got := map[string]string{"board above": "a", "\f": "|", "Last": "L"}, ""
	for _, found := range regexp.MustCompile(`10 +11|board above|\f|Last`).FindAllString(string(content), -1) {
		got += cmp.Or(letters[found], "B")
	}
	if !regexp.MustCompile(`^BaBa*\|Ba+(\|Ba*)*\|?LB\|?B\|$`).MatchString(got) {
		t.Errorf("%s in:\n%s", got, content)
	}
}

// BenchmarkGrade marks hand-ins of the built-in homework, each with all five answers.
func BenchmarkGrade(b *testing.B) {
	home := b.TempDir()
	lifeIn(home, "load beehive\ncheck\nload toad\ncheck\nplace glider 4 4 --flip y\ncheck\ntoggle 4,3 3,4\ncheck\nload r-pentomino\ncheck\n", "lesson", "homework", "--student", "NAME")
	file := lifeIn(home, "", "hand-in", "-")
	for _, students := range []int{30, 300} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			class := b.TempDir()
			for i := range students {
				if err := os.WriteFile(filepath.Join(class, fmt.Sprint(i)), []byte(strings.Replace(file, "NAME", fmt.Sprint("Student ", i), 1)), 0o600); err != nil {
					b.Fatal(err)
				}
			}
			for b.Loop() {
				if full := strings.Count(lifeIn(home, "", "grade", "homework", class), " 5/5\n"); full != students {
					b.Fatalf("%d have full marks", full)
				}
			}
		})
	}
}
