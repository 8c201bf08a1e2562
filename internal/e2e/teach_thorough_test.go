//go:build unix && thorough

package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"life/internal/testneed"
	"life/shell"
)

// A page that is too high for 80 by 24 has to be scrolled.
func TestEveryPageFits(t *testing.T) {
	lessons, _ := filepath.Glob("../../scripts/lessons/*.life")
	names := []string{"tour", "homework", "variants"}
	for i := range lessons {
		names = append(names, fmt.Sprint(i+1))
	}
	waiting := regexp.MustCompile(`\n( (Enter|Down) .*|task>|answer>|guess>)\z`)
	counter := regexp.MustCompile(`\A.* \d+/(\d+)\n`)
	for _, name := range names {
		for page, pages := 1, 1; page <= pages; page++ {
			t.Run(fmt.Sprint(name, "/", page), func(t *testing.T) {
				s := openScreen(t, "present", name, "--from", fmt.Sprint(page))
				var text string
				s.until("the page to wait", func() bool {
					s.press("\x18") // hurries an animation, and means nothing at a prompt
					text = s.text()
					return waiting.MatchString(text)
				})
				if strings.HasSuffix(text, "answer>") && counter.MatchString(text) {
					s.do(pageDown, `(?s)The answer is.*\n (Enter|Down) .*`)
					text = s.text()
				}
				match := counter.FindStringSubmatch(text)
				if match == nil || strings.Contains(text, "error:") || strings.Contains(text, "Down shows the rest") {
					t.Fatalf("the screen is:\n%s", text)
				}
				pages, _ = strconv.Atoi(match[1])
			})
		}
	}
}

// codeIn returns the lines of code that a lesson's slide shows, indented as for a function's body.
func codeIn(t *testing.T, lesson, title string) string {
	t.Helper()
	_, slide, _ := strings.Cut(output(t, "lesson", lesson, "--source"), "title "+title+"\n")
	slide, _, _ = strings.Cut(slide, "\ntitle ")
	var code strings.Builder
	for line := range strings.Lines(slide) {
		if line, ok := strings.CutPrefix(line, "say |"); ok {
			code.WriteString(line)
		}
	}
	if code.Len() == 0 {
		t.Fatalf("lesson %s shows no code under %q", lesson, title)
	}
	return code.String()
}

// No expect can check what lessons 9 and 10 say about Python, so their code is run.
func TestTheLessonsCode(t *testing.T) {
	testneed.Program(t, "python3")
	step := func(repair string) string {
		return "def step(grid, new_grid):\n for x in range(1, width - 1):\n  for y in range(1, height - 1):\n" +
			codeIn(t, "9", "Counting neighbours") + repair + codeIn(t, "9", "The rule in code")
	}
	const normalized = "\n return[(x-min(p)[0],y-min(b for a,b in p))for x,y in p]\n"
	rule := strings.NewReplacer(" in ", " in ", " ", "", "t", "n.count(q)", "cells", "p").Replace(strings.TrimSpace(codeIn(t, "10", "Code golf")))
	programs := map[string]string{
		"slip.py":     step(""),
		"repaired.py": step("    n -= grid[x][y]\n"),
		"four.py":     "def c(p,r):\n cells=p or[]\n for _ in range(r):\n" + codeIn(t, "10", "A generation in four lines") + " p=cells" + normalized,
		"short.py":    "def c(p,r):\n p=p or[]\n for _ in[0]*r:n=[(x+i%3-1,y+i//3-1)for x,y in p for i in range(9)];p={q for q in n if " + rule + "}" + normalized,
	}
	folder := t.TempDir()
	for name, code := range programs {
		writeFile(t, folder, name, code)
	}
	for _, name := range []string{"repaired.py", "four.py", "short.py"} {
		output(t, "judge", filepath.Join(folder, name)) // which fails the test unless it passes
	}
	if len(programs["short.py"]) >= 200 {
		t.Errorf("lesson 10 asks for under 200 characters, and its idea gives %d", len(programs["short.py"]))
	}
	const soup = "set size 20 20; set edges border; random --seed x; step 3; cells"
	if slip, rule := output(t, "-c", "set stepper "+shell.Quote(filepath.Join(folder, "slip.py"))+"; "+soup), output(t, "-c", "set rule B3/S12; "+soup); slip != rule {
		t.Errorf("counting the cell itself gives\n%sand B3/S12\n%s", slip, rule)
	}
}
