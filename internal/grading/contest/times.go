package contest

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"life/internal/system/text"
	"life/internal/words"
)

// ParseTime reads a time of day, which it takes to be on the given day and in
// that day's time zone, or a date and a time.
func ParseTime(written string, day time.Time) (time.Time, error) {
	return parseTime(written, day, dayFirst, monthFirst)
}

// The layouts of the dates in which only the country tells day from month.
const (
	dayFirst   = "2/1/"
	monthFirst = "1/2/"
)

var errAmbiguous error = words.Sentence{ID: "contest.ambiguous"}

// parseTime reads a date such as 01/06/2026 in each of the orders, which must agree.
func parseTime(written string, day time.Time, orders ...string) (time.Time, error) {
	date, clock := splitTime(written)
	if date == "" {
		date = day.Format("2006/1/2")
	}
	var readings []time.Time
	for _, layout := range dateLayouts(orders) {
		for _, clockLayout := range []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"} {
			for _, zone := range []string{"", "Z07:00", "Z0700", "Z07"} {
				t, err := time.ParseInLocation(layout+" "+clockLayout+zone, date+" "+clock, day.Location())
				if err == nil && !slices.ContainsFunc(readings, t.Equal) {
					readings = append(readings, t)
				}
			}
		}
	}
	switch len(readings) {
	case 0:
		return time.Time{}, words.Of("contest.no_time", "time", text.Quote(written))
	case 1:
		return readings[0], nil
	}
	return time.Time{}, words.Of("contest.ambiguous", "time", text.Quote(written))
}

func dateLayouts(orders []string) []string {
	layouts := []string{"2006/1/2", "2006.1.2"}
	for _, start := range append([]string{"2.1.", "2/Jan/", "2/January/", "Jan/2/", "January/2/"}, orders...) {
		layouts = append(layouts, start+"2006", start+"06")
	}
	return layouts
}

type timeExpressions struct{ whole, weekday, gap, shortZone, word *regexp.Regexp }

var timeSyntax = sync.OnceValue(func() timeExpressions {
	return timeExpressions{
		whole:     regexp.MustCompile(`^(?:(.*?)(?:,? (?:AT |UM )?|T))?(\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?:([AP])\.? ?M\.?|UHR)? ?(UTC|GMT)? ?(Z|[-+][\d:]+)?$`),
		weekday:   regexp.MustCompile(`^(?:MO|TU|WE|TH|FR|SA|SU|DI|MI|DO|SO)[A-Z]*\.?,? `),
		gap:       regexp.MustCompile(`[.,]? |-`),
		shortZone: regexp.MustCompile(`^([-+])(\d)(:\d\d)?$`),
		word:      regexp.MustCompile(`\pL+`),
	}
})

// monthSpellings are those of English and German spreadsheets that package time does not know.
var monthSpellings = map[string]string{
	"JANUAR": "JAN", "JÄNNER": "JAN", "JÄN": "JAN", "FEBRUAR": "FEB", "MÄRZ": "MAR", "MÄR": "MAR", "MRZ": "MAR", "MAI": "MAY",
	"JUNI": "JUN", "JULI": "JUL", "SEPT": "SEP", "OKTOBER": "OCT", "OKT": "OCT", "DEZEMBER": "DEC", "DEZ": "DEC",
}

// splitTime returns a date with "/" between its parts, unless it has only dots, and a clock with no spaces.
func splitTime(written string) (date, clock string) {
	syntax := timeSyntax()
	parts := syntax.whole.FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(written), " ")))
	if parts == nil {
		return "", ""
	}
	date, zone := syntax.weekday.ReplaceAllString(parts[1], ""), syntax.shortZone.ReplaceAllString(parts[5], "${1}0$2$3")
	if zone == "" && parts[4] != "" {
		zone = "Z"
	}
	if strings.Count(date, ". ") == 2 && !syntax.word.MatchString(date) { // "1. 6. 2026"
		date = strings.ReplaceAll(date, " ", "")
	}
	date = syntax.word.ReplaceAllStringFunc(date, func(month string) string { return cmp.Or(monthSpellings[month], month) })
	if parts[3] != "" {
		parts[3] += "M"
	}
	return syntax.gap.ReplaceAllString(date, "/"), parts[2] + parts[3] + zone
}

// fromSerial reads the days since 1899 that a spreadsheet writes for a date in a cell without a format.
func fromSerial(written string, day time.Time) (time.Time, bool) {
	const year2000, year2100 = 36526, 73051
	days, err := strconv.ParseFloat(strings.Replace(written, ",", ".", 1), 64)
	if err != nil || !strings.ContainsAny(written, ".,") || days < year2000 || days > year2100 {
		return time.Time{}, false
	}
	whole, fraction := math.Modf(days)
	return time.Date(1899, 12, 30+int(whole), 0, 0, int(math.Round(fraction*24*60*60)), 0, day.Location()), true
}
