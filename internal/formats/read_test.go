package formats_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"life/internal/formats"
)

// gliders holds a glider in every format, as it is usually written.
var gliders = map[string]string{
	"plaintext":   "!Name: Glider\n!It moves.\n.O.\n..O\nOOO\n",
	"rle":         "#CXRLE Pos=-1,-1 Gen=4\n#N Glider\n#C It moves.\nx = 3, y = 3, rule = B3/S23\nbo$2b\no$3o!\n",
	"bare rle":    "bo$2bo$3o!\n",
	"life 1.05":   "#Life 1.05\n#D It moves.\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
	"life 1.06":   "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
	"macrocell":   "[M2] (life)\n#R B3/S23\n#G 4\n.*$..*$***$\n4 0 0 0 1\n",
	"coordinates": "x,y\n1,0\n2,1\n0,2\n1,2\n2,2\n",
	"list":        "[(1, 0), (2, 1),\n(0, 2), (1, 2), (2, 2)]\n",
	"apgcode":     "xq4_456\n",
	"mcell":       "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$\n#L 3A\n",
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
	return func(s string) string { return must(unicode.UTF16(order, mark).NewEncoder().String(s)) }
}

func lineEnds(end string) func(string) string {
	return func(s string) string { return strings.ReplaceAll(s, "\n", end) }
}

func TestHowAFileWasSavedDoesNotMatter(t *testing.T) {
	ways := map[string]func(string) string{
		"as it is":         strings.Clone,
		"CRLF":             lineEnds("\r\n"),
		"CR":               lineEnds("\r"),
		"trailing blanks":  lineEnds(" \t\n"),
		"indented":         func(s string) string { return "  " + lineEnds("\n  ")(s) },
		"no-break spaces":  func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
		"doubled spaces":   func(s string) string { return strings.ReplaceAll(s, " ", "  ") },
		"tabs":             func(s string) string { return strings.ReplaceAll(s, " ", "\t") },
		"empty lines":      func(s string) string { return "\n \n" + s + "\n\n" },
		"no final newline": strings.TrimSpace,
		"upper case":       strings.ToUpper,
		"lower case":       strings.ToLower,
		"BOM":              func(s string) string { return "\ufeff" + s },
		"UTF-16LE":         utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":         utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16, no mark":  utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"Markdown":         func(s string) string { return "```text\n" + s + "```\n" },
		"gzip":             zip,
	}
	for format, content := range gliders {
		clean := must(read(t, content))
		for way, change := range ways {
			changed := change(content)
			p, err := formats.Read(t.Context(), iotest.OneByteReader(strings.NewReader(changed)), formats.Source{})
			if err != nil || shape(p.Cells) != glider || describe(p) != describe(clean) || len(p.Warnings) > 0 {
				t.Errorf("%s, %s: got %s, %v, %q", format, way, describe(p), err, p.Warnings)
			}
			if !formats.LooksLikePattern([]byte(changed)) {
				t.Errorf("%s, %s: taken for a script", format, way)
			}
		}
	}
}

// describe gives the cells and whatever else p sets, but for its text.
func describe(p formats.Pattern) string {
	description := places(p.Cells)
	if p.Placed {
		description += fmt.Sprintf(" on %v %dx%d", p.Board.Min, p.Board.Width(), p.Board.Height())
	}
	if p.Edges != nil {
		description += fmt.Sprint(" ", *p.Edges)
	}
	if p.Rule != nil {
		description += fmt.Sprint(" ", *p.Rule)
	}
	if p.Generation != 0 {
		description += fmt.Sprint(" at ", p.Generation)
	}
	return strings.TrimSpace(description)
}

var readable = map[string]string{
	"x=1,y=1\n2$3bo!":                          "0,0",
	"x = 0, y = 0, rule = 23/36\noo!":          "0,0 1,0 B36/S23",
	"x = 19000000, y = 19000000\no!":           "0,0",
	"x = 2, y = 1, rule = B3 / S23,\n2o!":      "0,0 1,0 B3/S23",
	"x = 2, y = 2, rule = B3/S23 o$bo!":        "0,0 1,1 B3/S23",
	"x = 2, y = 2 o$bo!":                       "0,0 1,1",
	"x = 0, y = 0\n!":                          "",
	"#r B2/S\nx = 1, y = 1\no!":                "0,0 B2/S",
	"#R-pentomino\n#RLE\n#R -5 -5\nb2o$2o$bo!": "1,0 2,0 0,1 1,1 1,2",
	"xy$.A!":                              "0,0 1,0 1,1",
	"o1\n0b o 3$\n#C between\n2!3o":       "0,0 11,0",
	"o63bo64bo6\n5b02o!":                  "0,0 64,0 129,0 195,0 196,0",
	"ooo\n$o!":                            "0,0 1,0 2,0 0,1",
	"o4000000000bo!":                      "0,0 4000000001,0",
	"#CXRLE Pos = -3, 4 Gen = 1,000\nbo!": "-2,4 on -4,2 5x5 at 1000",
	"x=2,y=1,rule=B36/S23History\nBC!":    "0,0 B36/S23",
	"x=4,y=1,rule=LifeSuper\nAB2pApBC!":   "0,0 2,0 3,0 5,0 B3/S23",

	"x=2,y=1,rule=B3/S23:T7,4\n2o!":               "2,2 3,2 on 0,0 7x4 wrap B3/S23",
	"x=3,y=3,rule=b3/s23:p8, 8\no!":               "3,3 on 0,0 8x8 dead B3/S23",
	"x=0,y=0,rule=B3/S23:T8\no!":                  "0,0 on 0,0 8x8 wrap B3/S23",
	"x=9,y=1,rule=B3/S23:T8,8\no!":                "0,0 on 0,0 8x8 wrap B3/S23",
	"#CXRLE Pos=-4,3\nx=1,y=1,rule=B0/S:T8,8\no!": "0,7 on 0,0 8x8 wrap B0/S",

	"#Life 1.05\n#R 23/36\n#P\n*\n\n.*\n#P-4 -4\n*": "-4,-4 0,0 1,1 on -6,-6 10x10 B36/S23",
	"#P 5 5\n**\n":                        "5,5 6,5 on 3,3 6x5",
	"#Life 1.06\n":                        "",
	"#Life 1.06\n#R B2/S\n-7 20\n-7 20\n": "-7,20 on -9,18 5x5 B2/S",

	"[M2]\n":                     "",
	"[M2]\n*$\n4 0 0 0 1\n":      "0,1 on -2,-1 5x5",
	"[M2]\n#G 7\n$*$\n4 1 0 0 0": "-8,-6 on -10,-8 5x5 at 7",
	"[M2]\n#R LifeHistory\n1 1 2 0 3\n2 0 1 0 0\n3 0 0 0 2\n": "2,1 3,2 on 0,-1 6x6 B3/S23",

	"1,2 3,4":                         "1,2 3,4 on -1,0 7x7",
	"1, 2; 3, 4":                      "1,2 3,4 on -1,0 7x7",
	"1 2, 3 4":                        "1,2 3,4 on -1,0 7x7",
	"# cells\n1 2 # first\n+3\t4\n":   "1,2 3,4 on -1,0 7x7",
	"sep=;\n\"X\";\"Y\"\n1;2\n;\n3;4": "1,2 3,4 on -1,0 7x7",
	"y,x\n2.0,1.0\n4,3,\n":            "1,2 3,4 on -1,0 7x7",
	",x,y\n0,1,2\n1,3,4":              "1,2 3,4 on -1,0 7x7",
	"x,note,y\n1,\"a, b\",2":          "1,2 on -1,0 5x5",
	"1.000e+00 2.000e+00\n":           "1,2 on -1,0 5x5",
	`[["1","2"]]`:                     "1,2 on -1,0 5x5",
	"[[1,2],[3,4]]":                   "1,2 3,4 on -1,0 7x7",
	"{(1, 2), (3, 4)}":                "1,2 3,4 on -1,0 7x7",
	"[\n [\n  1,\n  2\n ]\n]":         "1,2 on -1,0 5x5",
	"−1,−2":                           "-1,-2 on -3,-4 5x5",
	"[]":                              "",
	"0 0\n0 1\n1 0\n":                 "0,0 1,0 0,1 on -2,-2 6x6",
	"0 1 0\n":                         "3,2 on 0,0 7x5",
	"! a grid\n0 1\n1 0\n":            "3,2 2,3 on 0,0 6x6",
}

func TestRead(t *testing.T) {
	for content, want := range readable {
		if p, err := read(t, content); err != nil || describe(p) != want {
			t.Errorf("%q: got %q, %v; want %q", content, describe(p), err, want)
		}
	}
}

var unreadable = map[string]string{
	"":                                   "f:1: there is no pattern: it is empty",
	"# a\n# b\n":                         "f:1: there is no pattern, only comments",
	"\nDear teacher,\nmy dog ate it!":    `f:2: "Dear teacher," does not start a pattern`,
	"bob\n":                              "does not start a pattern",
	"<!DOCTYPE html>\n<pre>bo$2bo$3o!":   "f:1: this is a web page",
	"GIF89a\x01\x00\x01\x00":             "f:1: this is a binary file",
	"PK\x03\x04":                         "zip archive",
	`{\rtf1 .O.}`:                        "rich text",
	".O.\n.Q.":                           `f:2: column 2: unexpected "Q"`,
	"x = 3, y = 1\n2o?!":                 `f:2: column 3: unexpected "?"`,
	"x = three\no!":                      "f:1: an RLE header reads like",
	"x = 3, y = 3\n":                     "no cells",
	"x = 3, y = 3\nb0$2b0$30!":           "count 0",
	"x = 3, y = 1\n.AB!":                 "more than two states",
	"x = 3, y = 1\nBA!":                  "more than two states",
	"x=1,y=1\n4294967299o!":              "f:2: a pattern file holds at most 50 million",
	"x=1,y=1\n18446744073709551619o!":    "2^62",
	"x=1,y=1\n4611686018427387905bo!":    "2^62",
	"x=1,y=1\n9000000000000000000$o!":    "2^62",
	"#CXRLE Gen=4611686018427387905\no!": "f:1: a generation is",
	"#CXRLE Pos=1\no!":                   "f:1: a position is",
	"x=1,y=1,rule=WireWorld\no!":         `f:1: rule "WireWorld" is not supported`,
	"x=1,y=1,rule=B3/S23:K4*,4*\no!":     "Klein bottle",
	"x=1,y=1,rule=B3/S23:T4+1,4+1\no!":   "only one side",
	"x=1,y=1,rule=B3/S23:C0,4\no!":       "side of 0",
	"x=1,y=1,rule=B3/S23:T9999999,4\no!": "sides of at most",
	"x=6,y=1,rule=B3/S23:P4,4\n6o!":      "f:1: the file's 4x4 board has edges, but leaves out 2",
	"#Life 1.05\n#P 0 0\n*?\n":           `f:3: column 2: unexpected "?"`,
	"#Life 1.05\n *\n  *\n***\n":         "f:3: this row is not indented",
	"#Life 1.06\n1 2\n3\n4 5\n":          "f:3: a number has no partner",
	"1,2,3\n4,5,6\n":                     "f:1: more than two numbers",
	"0,1,0,0\n":                          "more than two numbers",
	"[1, 2, 3, 4]":                       "more than two numbers",
	"[(1, 2), (3,), (4, 5)]":             "no partner",
	"[(1, 2), (3, 4)":                    "never closed",
	"x,y\n#N/A,2\n3,4":                   `f:2: "#N/A" is not`,
	"1,2\n#DIV/0!,2":                     `f:2: "#DIV/0!" is not`,
	"x,y\n1,200,1,300":                   "f:2: this row has 4 values",
	"x,y\n\"1,200\",\"1,300\"":           `"1,200" is not`,
	"[[null,2]]":                         `"null" is not`,
	"1e17,1":                             "rounded",
	"1,2)":                               "closes no bracket",
	"1.5,2":                              "not a whole number",
	"1.000;2":                            "thousands",
	"1,2\ntotal,1":                       `f:2: "total" is not a whole number`,
	"0,4611686018427387905":              "2^62",
	"[M2]\n*$\n4 1 2 0 0":                "f:3: this node refers to node 2",
	"[M2]\n*$\n5 1 0 0 0":                "need level 4",
	"[M2]\n*$\n4 1 0 0":                  "a level and four node numbers",
	"[M2]\n*********$":                   "only 8x8",
	"[M2]\n*$\n4 1 0 0 0\n**$":           "f:4: the last node does not hold the others",
	"[M2]\n1 0 2 0 0":                    "more than two states",
	"xs5_33":                             "its population is 4",
	"xq4_153\nxs4_33":                    "f:2:",
	zip(gliders["rle"])[:40]:             "the gzip file is cut off",
	"\x1f\x8b":                           "the gzip file is cut off",
	zip("o!")[:10] + "\xff\xff\xff\xff":  "the gzip file is damaged",
}

func TestRefusalsNameThePlaceAndTheCause(t *testing.T) {
	for content, want := range unreadable {
		if p, err := read(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want %q", content, describe(p), err, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for content, want := range map[string]string{
		"x = 3, y = 3\nbo$2bo\n":            `f:2: the RLE does not end with "!"; it may be cut off`,
		"x,y,alive\n1,2,0":                  `f:1: every row is read as a live cell, whatever it has under "alive"`,
		"x=1,y=1,rule=LifeHistory\nA!":      `f:1: "LifeHistory" is read as B3/S23`,
		"x=1,y=1\no!\nx = 2, y = 1\n2o!":    "f:3: a second pattern starts here",
		"!Rule: survival of the fittest\nO": "f:1: \"Rule: survival of the fittest\" is taken as a mere comment",
	} {
		if p, err := read(t, content); err != nil || len(p.Warnings) != 1 || !strings.HasPrefix(p.Warnings[0].Error(), want) {
			t.Errorf("%q: got %q, %v; want %q", content, p.Warnings, err, want)
		}
	}
}

func TestNotesAreKeptAndSafeToPrint(t *testing.T) {
	for _, content := range []string{
		"!Name: K\xe4fer\n!Author: A\x1b]0;x\a\n!one\n!\n!\u009b2J\nO\n",
		"#N Käfer\n#O A\x1b]0;x\a\n#C one\n#c\nx = 1, y = 1\no! \u009b2J",
		"#Life 1.05\n#D Name: Käfer\n#D Author: A\x1b]0;x\a\n#D one\n#D\n#D \u009b2J\n*",
	} {
		p := must(read(t, content))
		if got, want := strings.Join(append([]string{p.Name, p.Author}, p.Comments...), "|"), "Käfer|A\ufffd]0;x\ufffd|one||\ufffd2J"; got != want {
			t.Errorf("%q: got %q", content, got)
		}
	}
}

func TestScriptsAreToldFromPatterns(t *testing.T) {
	for want, files := range map[bool][]string{
		false: {"", "\n", "n", "n\nn\n", "o", "o glider", "O glider\nn", "o 101", "o ../x.mc", "o bo$2bo$3o!", "o xq4_153\n",
			"#!/usr/bin/env life\nload glider", "# only a comment\n", "#C is for comment\nstep", "#Life is a game\nshow",
			"# Life 1.06\nload a.lif", "draw\n.O.\n..O\nOOO\nend", "draw; OO; end", "\ufeffecho x = 3", "echo 3o$o!", "oops", "echo x y\ntoggle 1 2", "echo a,x,y\ncells", "back"},
		true: {"O", "O\nO\nO", "o\no\n", "O O", "!Name: only this", ".O.\nwhat?", ".O?.", "x = 3, y", "#N cut off\n", "#C a\n?? %%",
			"#Life 1.05\nrubbish", "[M2]", "1,2 3", "\x1f\x8b", "3o!", "bo$2bq$3o!"},
	} {
		for _, file := range files {
			if formats.LooksLikePattern([]byte(file)) != want {
				t.Errorf("LooksLikePattern(%q) is not %v", file, want)
			}
		}
	}
}

func TestReadWord(t *testing.T) {
	for word, want := range map[string]string{
		"bo$2bo$3o!": glider, "BO$2BO$3O!": glider, "bo$2bo$3o": glider, "3o": "0,0 1,0 2,0", "x = 1, y = 1, rule = B2/S o!": "0,0 B2/S",
		"xq4_153": "0,0 1,0 2,0 2,1 1,2", "XS4_33": "0,0 1,0 0,1 1,1", "xs0_0": "",
		"xp2_1w1x1y01yz1zz2": "0,0 3,0 7,0 12,0 52,0 0,11",
		"bo$2bq!":            "error", "xp2_7y": "error", "xp2_": "error", "yl144_1_16_afb5f3db909e60548f086e22ee3353ac": "error",
		"glider": "no", "box": "no", "101": "no", "a.rle": "no", "$HOME/gun": "no", "": "no", "help!": "no",
	} {
		p, ok, err := formats.ReadWord(word)
		got := describe(p)
		if err != nil {
			got = "error"
		} else if !ok {
			got = "no"
		}
		if got != want {
			t.Errorf("%q: got %q, %v; want %q", word, got, err, want)
		}
	}
}
