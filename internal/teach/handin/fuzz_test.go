package handin

import (
	"strings"
	"testing"
)

// FuzzRead holds that whatever is read, even with an error, is read again once it has been written.
func FuzzRead(f *testing.F) {
	f.Add(firstVersion)
	f.Add("life hand-in 1\nTask a: open\nAt: 1,x\nOO\nQuestion: solved")
	f.Fuzz(func(t *testing.T, content string) {
		file, _ := Read(strings.NewReader(content))
		if file == nil {
			return
		}
		for _, answer := range file.Answers {
			if drawing := answer.Latest(); drawing != nil {
				_, _ = drawing.Cells(t.Context(), 16<<20) // it may fail, but not panic
			}
		}
		var written strings.Builder
		if err := file.Write(&written); err != nil {
			t.Fatal(err)
		}
		if again, _ := Read(strings.NewReader(written.String())); again == nil {
			t.Errorf("this is no hand-in:\n%s", &written)
		}
	})
}
