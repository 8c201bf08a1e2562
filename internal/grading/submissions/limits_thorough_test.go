//go:build thorough

package submissions

import (
	"fmt"
	"strings"
	"testing"
)

func TestAClassAtAndPastItsLimits(t *testing.T) {
	// Entries for folders count as files do, and cost no time to unpack.
	folders := func(format string, count int) (files tree) {
		for i := range count {
			files = append(files, fmt.Sprintf(format, i), "")
		}
		return files
	}
	for _, c := range []struct {
		files   tree
		refusal string
	}{
		{folders("%d/", 5000), ""},
		{folders("%d/", 5001), "5,000 students"},
		{append(folders("ann/%d/", 199_999), "bo/", ""), ""},
		{append(folders("ann/%d/", 200_000), "bo/", ""), "200,000 files"},
	} {
		class, err := Open(t.Context(), c.files.asZIP(t), Options{})
		class.Close()
		if (err == nil) != (c.refusal == "") || !strings.Contains(fmt.Sprint(err), c.refusal) {
			t.Errorf("%d entries: got %v, want %q", len(c.files)/2, err, c.refusal)
		}
	}
}

func TestTheLastByteOfAClass(t *testing.T) {
	for content, refused := range map[string]bool{"1": false, "12": true} {
		class := &Class{written: 4<<30 - 1}
		err := class.readZIP(t.Context(), tree{"ann/a", content, "bo/a", ""}.asZIP(t))
		class.Close()
		if strings.Contains(fmt.Sprint(err), "4 GiB") != refused {
			t.Errorf("%q: got %v", content, err)
		}
	}
}

func TestAStudentAtTheLimitsIsRead(t *testing.T) {
	deep, many := tree{"a", "1"}, tree{}
	for range 3 {
		deep = tree{"a.zip", deep.zipped(t)}
	}
	for i := range 2000 {
		many = append(many, fmt.Sprint("many/", i), "")
	}
	class, err := Open(t.Context(), append(many, "big/a", strings.Repeat("\x00", 64<<20), "deep/a.zip", deep[1]).asZIP(t), Options{})
	if err != nil || len(class.Students) != 3 {
		t.Fatal(class, err)
	}
	defer class.Close()
	for _, s := range class.Students {
		if s.Problem != nil {
			t.Errorf("%s: %v", s.Name, s.Problem)
		}
	}
}
