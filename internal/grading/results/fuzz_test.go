package results

import (
	"strings"
	"testing"
)

// FuzzReadWorksheet holds that a worksheet that is read is read again once it has been written.
func FuzzReadWorksheet(f *testing.F) {
	f.Add("Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 12,Ada Lovelace,,10.00,\n")
	f.Add("ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in12;Jürgen Groß;;10,00\n")
	f.Fuzz(func(t *testing.T, content string) {
		sheet, err := ReadWorksheet(strings.NewReader(content))
		if err != nil {
			return
		}
		sheet.Fill(Set{})
		var written strings.Builder
		if err := sheet.Write(&written, ','); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadWorksheet(strings.NewReader(written.String())); err != nil {
			t.Errorf("%v, in:\n%s", err, &written)
		}
	})
}
