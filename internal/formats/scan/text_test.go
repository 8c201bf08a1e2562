package scan

import (
	"context"
	"strings"
	"testing"
)

func TestTextDoesNotDependOnTheExpectedSize(t *testing.T) {
	want := strings.Repeat("one\ntwo and three\n", 3000)
	for _, expected := range []int64{0, 1, 4096, 5000, int64(len(want)) - 1, int64(len(want)), 1 << 20} {
		if got, err := Text(context.Background(), strings.NewReader(want), expected); got != want || err != nil {
			t.Errorf("expecting %d bytes gives %d of %d, and %v", expected, len(got), len(want), err)
		}
	}
}
