package contest

import (
	"strings"
	"testing"
	"time"

	"life/internal/grading/judge"
)

var day = time.Date(2026, 6, 1, 9, 0, 0, 0, time.FixedZone("", 2*60*60))

func at(hour, minute, second int) time.Time {
	return time.Date(2026, 6, 1, hour, minute, second, 0, day.Location())
}

func TestParseTime(t *testing.T) {
	for _, written := range []string{
		"15:00", " 15:00:00", "3:00 pm", "2026-06-01 15:00", "2026-06-01T15:00:00.000", "2026-06-01T13:00:00Z",
		"2026/06/01 4:00:00 PM GMT+3", "June 1, 2026 at 3:00\u202fPM", "01-Jun-26 15:00", "Monday, 1 June 2026, 3:00PM", "1. 6. 2026 15:00",
		"2026-06-01 13:00:00 UTC", "01.06.2026 15:00", "Mon, 1 Jun 2026 14:00:00 +0100",
		"Montag, 1. Juni 2026, 15:00", "Mo., 1. Jun. 2026 um 15:00 Uhr", "2026-06-01 3:00 p.m.", "15:00 Uhr",
	} {
		if got, err := ParseTime(written, day); !got.Equal(at(15, 0, 0)) {
			t.Errorf("%q: got %v, %v", written, got, err)
		}
	}
	for _, written := range []string{"", "15", "25:00", "2026-06-01", "06/01/2026 15:00"} {
		if got, err := ParseTime(written, day); err == nil {
			t.Errorf("%q: got %v", written, got)
		}
	}
}

func TestGermanMonths(t *testing.T) {
	for _, months := range []string{
		"Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
		"Jan. Feb. Mrz. Apr. Mai Jun. Jul. Aug. Sept. Okt. Nov. Dez.",
	} {
		for i, month := range strings.Fields(months) {
			if got, err := ParseTime("3. "+month+" 2026 15:00", day); got.Day() != 3 || int(got.Month()) != i+1 || err != nil {
				t.Errorf("%s: got %v, %v", month, got, err)
			}
		}
	}
}

func TestReadReceipts(t *testing.T) {
	for _, saved := range []string{
		"name,time\nzoë,14:59:59\n", "Zoe\u0308, 14:59:59", "\ufeffName;Zeit\r\n\"Zoë\";01.06.2026 14:59:59\r\n;\r\n", "zo\xeb\t14:59:59\tnote\n",
		"time,name\n14:59:59,zoë", "14:59:59;zoë", "Timestamp,Email,Your name\n2026/06/01 14:59:59,z@example.org,zoë",
		"Our contest\n\nDate;Name;Time\n01.06.2026;zoë;14:59:59\n", "sep=;\nzoë;46174,6249884259",
	} {
		if got, err := ReadReceipts(strings.NewReader(saved), "r.csv", day); len(got) != 1 || !got["zoë"].Equal(at(14, 59, 59)) {
			t.Errorf("%q: got %v, %v", saved, got, err)
		}
	}
	for saved, want := range map[string]string{
		"ada,01/06/2026 14:00":                                `r.csv:1: "01/06/2026 14:00" may have its day or its month first`,
		"ada,31/5/26 14:00\nben,5/31/26 14:00":                `r.csv:2: "5/31/26 14:00" has its day and month in another order`,
		"ada,2026-06-01":                                      `r.csv:1: "2026-06-01" has no time of day`,
		"name,time\nada,soon":                                 `r.csv:2: "soon" is not a time`,
		"Time;Mail;Name\n2026-06-01;a@example.org;ada":        `r.csv:2: "2026-06-01" has no time of day`,
		"Time;Mail;Name\n1 juin 2026 14:00;a@example.org;ada": `r.csv:2: "1 juin 2026 14:00" is not a time`,
		"ada;2 juin 2026;14:00":                               `r.csv:1: "2 juin 2026 14:00" is not a time`,
		"ada;31.06.2026;14:00":                                `r.csv:1: "31.06.2026 14:00" is not a time`,
		"ada,14:00\n\nben":                                    "r.csv:3: a row needs a name and a time",
		"ada,14:00\nAda,14:30:00":                             `r.csv:2: "Ada" has two times`,
	} {
		if _, err := ReadReceipts(strings.NewReader(saved), "r.csv", day); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v", saved, err)
		}
	}
}

func TestOneDateSettlesTheOrderOfDayAndMonth(t *testing.T) {
	for _, saved := range []string{"ada,01/06/2026 14:00\nben,31/05/2026 9:00", "ada,6/1/26 2:00 PM\nben,5/31/26 9:00 AM\ncy,6/6/26 9:00 AM"} {
		if got, err := ReadReceipts(strings.NewReader(saved), "r.csv", day); !got["ada"].Equal(at(14, 0, 0)) {
			t.Errorf("%q: got %v, %v", saved, got, err)
		}
	}
}

func TestCeremony(t *testing.T) {
	standings := []Standing{
		{Name: "ada", Rank: 1, Verdict: judge.Pass, Characters: 242, Time: 210 * time.Millisecond},
		{Name: "ben", Rank: 2, Verdict: judge.Pass, Characters: 242, Time: 300 * time.Millisecond},
		{Name: "a name\x1b that is far too long", Rank: 3, Verdict: judge.Pass, Characters: 1000, Time: time.Second},
		{Name: "dora", Verdict: judge.Late, Characters: 99, lateAt: "15:00:00"},
	}
	const want = `
                                * \o/ *
                                  ada
          ben                242 characters
     242 characters     +----------------------+ a name� that is far...
+----------------------+|          /|          |    1000 characters
|          __          ||           |          |+----------------------+
|          __)         ||          _|_         ||         ___          |
|         (___         ||                      ||          __)         |
|                      ||                      ||         ___)         |
+----------------------++----------------------++----------------------+

rank  name                          characters  seconds
   1  ada                                  242   0.2100  tie decided by time
   2  ben                                  242   0.3000  tie decided by time
   3  a name� that is far too long        1000   1.0000

Seconds are the mean of 20 runs on the same task.

Not ranked
  dora: late
    Received at 15:00:00.`
	if got := strings.Join(standingsScreen(standings, 20, judge.Style{}), "\n"); got != want {
		t.Errorf("got:\n%s", got)
	}
	if got := standings[0].JSON() + standings[3].JSON(); got != `{"name":"ada","rank":1,"verdict":"pass","characters":242,"seconds":0.21,"missing_module":null}`+
		`{"name":"dora","rank":null,"verdict":"late","characters":99,"seconds":null,"missing_module":null}` {
		t.Errorf("got %s", got)
	}
	if got := standingsScreen(standings[3:], 20, judge.Style{})[0]; got != "No entry was both correct and in time." {
		t.Errorf("got %q", got)
	}
}
