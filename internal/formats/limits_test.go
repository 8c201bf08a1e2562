package formats_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"life/engine"
	"life/internal/formats"
	"life/internal/formats/scan"
)

// solidSquare returns a macrocell file of a full square with the side 2^level.
func solidSquare(level int) string {
	file := "[M2]\n" + strings.Repeat("********$", 8) + "\n"
	for i := 1; i+3 <= level; i++ {
		file += fmt.Sprintf("%d %d %[2]d %[2]d %[2]d\n", i+3, i)
	}
	return file
}

func TestMacrocellIsNeverExpanded(t *testing.T) {
	p := must(read(t, solidSquare(60)))
	if want := new(big.Int).Lsh(big.NewInt(1), 120); p.Cells.Population().Cmp(want) != 0 {
		t.Errorf("the population is %v", p.Cells.Population())
	}
	for _, format := range allFormats {
		content, _, err := write(t, p, formats.Target{Format: format, Gzip: true})
		if format == formats.Macrocell {
			if !must(read(t, content)).Cells.Equal(p.Cells) {
				t.Error("it changes when saved")
			}
		} else if err == nil || content != "" || !strings.Contains(err.Error(), ".mc") {
			t.Errorf("%v: wrote %d bytes, %v", format, len(content), err)
		}
	}
	if _, err := read(t, solidSquare(70)); !errors.Is(err, engine.ErrRange) {
		t.Errorf("beyond the plane: %v", err)
	}
}

// gzipBomb returns a file that unpacks to 10 GiB.
func gzipBomb() string { return strings.Repeat(zip(strings.Repeat(".", 1<<20)), 10<<10) }

func TestGzipBombIsRefused(t *testing.T) {
	if _, err := read(t, gzipBomb()); !errors.Is(err, scan.ErrTooLong) {
		t.Error(err)
	}
}

func TestPopulationLimit(t *testing.T) {
	rows := strings.Repeat("10000o$", 5000)
	if p, err := read(t, rows+"!"); err != nil || p.Cells.Population().Int64() != 50_000_000 {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := read(t, rows+"o!"); !errors.Is(err, scan.ErrTooMany) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestFloodsOfNotesAreCutShort(t *testing.T) {
	for _, content := range []string{strings.Repeat("!\n", 100_001) + "O", "!" + strings.Repeat("a", 1<<20+1) + "\nO"} {
		if p, err := read(t, content); err != nil || len(p.Warnings) != 1 || len(p.Comments) > 100_000 || len(p.Comments[0]) > 1<<20 {
			t.Errorf("%d comments, %v, %v", len(p.Comments), p.Warnings, err)
		}
	}
	for _, content := range []string{strings.Repeat("!Edges: open\n", 1001) + "O", strings.Repeat("#R B/S\n#R /\n", 501) + "o!"} {
		if _, err := read(t, content); !errors.Is(err, scan.ErrManySettings) {
			t.Error(err)
		}
	}
}

// soup returns a square in which each cell lives with the chance of one in four.
func soup(side int64) formats.Pattern {
	random := rand.New(rand.NewPCG(1, 2))
	var cells engine.Builder
	for y := range side {
		for x := int64(0); x < side; x += 64 {
			must(0, cells.AddBits(engine.Point{X: x, Y: y}, random.Uint64()&random.Uint64()))
		}
	}
	return formats.Pattern{Cells: cells.Grid()}
}

func TestMemoryBudgetAndCancelling(t *testing.T) {
	p := soup(512)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range allFormats {
		target := formats.Target{Format: format}
		content, _, _ := write(t, p, target)
		if _, err := formats.Read(t.Context(), strings.NewReader(content), formats.Source{Memory: 10_000}); !errors.Is(err, engine.ErrMemory) {
			t.Errorf("%v on a small budget: %v", format, err)
		}
		if _, err := formats.Read(cancelled, strings.NewReader(content), formats.Source{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%v, reading: %v", format, err)
		}
		if _, err := formats.Write(cancelled, io.Discard, p, target); !errors.Is(err, context.Canceled) {
			t.Errorf("%v, writing: %v", format, err)
		}
	}
}

func TestBudgetCountsTheBranchesAboveLonelyCells(t *testing.T) {
	const budget = 2 << 20 // 1000 leaves take 0.7 MB, and 40,000 branches 4 MB
	for gap, want := range map[int64]error{64: nil, 1 << 50: engine.ErrMemory} {
		var list strings.Builder
		for i := range int64(1000) {
			fmt.Fprintf(&list, "%d,0\n", i*gap)
		}
		if _, err := formats.Read(t.Context(), strings.NewReader(list.String()), formats.Source{Memory: budget}); !errors.Is(err, want) {
			t.Errorf("cells %d apart: %v, want %v", gap, err, want)
		}
	}
}

// BenchmarkRead shows that time and memory are linear: MB/s stays level from
// 1 MB to 10 MB, and B/op grows tenfold. Soups are the hardest case, with runs
// of one or two cells that no processor can predict.
func BenchmarkRead(b *testing.B) {
	for _, format := range allFormats {
		sample, _, _ := write(b, soup(1024), formats.Target{Format: format})
		for _, megabytes := range []float64{1, 10} {
			b.Run(fmt.Sprintf("%v/%vMB", format, megabytes), func(b *testing.B) {
				side := 1024 * math.Sqrt(megabytes*1e6/float64(len(sample)))
				content, _, _ := write(b, soup(int64(side)), formats.Target{Format: format})
				b.SetBytes(int64(len(content)))
				b.ReportAllocs()
				for b.Loop() {
					must(read(b, content))
				}
			})
		}
	}
}

func BenchmarkRefuseGzipBomb(b *testing.B) {
	bomb := gzipBomb()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := read(b, bomb); err == nil {
			b.Fatal("it loads")
		}
	}
}
