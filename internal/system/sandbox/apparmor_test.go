package sandbox

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestAppArmorIsBlamedOnlyWhereItRestrictsAndBubblewrapWasRefused(t *testing.T) {
	for _, test := range []struct {
		restrict, said string
		blamed         bool
	}{
		{"1\n", "bwrap: setting up uid map: Permission denied", true},
		{"1\n", "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", true},
		{"1\n", "bwrap: Unknown option --size", false},
		{"0\n", "bwrap: setting up uid map: Permission denied", false},
	} {
		got := whyBubblewrapFails(fstest.MapFS{appArmorSwitch: {Data: []byte(test.restrict)}}, test.said)
		if !strings.Contains(got, test.said) || strings.Contains(got, "/etc/apparmor.d") != test.blamed {
			t.Errorf("%+v: %s", test, got)
		}
	}
}
