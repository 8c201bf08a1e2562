package results

import (
	"maps"
	"strings"
	"testing"
)

func TestCSVHoldsNoFormula(t *testing.T) {
	set := Set{Rows: [][]string{{"Jörg", "=1+1", " @x", "-3", "a,b"}}}
	const row = `Jörg,'=1+1,' @x,-3,"a,b"`
	var plain, sheet strings.Builder
	if err := set.WriteCSV(&plain); plain.String() != row+"\n" || err != nil {
		t.Errorf("for a program: got %q, %v", plain.String(), err)
	}
	if err := set.WriteSpreadsheet(&sheet); sheet.String() != "\ufeff"+row+"\r\n" || err != nil {
		t.Errorf("for a spreadsheet: got %q, %v", sheet.String(), err)
	}
}

func TestNoFeedbackReplacesAnother(t *testing.T) {
	set := Set{Feedback: []Feedback{{Name: "ada", Lines: []string{"1"}}, {Name: "Ada", Lines: []string{"2"}}, {Name: "ada (2)", Lines: []string{"3"}}, {Name: "b\nen", Lines: []string{"4", "5"}}}}
	want := map[string]string{"ada.txt": "1\n", "Ada (2).txt": "2\n", "ada (2) (2).txt": "3\n", "b en.txt": "4\n5\n"}
	if got := maps.Collect(set.FeedbackFiles()); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAWorksheetPastItsLimitIsRefused(t *testing.T) {
	if _, err := ReadWorksheet(strings.NewReader(strings.Repeat("\n", 64<<20+1))); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("got %v", err)
	}
}
