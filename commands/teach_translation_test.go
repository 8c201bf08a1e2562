package commands

import (
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/variables"
	"life/internal/words"
	"life/scripts"
	"life/shell"
)

// outline returns what a statement does, without what it says.
func outline(t *testing.T, sh *shell.Shell, st *shell.Statement) (lines []string) {
	t.Helper()
	filled, err := st.Filled(variables.Unknown)
	if err != nil {
		t.Fatal(err)
	}
	c, err := sh.Bind(filled)
	if err != nil {
		t.Fatal(err)
	}
	switch traits := trait.Of(c); {
	case traits.Slide == trait.Title || c.Name() == "echo":
		return []string{c.Name()}
	case c.Name() == "say" || traits.Part == trait.Hint:
		return nil
	case traits.Slide == trait.Question:
		return []string{fmt.Sprint("ask ", shell.ArgOr(c, "--name", ""), " for ", shell.ArgOr[int64](c, "--points", 1))}
	case traits.Slide == trait.Task:
		lines = []string{fmt.Sprint("task ", shell.Arg[string](c, "NAME"), " for ", shell.ArgOr[int64](c, "--points", 1), shell.Args[string](c, "--allow"))}
	default:
		lines = []string{lesson.WithoutWording(st.Text)}
	}
	for _, row := range st.Rows {
		lines = append(lines, row.Text)
	}
	for _, block := range [][]shell.Statement{st.Body, st.Else} {
		for i := range block {
			lines = append(lines, outline(t, sh, &block[i])...)
		}
		lines = append(lines, "end")
	}
	return lines
}

// pageOf returns a page's outline and its text.
func pageOf(t *testing.T, sh *shell.Shell, page lesson.Page) (does, text string) {
	t.Helper()
	var lines, source []string
	for _, st := range page {
		lines, source = append(lines, outline(t, sh, st)...), append(source, sh.Source(st)...)
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\nend\nend", ""), strings.Join(source, "\n")
}

func compareTranslation(t *testing.T, sh *shell.Shell, english, translated *lesson.File) {
	if mistakes := slices.Concat(english.Parse(sh), translated.Parse(sh)); len(mistakes) > 0 {
		t.Fatal(mistakes)
	}
	toType := regexp.MustCompile(`\*([a-z]+) [^*]*\d[^*]*\*`)
	for i := range min(len(english.Pages), len(translated.Pages)) {
		want, original := pageOf(t, sh, english.Pages[i])
		got, translation := pageOf(t, sh, translated.Pages[i])
		if got != want {
			t.Fatalf("page %d, from line %d, does\n%s\n\nbut in English\n%s", i+1, translated.Pages[i][0].Line, got, want)
		}
		for _, command := range toType.FindAllStringSubmatch(original, -1) {
			if sh.Knows(command[1]) && !strings.Contains(translation, command[0]) {
				t.Errorf("page %d does not tell the learner to type %s", i+1, command[0])
			}
		}
	}
	if len(translated.Pages) != len(english.Pages) {
		t.Fatalf("it has %d pages, but in English %d", len(translated.Pages), len(english.Pages))
	}
	for i, e := range english.Exercises {
		for _, answer := range e.Answers {
			if !slices.Contains(translated.Exercises[i].Answers, answer) {
				t.Errorf("%s lacks the answer %q", e.Name, answer)
			}
		}
	}
}

func TestTranslationsDifferOnlyInWords(t *testing.T) {
	sh := testSession(t, io.Discard).shell
	for _, l := range lesson.Languages()[1:] {
		var used []string
		for _, translated := range lesson.BuiltIn(l) {
			t.Run(string(l)+"/"+translated.Key, func(t *testing.T) {
				english := lesson.FindBuiltIn(words.English, translated.Key)
				if translated.Source.Name == english.Source.Name {
					t.Fatal("it is not translated")
				}
				compareTranslation(t, sh, english, translated)
			})
			used = append(used, translated.Source.Name)
		}
		_ = fs.WalkDir(scripts.Files, string(l), func(path string, entry fs.DirEntry, _ error) error {
			if !entry.IsDir() && !slices.Contains(used, path) {
				t.Errorf("%s translates no English script", path)
			}
			return nil
		})
	}
}

func TestTranslationsAreSound(t *testing.T) {
	for _, l := range lesson.Languages()[1:] {
		var out strings.Builder
		s := testSession(t, &out)
		s.Language = l
		if err := s.do("lesson --verify"); err != nil || s.shell.ExitStatus() != 0 || !strings.Contains(out.String(), string(l)+"/homework.life") {
			t.Errorf("run life --language %s lesson --verify (%v)\n%s", l, err, &out)
		}
	}
}
