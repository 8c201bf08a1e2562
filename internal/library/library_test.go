package library_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"life/engine"
	"life/internal/formats"
	"life/internal/library"
	"life/internal/testneed"
)

func names(entries []library.Entry) (names []string) {
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	return names
}

func TestNamesIgnoreCaseSpacesAndHyphens(t *testing.T) {
	for typed, want := range map[string]string{
		"Gosper Glider Gun": "gosper-glider-gun", "gun": "gosper-glider-gun", "RPENTOMINO": "r-pentomino",
		"r_pentomino": "r-pentomino", "Kok’s galaxy": "koks-galaxy", "lightweight spaceship": "lwss",
		"eater1": "eater-1", "glide": "", "": "",
	} {
		if entry, found := library.Find(typed); entry.Name != want || found != (want != "") {
			t.Errorf("Find(%q) = %q, %v; want %q", typed, entry.Name, found, want)
		}
	}
}

func TestEveryFileIsListedAndNoNameHidesAnother(t *testing.T) {
	entries := library.BuiltIn()
	if files, _ := filepath.Glob("patterns/*/*"); len(files) != len(entries) {
		t.Errorf("%d files, but %d entries", len(files), len(entries))
	}
	for _, entry := range entries {
		p, _ := entry.Load(t.Context())
		for _, name := range append([]string{entry.Name, p.Name}, entry.Aliases...) {
			if found, _ := library.FindBuiltIn(name); found.Name != entry.Name {
				t.Errorf("%q finds %q, not %s", name, found.Name, entry.Name)
			}
		}
	}
}

func TestSearch(t *testing.T) {
	t.Setenv("LIFE_PATH", "")
	for words, want := range map[string][]string{
		"Eaters":   {"eater-1", "eater-2", "eater-3"},
		"period 3": {"caterer", "jam", "pulsar", "dart", "turtle"},
		"fishhook": {"eater-1"},
		"unicorn":  nil,
	} {
		if got := names(library.Search(words)); !slices.Equal(got, want) {
			t.Errorf("Search(%q) = %q, want %q", words, got, want)
		}
	}
}

func TestLifePathExtendsTheLibrary(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Übung 1")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"Ka\u0308fer.CELLS": "...\n.OO\n", "glider.rle": "o!", "torus.rle": "x = 1, y = 1, rule = B3/S23:T6,4\no!",
		"notes.txt": "no pattern", "._torus.rle": "\x00",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("LIFE_PATH", filepath.Join(folder, "missing")+string(filepath.ListSeparator)+folder)

	if got := names(library.All()[len(library.BuiltIn()):]); len(got) != 3 {
		t.Errorf("LIFE_PATH adds %q", got)
	}
	if got := load(t, "käfer").cells; !got.Equal(engine.NewGrid(engine.Point{}, engine.Point{X: 1})) {
		t.Errorf("käfer has the bounds %v", got.Bounds())
	}
	if population(load(t, "glider").cells) != 5 {
		t.Error("a file hides the built-in glider")
	}
	if _, found := library.FindBuiltIn("torus"); found {
		t.Error("FindBuiltIn looks in LIFE_PATH")
	}
	torus, _ := library.Find("torus.rle")
	if p, err := torus.Load(t.Context()); err != nil || p.Board != engine.Box(0, 0, 6, 4) {
		t.Errorf("the torus has the board %v, %v", p.Board, err)
	}
}

func TestWellKnownFacts(t *testing.T) {
	content, err := os.ReadFile(testneed.Shared(t, "data/facts.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(content)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		s := load(t, fields[0])
		if want, _, err := formats.ReadWord(fields[1]); err != nil || !s.cells.Equal(want.Cells) {
			t.Errorf("%s has other cells, %v", fields[0], err)
		}
		for fact := range strings.FieldsSeq(fields[2]) {
			generation, want, _ := strings.Cut(fact, ":")
			s.want(fields[0]+"'s population at "+generation, population(s.at(number(generation))), number(want))
		}
	}
}
