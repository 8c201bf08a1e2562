package analysis_test

import (
	"strings"

	"life/engine"
	"life/internal/analysis"
	"life/internal/view/explain"
	"life/internal/words"
)

func init() {
	const en = words.English
	analysis.Prose = func(r analysis.Report) string { return strings.Join(explain.Report(en, r, 0), " ") }
	analysis.ListTallies = func(tallies []analysis.Tally) string { return en.Say(explain.Objects(tallies)) }
	analysis.Why = func(f analysis.Fate) string { return explain.Why(en, f, true) }
	analysis.SpeedInWords = func(shift engine.Point, period int64) string { return en.Say(explain.Speed(shift, period)) }
}
