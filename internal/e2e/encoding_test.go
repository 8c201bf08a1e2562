//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	composed   = "Überbevölkerung"
	decomposed = "U\u0308berbevo\u0308lkerung"
)

func TestRepliesCountHoweverTheyWereSaved(t *testing.T) {
	t.Parallel()
	spellings := []string{composed, decomposed, "\xdcberbev\xf6lkerung", "\ufeff" + decomposed}
	home := t.TempDir()
	for i, reply := range spellings {
		writeFile(t, home, "class/"+"abcd"[i:i+1]+"/why.txt", reply+"\r\n")
	}
	for _, answer := range spellings[:3] {
		writeFile(t, home, "quiz.life", `ask "Woran stirbt sie?" `+answer+" --name why\n")
		wantRun(t, lifeAfter(t, "", home, "grade", "quiz.life", "class"), 0, "4/4")
		for _, reply := range spellings {
			lesson := lifeAfter(t, "", home, "lesson", "quiz.life")
			lesson.Stdin = strings.NewReader(reply + "\n")
			wantRun(t, lesson, 0, "You solved 1 of 1")
		}
	}
	s := startScreen(t, home, nil, binary, "lesson", "quiz.life")
	s.see(`^answer>`)
	s.do(decomposed+"\r", `Right|You solved 1 of 1`)
}

func TestScriptsFindNamesWithDecomposedAccents(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	path := composed + "/" + decomposed + ".cells"
	writeFile(t, home, path, "!Name: "+decomposed+"\nOO\n")
	writeFile(t, home, "s.life", "load "+path+"; expect population 2; toggle 9 9; save "+path+"; save -\n")
	wantRun(t, lifeAfter(t, "", home, "s.life"), 0, "!Name: "+composed)
	if left := contents(t, filepath.Join(home, composed)); len(left) != 1 {
		t.Errorf("save has made a second file: %q", left)
	}
}

func TestSafeModeFollowsAnAbsoluteLinkThatStaysInside(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeFile(t, home, "two.cells", "OO\n")
	must(t, os.Symlink(filepath.Join(home, "two.cells"), filepath.Join(home, "link.cells")))
	wantRun(t, lifeAfter(t, "", home, "--safe", "-c", "load link; expect population 2"), 0)
}
