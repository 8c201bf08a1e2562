package formats_test

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"life/engine"
	"life/internal/formats"
)

// soupFile writes an RLE file with no position, so that Golly and the reader must
// each place the soup. It fills the grid, up to 70 cells a side.
func soupFile(t *testing.T, random *rand.Rand, rule string) (file string, p formats.Pattern) {
	t.Helper()
	size := must(formats.ParseSpace(rule)).Area().Intersect(engine.Box(0, 0, 70, 70))
	content := fmt.Sprintf("x = %d, y = %d, rule = %s\n", size.Width(), size.Height(), rule)
	for range size.Height() {
		for range size.Width() {
			content += string("obb"[random.IntN(3)])
		}
		content += "$\n"
	}
	return tempFile(t, "soup.rle", content+"!\n"), must(read(t, content+"!\n"))
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	must(0, os.WriteFile(file, []byte(content), 0o600))
	return file
}

func randomMap(random *rand.Rand, bytes int) string {
	table := make([]byte, bytes)
	for i := range table {
		table[i] = byte(random.Uint32())
	}
	table[0] &^= 0x80 // no B0
	return "MAP" + base64.RawStdEncoding.EncodeToString(table)
}

func TestGridsAndTablesMeanWhatTheyDoInGolly(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	grids := strings.Fields(`:P21,0 :P0,20 :T20,0 :T0,21 :T0,0 :T50+7,21 :T21,50-3 :T20,9+11 :T9-20,8 :T20+20,9
		:K50*,21 :K21,50* :K20,9 :K20*+1,9 :K9,20*+1 :K9,20*-3 :K21*+1,8 :K8,21*+1 :K8*+8,6 :C50,21 :C9 :S51 :s8 :S2 :K1,4* :C3,1`)
	for _, grid := range grids {
		// Mirrored seams show only under rules that have no symmetry.
		for _, rule := range []string{"B3/S23", randomMap(random, []int{64, 16, 4}[random.IntN(3)])} {
			file, p := soupFile(t, random, rule+grid)
			if rule != "B3/S23" { // half of them are read by Golly as we write them
				saved, _, _ := write(t, p, formats.Target{Format: formats.RLE})
				file = tempFile(t, "saved.rle", saved)
			}
			agreeWithGolly(t, file, p, 30, "-i", "30")
		}
	}
	for _, rule := range []string{randomMap(random, 64), randomMap(random, 16), randomMap(random, 4), "W30", "W110", "W22:K20*,30", "B2/S34H:S20"} {
		file, p := soupFile(t, random, rule)
		agreeWithGolly(t, file, p, 3)
	}
}

func TestGridsSurviveSaving(t *testing.T) {
	for grid, edges := range map[string]string{
		":T9,0": "cylinder", ":T0,9": "cylinder-turned", ":P0,9": "strip", ":P9,0": "strip-turned", ":T9,8+2": "wrap+2",
		":T9-2,8": "wrap-turned-2", ":K9,8*": "klein", ":K8*+1,9": "klein-turned+1", ":C9,8": "cross-surface", ":S9": "sphere",
	} {
		p := must(read(t, "#CXRLE Pos=-3,1\nx = 3, y = 2, rule = B3/S23"+grid+"\n3o$o!"))
		if p.Edges.String() != edges {
			t.Errorf("%s has %v edges, want %s", grid, p.Edges, edges)
		}
		for _, format := range []formats.Format{formats.Plaintext, formats.RLE, formats.Macrocell} {
			content, _, _ := write(t, p, formats.Target{Format: format})
			back := must(read(t, content))
			if !back.Cells.Equal(p.Cells) || spaceOf(back) != spaceOf(p) || format != formats.Plaintext && !strings.Contains(content, grid+"\n") {
				t.Errorf("%s comes back as %v from\n%s", grid, spaceOf(back), content)
			}
		}
	}
}

func TestGridsRefusedWithTheCause(t *testing.T) {
	for rule, cause := range map[string]string{
		"B3/S23:Q4,4": "is written like", "B3/S23:T4*,4": "a * marks", "B3/S23:K4*,4*": "a * marks", "B3/S23:K0,4": "side of 0",
		"B3/S23:T4+1,0": "side of 0", "B3/S23:C4+1,4": "only :T and :K", "B3/S23:T4+1,4+1": "only one side",
		"B3/S23:K4+1,4*": "side with the *", "B3/S23:S4,5": "square", "B03/S23:T4,0": "endless", "B3/S23:T2000000,0": "at most",
	} {
		if _, err := formats.ParseSpace(rule); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error with %q", rule, err, cause)
		}
	}
}

func TestWarningsOfAnotherMeaningInGolly(t *testing.T) {
	b0 := must(read(t, "x = 1, y = 1, rule = B03/S23:T8,8\no!"))
	if got := fmt.Sprint(b0.Warnings); !strings.Contains(got, "B0") {
		t.Errorf("loading B0 warns of %s", got)
	}
	at := func(xs ...int64) (p formats.Pattern) {
		for _, x := range xs {
			p.Cells = p.Cells.Union(engine.NewGrid(engine.Point{X: x}))
		}
		return p
	}
	for _, c := range []struct {
		p      formats.Pattern
		format formats.Format
		want   string
	}{
		{b0, formats.RLE, "B0"}, {b0, formats.Macrocell, "B0"}, {b0, formats.Plaintext, ""},
		{at(1<<31 - 1), formats.RLE, ""}, {at(1 << 31), formats.RLE, "2^31"}, {at(1 << 31), formats.Life106, "2^31"},
		{at(-1<<30, 1<<30), formats.RLE, "2^31"}, {at(1 << 40), formats.Macrocell, ""},
	} {
		warnings := must(formats.Write(t.Context(), new(strings.Builder), c.p, formats.Target{Format: c.format}))
		if got := strings.Join(messages(warnings), ""); (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%v as %v warns of %q, want %q", c.p.Cells.Bounds(), c.format, got, c.want)
		}
	}
}
