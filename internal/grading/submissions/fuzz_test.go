package submissions

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func FuzzReadRoster(f *testing.F) {
	f.Add("Ada Lovelace\n\"Lee, Dee\"\n")
	f.Add("sep=;\nName;Vorname;ID\nGroß;Jürgen;Teilnehmer/in12\n")
	f.Fuzz(func(t *testing.T, content string) {
		people, err := ReadRoster(strings.NewReader(content))
		if err != nil {
			return
		}
		var class Class
		class.Enrol(people)
		if len(people) == 0 || len(class.Students) != len(people) {
			t.Errorf("%d people make %d students", len(people), len(class.Students))
		}
	})
}

// FuzzEntryNames holds that no name in a ZIP leads outside the class's own folder.
func FuzzEntryNames(f *testing.F) {
	f.Add("Ada Lovelace_12_assignsubmission_file_/a.life", "../../b.cells")
	f.Add("leedee_late_12_34_a-1.cells", `/ann\..\..\b.cells`)
	f.Fuzz(func(t *testing.T, first, second string) {
		if strings.HasSuffix(first, "/") || strings.HasSuffix(second, "/") || len(first+second) >= 1<<16 {
			return // no file in a ZIP has such a name
		}
		source, temporary := tree{first, "O", second, "OO"}.asZIP(t), t.TempDir()
		t.Setenv("TMPDIR", temporary)
		class, err := Open(t.Context(), source, Options{Alone: func(string) bool { return true }})
		if err != nil {
			return
		}
		for _, s := range class.Students {
			if work := filepath.Clean(s.Folder + s.File); work != "." && !strings.HasPrefix(work, class.temporary) {
				t.Errorf("%s's work is in %s", s.Name, work)
			}
		}
		class.Close()
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("it leaves %v", left)
		}
	})
}
