//go:build unix && thorough

package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"life/internal/teach/lesson"
	slides "life/internal/teach/screen"
	"life/internal/testneed"
	"life/internal/words"
	"life/shell"
)

// A page that is too high for 80 by 24 has to be scrolled, or loses its board.
func TestEveryPageFits(t *testing.T) {
	for _, l := range lesson.Languages() {
		for _, file := range lesson.BuiltIn(l) {
			if file.Key != "demo" { // which has no pages
				t.Run(string(l)+"/"+file.Name, func(t *testing.T) {
					t.Parallel()
					turnAllPages(t, l, file.Name)
				})
			}
		}
	}
}

// turnAllPages presents a script, and looks at the screen whenever it waits.
func turnAllPages(t *testing.T, l words.Language, name string) {
	tall := slides.KeyHints(l, false, true)
	endings := []string{"task>", "answer>", "guess>", slides.KeyHints(l, false, false), slides.KeyHints(l, true, false), tall}
	faults := []string{tall, l.Text("lesson.no_room"), strings.TrimSpace(lesson.Unstarred(l.Text("lesson.error", "error", "")))}
	counter := regexp.MustCompile(`\A.* (\d+)/(\d+)\n`)
	s := openScreen(t, "--language", string(l), "present", name)
	for last := ""; ; s.press(pageDown) {
		var text string
		var page []string
		s.until("the page to wait", func() bool {
			before := text
			// The last row is painted last, so the same text before and after the cursor is seen there is a whole page.
			text = s.text()
			s.mu.Lock()
			painted := s.emulator.CursorPosition().Y == s.emulator.Height()-1
			s.mu.Unlock()
			page = counter.FindStringSubmatch(text)
			ending := strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:])
			if text != before && !slices.Contains(endings, ending) {
				s.press("\x18") // hurries an animation, and means nothing at a prompt
			}
			if !painted || text != s.text() || page == nil || !slices.Contains(endings, ending) || last == page[1]+ending {
				return false
			}
			last = page[1] + ending
			return true
		})
		if slices.ContainsFunc(faults, func(fault string) bool { return strings.Contains(text, fault) }) {
			t.Errorf("the screen is:\n%s", text)
		}
		if page[1] == page[2] && !strings.HasSuffix(text, "answer>") {
			return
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
