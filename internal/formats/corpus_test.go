package formats_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"life/engine"
	"life/internal/formats"
	"life/internal/testneed"
)

// tsv returns the rows of a file of tab-separated values, less its heading.
func tsv(t *testing.T, file string) (rows [][]string) {
	t.Helper()
	content := must(os.ReadFile(file))
	for line := range strings.Lines(string(content)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

func untar(t *testing.T, file string) map[string][]byte {
	t.Helper()
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(file))))))
	files := map[string][]byte{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		if err != nil {
			t.Fatal(err)
		}
		files[path.Base(header.Name)] = must(io.ReadAll(archive))
	}
}

func TestLifeWiki(t *testing.T) {
	files := untar(t, testneed.Shared(t, "data/lifewiki.tar.gz"))
	rows := tsv(t, testneed.Shared(t, "data/lifewiki.tsv"))
	if len(rows) != 4420 {
		t.Fatalf("%d rows", len(rows))
	}
	var e engine.Engine
	for _, row := range rows {
		name, population, digest, later, rule := row[0], row[1], row[2], row[3], row[4]
		content := files[name]
		if !formats.LooksLikePattern(content[:min(len(content), 64<<10)]) {
			t.Errorf("%s is taken for a script", name)
		}
		p, err := read(t, string(content))
		if population == "refuse" && strings.Contains(rule, ":") { // the table has no figures for these grids
			file := filepath.Join(t.TempDir(), name)
			must(0, os.WriteFile(file, content, 0o600))
			t.Run(name, func(t *testing.T) { agreeWithGolly(t, file, must(p, err), 1000, "-i", "1000") })
			continue
		}
		if population == "refuse" {
			if err == nil || !strings.Contains(err.Error(), rule) || !strings.Contains(err.Error(), "not supported") {
				t.Errorf("%s: got %v, want a refusal of %s", name, err, rule)
			}
			continue
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		sum := sha256.Sum256([]byte(shape(p.Cells)))
		after, _, err := e.Advance(t.Context(), p.Cells, spaceOf(p), 100)
		got := fmt.Sprintf("%v %x %v", p.Cells.Population(), sum[:6], after.Population())
		if want := population + " " + digest + " " + later; err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, want)
		}
	}
}

func TestOddFiles(t *testing.T) {
	folder := testneed.Shared(t, "data/odd-files")
	for _, row := range tsv(t, filepath.Join(folder, "expected.tsv")) {
		name, generation, want := row[0], must(strconv.ParseInt(row[1], 10, 64)), row[2]
		got := "refuse"
		p, err := read(t, string(must(os.ReadFile(filepath.Join(folder, name)))))
		if err == nil && spaceOf(p).Check() == nil {
			got = shape(advance(t, p, generation))
		}
		if got != want {
			t.Errorf("%s at %d: got %q, %v; want %q", name, generation, got, err, want)
		}
	}
}
