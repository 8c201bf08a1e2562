package explain

import (
	"fmt"
	"strconv"

	"life/internal/analysis"
	"life/internal/system/text"
	"life/internal/words"
)

// Census returns a line for each tally.
func Census(l words.Language, tallies []analysis.Tally) []string {
	if len(tallies) == 0 {
		return []string{l.Text("census.empty")}
	}
	var rows [][]string
	digits := len(strconv.FormatInt(tallies[0].Count, 10))
	for _, t := range tallies {
		rows = append(rows, []string{fmt.Sprintf("%*d %s", digits, t.Count, l.Say(name(t))), l.Say(kind(t)), t.Apgcode})
	}
	return text.Table(rows)
}

func name(t analysis.Tally) words.Sentence {
	switch t.Name {
	case analysis.Unsettled:
		return words.Of("census.name.unsettled")
	case analysis.HeldByEdges:
		return words.Of("census.name.held")
	case analysis.LargeObject:
		return words.Of("census.name.large")
	}
	return words.Of("census.name.known", "name", words.Pattern(t.Name))
}

func kind(t analysis.Tally) words.Sentence {
	switch t.Kind {
	case analysis.Changing:
		return words.Of("census.kind.changing")
	case analysis.Spaceship:
		return words.Of("census.kind.spaceship", "speed", Speed(t.Shift, t.Period))
	case analysis.StillLife:
		return words.Of("census.kind.still")
	case analysis.Gun:
		return words.Of("census.kind.gun", "period", t.Period)
	}
	return words.Of("census.kind.oscillator", "period", t.Period)
}

// Objects lists tallies: "8 blocks, 4 beehives and 1 loaf".
func Objects(tallies []analysis.Tally) words.Sentence {
	const most = 12
	if len(tallies) == 0 {
		return words.Of("objects.none")
	}
	var items []words.Sentence
	var others int64
	for i, t := range tallies {
		switch {
		case i >= most:
			others += t.Count
		case t.Name == analysis.Unsettled:
			items = append(items, words.Of("objects.unsettled", "count", t.Count))
		case t.Name == "":
			items = append(items, words.Of("objects.coded", "count", t.Count, "apgcode", t.Apgcode))
		default:
			items = append(items, words.Of("objects.named", "count", t.Count, "name", name(t)))
		}
	}
	if others > 0 {
		items = append(items, words.Of("objects.others", "count", others))
	}
	return List(items, And)
}
