package submissions

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A tree is files by their names. It is written as name, content, name, content.
type tree []string

func (files tree) zipped(t *testing.T) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for pair := range slices.Chunk(files, 2) {
		w, err := archive.Create(pair[0])
		if err == nil {
			_, err = io.WriteString(w, pair[1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func (files tree) written(t *testing.T) string {
	folder := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(folder, pair[0])
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(pair[1]), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func (files tree) asZIP(t *testing.T) string {
	return filepath.Join(tree{"class.zip", files.zipped(t)}.written(t), "class.zip")
}

// found returns a line for each student: name, ID, and each file with its content.
func found(t *testing.T, source string, roster ...Person) (lines []string) {
	t.Helper()
	class, err := Open(t.Context(), source, Options{Stems: []string{"gate-1"}, Alone: func(path string) bool { return filepath.Ext(path) == ".py" }})
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	class.Enrol(roster)
	for _, s := range class.Students {
		line := s.Name + "#" + s.ID
		_ = filepath.WalkDir(s.Folder+s.File, func(path string, entry fs.DirEntry, _ error) error {
			if content, err := os.ReadFile(path); err == nil && !IsClutter(entry.Name()) {
				line += " " + filepath.ToSlash(strings.TrimPrefix(path, cmp.Or(s.Folder, s.Around()))[1:]) + "=" + string(content)
			}
			return nil
		})
		if s.Problem != nil {
			line += " ! " + s.Problem.Error()
		}
		for _, note := range s.Notes {
			line += "; " + note.Error()
		}
		lines = append(lines, line)
	}
	return append(lines, class.Strays...)
}

func check(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestPackedOrNot(t *testing.T) {
	for name, c := range map[string]struct {
		files tree
		want  []string
	}{
		"Moodle": {tree{
			"Ju\u0308rgen Groß_12_assignsubmission_file/a.txt", "1", "__MACOSX/x/._a.txt", "",
			"Ju\u0308rgen Groß_12_assignsubmission_onlinetext/onlinetext.html", "<p>a &lt; b</p>",
			"Ann Lee_101_assignsubmission_file_/a.txt", "2", "Ann Lee_99_assignsubmission_file_my_work.txt", "3",
		}, []string{"Ann Lee#99 my_work.txt=3", "Ann Lee#101 a.txt=2", "Jürgen Groß#12 a.txt=1 onlinetext.txt=a < b\n"}},
		"Canvas": {tree{
			"leeann_4711_9001_Life.java", "old", "leeann_4711_9002_Life-1.java", "new", "oxbo_LATE_4712_9003_gate-1.cells", "O",
		}, []string{`leeann#4711 Life.java=new; an earlier file called "Life.java" was left out`, "oxbo#4712 gate-1.cells=O; Canvas has it as late"}},
		"by hand": {tree{
			"ann.py", "1", "bo/x/y/life.py", "2", "list.doc", "", "cy.zip", tree{"in.zip", tree{"p/life.py", "3"}.zipped(t)}.zipped(t),
			"di/work.zip", tree{`p\life.py`, "4", "gr\x81n.py", "5"}.zipped(t), "di/note.txt", "6",
		}, []string{"ann# ann.py=1", "bo# x/y/life.py=2", "cy# p/life.py=3", "di# note.txt=6 work/grün.py=5 work/p/life.py=4", "list.doc"}},
		"in one more folder": {tree{"Course/Ann_1_assignsubmission_file/a", "1"}, []string{"Ann#1 a=1"}},
	} {
		t.Run(name, func(t *testing.T) {
			check(t, found(t, c.files.written(t)), c.want...)
			check(t, found(t, c.files.asZIP(t)), c.want...)
		})
	}
}

func TestABadZIPCostsOnlyItsOwner(t *testing.T) {
	temporary := t.TempDir()
	deep, many := tree{"a", "1"}, tree{}
	for range MostNested + 1 {
		deep = tree{"a.zip", deep.zipped(t)}
	}
	for i := range MostFiles + 1 {
		many = append(many, strconv.Itoa(i), "")
	}
	source := tree{
		"big/a", strings.Repeat("\x00", MostBytes+1), "cut/a.zip", "PK\x03\x04", "cut/b", "1", "deep/a.zip", deep[1], "good/a.zip", tree{"a", "2"}.zipped(t),
		"many.zip", many.zipped(t), "out.zip", tree{"../../a", "x", "/b", "x", "c", "3"}.zipped(t), "../up", "x",
	}.asZIP(t)
	t.Setenv("TMPDIR", temporary)
	check(t, found(t, source),
		"big# ! it is larger than 64 MiB when unpacked", `cut# b=1; "a.zip" is not a whole ZIP file`,
		"deep# ! it has ZIPs within each other more than 3 deep", "good# a=2", "many# ! it holds more than 2,000 files",
		`out# c=3; "../../a" leads out of its ZIP, and was left out; "/b" leads out of its ZIP, and was left out`, "../up")
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestRostersHoweverSaved(t *testing.T) {
	for saved, id := range map[string]string{
		"Jürgen Groß\n\nAnn Lee\n":                                                                         "",
		"Name\r\nJ\xfcrgen Gro\xdf\r\nLee, Ann\r\n":                                                        "",
		"sep=;\nName;Vorname;Klasse\nGroß;Jürgen;9b\nLee;Ann;9b\n;;":                                       "",
		"\ufeffID,\"Vollständiger Name\",Status\nTeilnehmer/in12,Jürgen Groß,x\nTeilnehmer/in13,Ann Lee,x": "12",
		"Student,ID,Section\n    Points Possible,,\n\"Groß, Jürgen\",12,a\n\"Lee, Ann\",13,a":              "12",
	} {
		people, err := ReadRoster(strings.NewReader(saved))
		if err != nil || !slices.Equal(names(people), []string{"Jürgen Groß", "Ann Lee"}) || people[0].ID != id {
			t.Errorf("%q: got %v, %v", saved, people, err)
		}
	}
}

func TestTheRosterNamesAndAdds(t *testing.T) {
	folder := tree{"grossjuergen_100_200_a", "1", "ann/a", "2", "bo/a", "3", "X_7_assignsubmission_file/a", "4"}.written(t)
	check(t, found(t, folder, Person{Name: "Jürgen Groß"}, Person{Name: "Ann Lee"}, Person{Name: "Bo A"}, Person{Name: "Bo B"}, Person{Name: "Zoe", ID: "7"}),
		"Ann Lee# a=2", "bo# a=3; the roster has nobody of that name", "Bo A#", "Bo B#", "Jürgen Groß#100 a=1", "Zoe#7 a=4")
}

func TestPlainName(t *testing.T) {
	for _, name := range []string{"life.py", "life.py.txt", "life - Kopie.py", "life - Kopie (2).py", "life copy 2.py", "life.py (1).txt"} {
		if got := PlainName(name); got != "life.py" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
