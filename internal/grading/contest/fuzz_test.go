package contest

import (
	"strings"
	"testing"
	"time"
)

func FuzzReadReceipts(f *testing.F) {
	f.Add("name,received\nada,2026-03-14 15:09\n")
	f.Add("14.03.2026 15:09:26;ada\n3/14/26 3:09 PM;ben\n")
	f.Fuzz(func(t *testing.T, content string) {
		if _, err := ReadReceipts(strings.NewReader(content), "times.csv", time.Unix(0, 0)); err != nil && !strings.Contains(err.Error(), "times.csv") {
			t.Errorf("%q does not name the file", err)
		}
	})
}
