package formats_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"life/engine"
	"life/internal/formats"
	"life/internal/testneed"
)

// bgolly runs a file in Golly's batch tool. It returns the first and the last
// population that the tool prints, and the cells that it ends with.
func bgolly(t *testing.T, file string, generations int, options ...string) (first, last string, cells engine.Grid) {
	t.Helper()
	result := filepath.Join(t.TempDir(), "result.rle")
	options = append(options, "-m", fmt.Sprint(generations), "-o", result, file)
	output, err := exec.CommandContext(t.Context(), testneed.Program(t, "bgolly"), options...).CombinedOutput()
	counts := regexp.MustCompile(`(?m)^[\d,]+: ([\d,]+)`).FindAllStringSubmatch(strings.ReplaceAll(string(output), "\r", "\n"), -1)
	if err != nil || len(counts) == 0 {
		t.Fatalf("bgolly %s: %v: %s", file, err, output)
	}
	// The tool writes no position, so on a bounded grid only the shape can be compared.
	unbounded := regexp.MustCompile(`:[TPKCS]\d\S*`).ReplaceAllString(string(must(os.ReadFile(result))), "")
	digits := strings.NewReplacer(",", "")
	return digits.Replace(counts[0][1]), digits.Replace(counts[len(counts)-1][1]), must(read(t, unbounded)).Cells
}

func agreeWithGolly(t *testing.T, file string, p formats.Pattern, generations int, options ...string) {
	t.Helper()
	// Only this algorithm knows LifeHistory, and it counts the dead cells' markings too.
	history := strings.Contains(fmt.Sprint(p.Warnings), "LifeHistory")
	if history {
		options = append(options, "-a", "RuleLoader", "-s", "/usr/share/golly/Rules/")
	}
	first, last, cells := bgolly(t, file, generations, options...)
	after := advance(t, p, int64(generations))
	if p.Cells.Population().String() != first || !history && after.Population().String() != last || !must(after.Normalize()).Equal(cells) {
		t.Errorf("%s in %v: from %v to %v cells, but Golly goes from %s to %s, or to others", file, spaceOf(p), p.Cells.Population(), after.Population(), first, last)
	}
}

func TestGollyOpensWhatWeWrite(t *testing.T) {
	for _, spelling := range []string{"B3/S23", "B36/S23:T70,71", "B3/S23:P71,70", "B2/S013V", "B245/S3H", "B2-a/S12"} {
		space := must(formats.ParseSpace(spelling))
		// The soup lies off centre, so that dead edges show a wrong position.
		p := formats.Pattern{Name: "Soup", Comments: []string{"Random."}, Cells: soup(64).Cells, Board: space.Board, Edges: &space.Edges, Rule: &space.Rule}
		for _, name := range []string{"a.cells", "a.rle", "a.rle.gz", "a.lif", "a.mc", "a.mc.gz"} {
			target, _ := formats.TargetFor(name)
			if spelling != "B3/S23" && (target.Gzip || target.Format == formats.Plaintext || target.Format == formats.Life106) {
				continue // Golly learns no rule from these two formats
			}
			content, _, _ := write(t, p, target)
			file := filepath.Join(t.TempDir(), name)
			must(0, os.WriteFile(file, []byte(content), 0o600))
			if target.Format == formats.Macrocell {
				agreeWithGolly(t, file, p, 20, "-a", "HashLife")
			} else {
				agreeWithGolly(t, file, p, 20)
			}
		}
	}
}

// TestHenselLettersMeanWhatTheyDoInGolly gives each letter a chance of one in
// two in each of 12 rules, so no two shapes are likely to be swapped unseen.
func TestHenselLettersMeanWhatTheyDoInGolly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	list := func() (list string) {
		for i, letters := range strings.Fields("ce ceaikn ceaiknjqry ceaiknjqrytwz ceaiknjqry ceaikn ce") {
			for _, letter := range letters {
				if random.IntN(2) == 0 {
					list += fmt.Sprintf("%d%c", i+1, letter)
				}
			}
		}
		return list
	}
	for range 12 {
		spelling := "B" + list() + "/S" + list()
		p := soup(64)
		p.Rule = new(must(engine.ParseRule(spelling)))
		content, _, _ := write(t, p, formats.Target{Format: formats.RLE})
		file := filepath.Join(t.TempDir(), "a.rle")
		must(0, os.WriteFile(file, []byte(content), 0o600))
		agreeWithGolly(t, file, p, 4)
	}
}

func TestGollysPatterns(t *testing.T) {
	reasons := regexp.MustCompile(`B0`)
	agreed, refused := 0, 0
	for _, folder := range []string{"Life", "Life-Like", "Non-Totalistic"} {
		must(0, filepath.WalkDir(testneed.Path(t, "/usr/share/golly/Patterns/"+folder), func(file string, _ fs.DirEntry, err error) error {
			if _, isPattern := formats.TargetFor(file); err != nil || !isPattern {
				return err
			}
			p, err := read(t, string(must(os.ReadFile(file))))
			if err == nil {
				err = spaceOf(p).Check()
			}
			switch {
			case err == nil:
				agreed++
				agreeWithGolly(t, file, p, 100, "-i", "100")
			case reasons.MatchString(err.Error()):
				refused++
			default:
				t.Errorf("%s: %v", file, err)
			}
			return nil
		}))
	}
	if t.Logf("compared %d files, refused %d", agreed, refused); agreed == 0 {
		t.Error("no file was compared")
	}
}
