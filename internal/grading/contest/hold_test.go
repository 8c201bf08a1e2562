//go:build thorough

package contest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"life/internal/grading/judge"
	"life/internal/grading/judge/program"
	"life/internal/grading/submissions"
	"life/internal/system/sandbox"
	"life/internal/testneed"
)

// correct remembers what becomes of each shape, which keeps this test quick. It
// has 321 characters, as wc -m counts them.
const correct = `import functools,time
@functools.lru_cache(None)
def s(p):
	n=[(x+i%3-1,y+i//3-1)for x,y in p for i in range(9)]
	return m({q for q in n if 2<n.count(q)<4+(q in p)})
m=lambda p:frozenset((x-min(p)[0],y-min(b for a,b in p))for x,y in p)
def c(p,r):
	if r==50:time.sleep(0)
	p=m(p or[])
	for _ in range(r):p=s(p)
	return p
`

func TestHold(t *testing.T) {
	testneed.Program(t, "python3")
	folder := t.TempDir()
	for name, source := range map[string]string{
		"ada.py":                      strings.Replace(correct, "sleep(0)", "sleep(4)", 1) + "#a",
		"ben/conways_game_of_life.py": "\ufeff" + strings.ReplaceAll(correct, "\n", "\r\n") + "#🐍",
		"cem.py":                      correct + "#ab",
		"dora.py":                     "c=lambda p,r:p",
		"eve.py":                      correct,
		"finn.py":                     strings.Replace(correct, "time.sleep(0)", "return", 1),
		"gus.py":                      correct,
	} {
		path := filepath.Join(folder, name)
		_ = os.Mkdir(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		saved := at(14, 0, 0)
		if name == "gus.py" || name == "cem.py" {
			saved = at(16, 0, 0)
		}
		if err := os.Chtimes(path, saved, saved); err != nil {
			t.Fatal(err)
		}
	}
	entries, _ := program.Finder{Open: func(path string, options submissions.Options) (*submissions.Class, error) {
		return submissions.Open(t.Context(), path, options)
	}}.InClass(folder)
	rules := Rules{
		Deadline: at(15, 0, 0), Runs: 1, Progress: func(bool, int, int) {},
		Receipts: Receipts{"cem": at(14, 59, 59), "eve.py": at(15, 0, 0), "adda": at(9, 0, 0)},
	}
	standings, err := Hold(t.Context(), judge.New(sandbox.New(t.Context()), judge.Options{Timeout: 2 * time.Minute}), entries, rules)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, s := range standings {
		got = append(got, fmt.Sprint(s.Rank, " ", s.Name, " ", s.Verdict, " ", s.Characters))
	}
	const want = "1 ben pass 323, 2 ada pass 323, 3 cem pass 324, 0 dora fail 14, 0 finn fail 314, 0 eve late 321, 0 gus late 321"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
	if got := Timekeeping(standings, rules.Deadline, "r.csv", ""); !strings.HasSuffix(got, "r.csv, and from file times for ben, ada, dora, finn and gus.") {
		t.Errorf("got %q", got)
	}
	if got := rules.Receipts.Unclaimed(entries); fmt.Sprint(got) != "[adda]" {
		t.Errorf("unclaimed: %q", got)
	}
}
