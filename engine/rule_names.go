package engine

import "strings"

// A namedRule is a rule that people know by name.
type namedRule struct{ name, spelling, otherNames string }

var namedRules = [...]namedRule{
	{"life", "B3/S23", "conway conways conwayslife conwaylife gameoflife conwaysgameoflife"},
	{"2x2", "B36/S125", ""},
	{"34life", "B34/S34", ""},
	{"amoeba", "B357/S1358", ""},
	{"anneal", "B4678/S35678", ""},
	{"assimilation", "B345/S4567", ""},
	{"coagulations", "B378/S235678", ""},
	{"coral", "B3/S45678", ""},
	{"daynight", "B3678/S34678", "dayandnight"},
	{"diamoeba", "B35678/S5678", ""},
	{"drylife", "B37/S23", ""},
	{"fredkin", "B1357/S02468", ""},
	{"gnarl", "B1/S1", ""},
	{"highlife", "B36/S23", ""},
	{"justfriends", "B2-a/S12", ""},
	{"lifewithoutdeath", "B3/S012345678", "flakes inkspot"},
	{"livefreeordie", "B2/S0", ""},
	{"longlife", "B345/S5", ""},
	{"maze", "B3/S12345", ""},
	{"mazectric", "B3/S1234", ""},
	{"morley", "B368/S245", "move"},
	{"pedestrianlife", "B38/S23", ""},
	{"replicator", "B1357/S1357", ""},
	{"seeds", "B2/S", ""},
	{"serviettes", "B234/S", "persianrug"},
	{"stains", "B3678/S235678", ""},
	{"walledcities", "B45678/S2345", ""},
}

// RuleNames returns the common names that ParseRule knows, "life" first.
func RuleNames() []string {
	names := make([]string, len(namedRules))
	for i, rule := range namedRules {
		names[i] = rule.name
	}
	return names
}

// spellingOf returns the rule with the given lower-case name, whatever its punctuation.
func spellingOf(name string) (spelling string, found bool) {
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune("-_&'’", r) {
			return -1
		}
		return r
	}, name)
	for _, rule := range namedRules {
		for known := range strings.FieldsSeq(rule.name + " " + rule.otherNames) {
			if known == name {
				return rule.spelling, true
			}
		}
	}
	return "", false
}
