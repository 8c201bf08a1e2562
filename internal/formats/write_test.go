package formats_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"life/engine"
	"life/internal/formats"
)

func TestMain(m *testing.M) {
	must(0, flag.Set("rapid.seed", "1")) // unless the command line says otherwise
	must(0, flag.Set("rapid.nofailfile", "true"))
	os.Exit(m.Run())
}

var allFormats = []formats.Format{formats.Plaintext, formats.RLE, formats.Life106, formats.Macrocell}

func write(t testing.TB, p formats.Pattern, target formats.Target) (content string, warnings []string, err error) {
	var out strings.Builder
	doubts, err := formats.Write(t.Context(), &out, p, target)
	return out.String(), messages(doubts), err
}

func messages(warnings []error) (all []string) {
	for _, warning := range warnings {
		all = append(all, warning.Error())
	}
	return all
}

func TestWrite(t *testing.T) {
	p := must(read(t, "#CXRLE Pos=2,2 Gen=8\n#N Glider\n#O Guy\n#C It moves.\nx=3,y=3,rule=B3/S23\nbo$2bo$3o!"))
	for want, target := range map[string]formats.Target{
		"!Name: Glider\n!Author: Guy\n!It moves.\n.O.\n..O\nOOO\n":                                                                                      {},
		"#CXRLE Pos=2,2 Gen=8\n#N Glider\n#O Guy\n#C It moves.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n":                                              {Format: formats.RLE},
		"#CXRLE Gen=8\n#N Glider\n#O Guy\n#C It moves.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n":                                                      {Format: formats.RLE, Crop: true},
		"#Life 1.06\n3 2\n4 3\n2 4\n3 4\n4 4\n":                                                                                                         {Format: formats.Life106},
		"#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n":                                                                                                         {Format: formats.Life106, Crop: true},
		"[M2] (life)\n#R B3/S23\n#G 8\n#C Name: Glider\n#C Author: Guy\n#C It moves.\n$...*$....*$..***$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 0 0 0 4\n": {Format: formats.Macrocell},
		"!Name: Glider\n!Author: Guy\n!It moves.\n!Edges: open\n!Rule: B3/S23\n.O.\n..O\nOOO\n": {
			Defaults: engine.Space{Rule: must(engine.ParseRule("highlife")), Edges: engine.Wrap},
		},
	} {
		if got, warnings, err := write(t, p, target); got != want || err != nil || warnings != nil {
			t.Errorf("%v: got %q, %q, %v; want %q", target.Format, got, warnings, err, want)
		}
	}
}

func TestTargetFor(t *testing.T) {
	for name, want := range map[string]string{
		"a.cells": "cells false true", "A.RLE": "rle false true", "a.b/c.lif.GZ": "lif true true", "a.mc": "mc false true",
		"a": "cells false false", "a.gz": "cells true false", "a.txt": "cells false false", "rle": "cells false false",
	} {
		if target, known := formats.TargetFor(name); fmt.Sprint(target.Format, target.Gzip, known) != want {
			t.Errorf("%s: got %+v, %v", name, target, known)
		}
	}
}

// worlds draws patterns as the shell saves them.
func worlds() *rapid.Generator[formats.Pattern] {
	return rapid.Custom(func(t *rapid.T) formats.Pattern {
		edges := engine.Edges(rapid.IntRange(0, 3).Draw(t, "edges"))
		rule := must(engine.ParseRule(rapid.SampledFrom([]string{"life", "life", "B36/S23", "B2-a/S12", "B2/S013V", "B2/S34H"}).Draw(t, "rule")))
		corner := rapid.SampledFrom([]int64{0, 0, -3, 61, -1000, 1 << 40, -engine.Limit + 20, engine.Limit - 200})
		side := rapid.Int64Range(1, 150)
		board := engine.Box(corner.Draw(t, "x"), corner.Draw(t, "y"), side.Draw(t, "width"), side.Draw(t, "height"))
		area := board
		if edges == engine.Open {
			area = board.Grow(10)
		}
		var cells engine.Builder
		for range rapid.IntRange(0, 60).Draw(t, "runs") {
			start := engine.Point{X: rapid.Int64Range(area.Min.X, area.Max.X-1).Draw(t, "x"), Y: rapid.Int64Range(area.Min.Y, area.Max.Y-1).Draw(t, "y")}
			must(0, cells.AddRun(start, rapid.Int64Range(1, area.Max.X-start.X).Draw(t, "length")))
		}
		note := rapid.SampledFrom([]string{"", "Käfer", " indented", "Rule: B2/S", "!Board: 9x9", "Name: other", "x = 1, y = 1", "#CXRLE Pos=1,1", "OO"})
		return formats.Pattern{
			Name: "A name", Author: "An author", Comments: rapid.SliceOfN(note, 0, 3).Draw(t, "comments"),
			Cells: cells.Grid(), Placed: true, Board: board, Edges: &edges, Rule: &rule,
			Generation: rapid.Int64Range(0, engine.Limit).Draw(t, "generation"),
		}
	})
}

// survivor returns what a format is documented to keep of p, and how many warnings it gives.
func survivor(p formats.Pattern, format formats.Format) (kept formats.Pattern, warnings int) {
	space := spaceOf(p)
	switch {
	case format == formats.Plaintext:
		p.Generation = 0
		return p, 0
	case format == formats.Life106:
		p = formats.Pattern{Cells: p.Cells}
		if space.Rule != engine.Conway() {
			warnings++
		}
		if space.Edges != engine.Open {
			warnings++
		}
	case space.Edges != engine.Open:
		p.Cells = must(p.Cells.Translate(engine.Point{}.Sub(p.Board.Min)))
		p.Board = engine.Rect{Max: p.Board.Max.Sub(p.Board.Min)}
		if space.Edges == engine.Border {
			p.Edges, warnings = new(engine.Dead), 1
		}
		return p, warnings
	}
	p.Board = p.Cells.Bounds().Grow(engine.Margin)
	return p, warnings
}

func TestSaveThenLoad(t *testing.T) {
	for _, format := range allFormats {
		t.Run(format.String(), func(t *testing.T) {
			rapid.Check(t, func(rt *rapid.T) {
				p := worlds().Draw(rt, "world")
				content, warnings, err := write(t, p, formats.Target{Format: format, Gzip: rapid.Bool().Draw(rt, "gzip")})
				if err != nil {
					rt.Fatal(err)
				}
				want, wantWarnings := survivor(p, format)
				warnings = slices.DeleteFunc(warnings, func(w string) bool { return strings.Contains(w, "Golly") }) // tested on their own
				got, err := read(t, content)
				if err != nil || !got.Cells.Equal(want.Cells) || spaceOf(got) != spaceOf(want) || got.Generation != want.Generation ||
					got.Name != want.Name || got.Author != want.Author || !slices.Equal(got.Comments, want.Comments) ||
					len(warnings) != wantWarnings || len(got.Warnings) > 0 || !formats.LooksLikePattern([]byte(content)) {
					rt.Fatalf("%q, %q loads as %+v, %v; want %+v", content, warnings, got, err, want)
				}
			})
		})
	}
}

func TestCropKeepsOnlyTheShape(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		p, format := worlds().Draw(rt, "world"), rapid.SampledFrom(allFormats).Draw(rt, "format")
		content, warnings, _ := write(t, p, formats.Target{Format: format, Crop: true})
		got, err := read(t, content)
		if err != nil || shape(got.Cells) != shape(p.Cells) || got.Edges != nil || *p.Edges != engine.Open && len(warnings) == 0 {
			rt.Fatalf("%q, %q loads as %s, %v", content, warnings, describe(got), err)
		}
		for line := range strings.Lines(content) {
			if format == formats.RLE && len(line) > len("\n")+70 {
				rt.Fatalf("%q is too long", line)
			}
		}
	})
}

func TestLongCommentsAreBrokenAtSpaces(t *testing.T) {
	full, link := strings.Repeat("abc ", 16)+"end", "www."+strings.Repeat("w", 80) // full has 67 letters
	for comment, want := range map[string][]string{
		full:                     {full},
		full + "  more  words":   {full, "more  words"},
		full + " " + full + " a": {full, full, "a"},
		"see " + link + " now":   {"see", link, "now"},
		full + " Name: none":     {full + " Name:", "none"},
	} {
		content, _, _ := write(t, formats.Pattern{Comments: []string{comment}}, formats.Target{Format: formats.RLE})
		if got := must(read(t, content)); !slices.Equal(got.Comments, want) {
			t.Errorf("%q comes back as %q", comment, got.Comments)
		}
	}
}

// TestFormatsThatAreOnlyRead spells random cells in each of them.
func TestFormatsThatAreOnlyRead(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		cells := worlds().Filter(func(p formats.Pattern) bool { return !p.Cells.Empty() }).Draw(rt, "world").Cells
		var life105, python strings.Builder
		for cell := range cells.Cells(cells.Bounds()) {
			fmt.Fprintf(&life105, "#P %d %d\n.\n.*\n", cell.X-1, cell.Y-1)
			fmt.Fprintf(&python, "(%d, %d), ", cell.X, cell.Y)
		}
		for _, content := range []string{"#Life 1.05\n" + life105.String(), "[" + python.String() + "]", places(cells)} {
			if got, err := read(t, content); err != nil || !got.Cells.Equal(cells) {
				rt.Fatalf("%q loads as %s, %v", content, describe(got), err)
			}
		}
		code := "xp1_" + formats.Apgcode(cells)
		if got, _, err := formats.ReadWord(code); err != nil || places(got.Cells) != shape(cells) {
			rt.Fatalf("%s loads as %s, %v", code, describe(got), err)
		}
	})
}

func TestApgcodeIsAsShortAsItCanBe(t *testing.T) {
	for _, strips := range []string{"0", "33", "153", "696", "6frc", "co9nas0san9oczgoldlo0oldlogz1047210127401", "101w1x1y01yz1yz01yzy01zz1"} {
		if p, _, err := formats.ReadWord("xp1_" + strips); err != nil || formats.Apgcode(p.Cells) != strips {
			t.Errorf("%s is spelled %s, %v", strips, formats.Apgcode(p.Cells), err)
		}
	}
}
