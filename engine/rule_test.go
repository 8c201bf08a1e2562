package engine_test

import (
	"strings"
	"testing"

	"life/engine"
)

var ruleSpellings = map[string][]string{
	"B3/S23": {"B3/S23", "b3s23", "S23/B3", "s23b3", "23/3", "Life", "Conway's Life", " B3 / S32 ", "B3_S23",
		"B3/23", "S23/3", "23/B3", "3/S23", "B3,S23", "23/3/2", "B3aceijknqry/S23", "B33/S23"},
	"W110":             {"w110"},
	"MAPQAAAAA":        {"mapQAAAAA==", "MAP QAAAAA"},
	"B0/SV":            {"MAPgAAAAA"},
	"B2/S":             {"B2/S", "b2s", "/2", "B2", "B2/", "seeds"},
	"B/S23":            {"S23", "23/", "B/S23"},
	"B/S":              {"B/S", "/", "B/SV", "B2-aceikn/S"},
	"B3678/S34678":     {"Day & Night", "day-and-night", "DAYNIGHT"},
	"B0123478/S01234":  {"B0123478/S01234"},
	"B2/S013V":         {"b2/s013v", "013/2V", "013/2/2V"},
	"B245/S3H":         {"B245/S3H", "3/245h"},
	"B2-a/S12":         {"B2cekin/S12", "b2-A/s12", "12/2-a", "B2ce2ikn/S12", "justfriends"},
	"B2cin/S":          {"B2nic/S", "B2-aek/S"},
	"B4aceikny/S":      {"B4-qjrtwz/S"},
	"B02c8/S01e7c8":    {"B82c0/S7-e1-c08"},
	"B3/S23-a4ei6":     {"B3_S23-a4ei6"},
	"B012345678/S":     {"B01234/SV", "B0123456/SH"},
	"B3/S012345678":    {"Life without death"},
	"B2ae3aijr/S1c5-y": {"B2ea3rjia/S1c5-y"},
}

func TestRuleSpellings(t *testing.T) {
	for canonical, spellings := range ruleSpellings {
		want, _ := engine.ParseRule(canonical)
		for _, spelling := range spellings {
			got, err := engine.ParseRule(spelling)
			if err != nil || got.String() != canonical || got != want {
				t.Errorf("ParseRule(%q) = %v, %v; want %s", spelling, got, err, canonical)
			}
		}
	}
	if nothing, _ := engine.ParseRule("B/S"); nothing != (engine.Rule{}) {
		t.Error("B/S is not the zero Rule")
	}
}

func TestRulesRefusedWithTheCause(t *testing.T) {
	for spelling, cause := range map[string]string{
		"":                         "written like B3/S23",
		"23":                       "written like B3/S23",
		"B3/B3":                    "written like B3/S23",
		"WireWorld":                `"WireWorld" is not supported`,
		"B9/S":                     "only 8 neighbours",
		"B5/SV":                    "only 4 neighbours",
		"B7/SH":                    "only 6 neighbours",
		"B1a/S":                    "1 takes only the letters ce",
		"B3/S5z":                   "has 5z",
		"B0c/S":                    "0 takes no letters",
		"B3/S2-3":                  "one by one",
		"B2o/S2H":                  "suffix H",
		"/2/3":                     "more than two states",
		"B2/S/C3":                  "more than two states",
		"B3/S23:T8,8":              "bounded grid",
		"W111":                     "must be even",
		"W256":                     "at most 254",
		"MAPARYX":                  "needs 86",
		"MAPAR?XAA":                "only letters, digits",
		"MAPARYXAA:T8,8":           "bounded grid",
		"R5,C0,M1,S34..58,B34..45": "Larger than Life",
		"B3/S23\x1b[2J":            `\x1b`,
	} {
		if _, err := engine.ParseRule(spelling); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("ParseRule(%q) = %v; want an error with %q", spelling, err, cause)
		}
	}
}

func TestRuleCountsOnlyItsNeighbours(t *testing.T) {
	for spelling, want := range map[string]engine.Neighbourhood{
		"B1/S": 0b111_101_111, "B1/SV": 0b010_101_010, "B1/SH": 0b110_101_011,
	} {
		rule, _ := engine.ParseRule(spelling)
		var parents engine.Neighbourhood
		for i := range 9 {
			if rule.Next(1 << i) {
				parents |= 1 << i
			}
		}
		if parents != want || rule.Neighbours() != want {
			t.Errorf("%s: born beside %09b, neighbours %09b", spelling, parents, rule.Neighbours())
		}
	}
}

func TestNextIgnoresHigherBits(t *testing.T) {
	if rule := engine.Conway(); !rule.Next(0xfe00|0b111) || rule.Next(0xfe00|0b11) {
		t.Error("bits above the ninth count as neighbours")
	}
}

func TestRuleNamesAreDistinctRules(t *testing.T) {
	named := map[engine.Rule]string{}
	for _, name := range engine.RuleNames() {
		rule, err := engine.ParseRule(name)
		if err != nil || named[rule] != "" {
			t.Errorf("%s: %v, the same as %q", name, err, named[rule])
		}
		named[rule] = name
	}
}

func FuzzParseRule(f *testing.F) {
	for canonical, spellings := range ruleSpellings {
		f.Add(canonical)
		f.Add(spellings[len(spellings)-1])
	}
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := engine.ParseRule(text)
		if err != nil {
			return
		}
		if again, err := engine.ParseRule(rule.String()); err != nil || again != rule {
			t.Errorf("%q is spelled %v, which reads as %v, %v", text, rule, again, err)
		}
	})
}
