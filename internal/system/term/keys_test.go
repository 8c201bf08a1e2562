package term

import (
	"context"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestDecodeKeys(t *testing.T) {
	for input, want := range map[string][]Key{
		"aü\r\n\n\x00\b":                {{Code: 'a'}, {Code: 'ü'}, {Code: Enter}, {Code: Enter}, {Code: Backspace}},
		"\x1b[A\x1bOB\x1b[1~\x1b[6~":    {{Code: Up}, {Code: Down}, {Code: Home}, {Code: PageDown}},
		"\x1b[15~\x1b[12;40Rx":          {{Code: 'x'}},
		"\x1b":                          {{Code: Escape}},
		"\x1bq":                         {{Code: Escape, Joined: true}, {Code: 'q'}},
		"\x1b[<0;3;4M\x1b[<0;3;4m":      {{Code: MousePress, X: 2, Y: 3}, {Code: MouseRelease, X: 2, Y: 3}},
		"\x1b[<2;1;1M\x1b[<65;1;1M":     {{Code: WheelDown}},
		"\x1b[M #$":                     {{Code: MousePress, X: 2, Y: 3}},
		"\x1b[200~a\r\x03\x1b\x1b[201~": {{Code: Paste, Text: "a\n\x03\x1b"}},
		"\xe9x":                         {{Code: '\ufffd'}, {Code: 'x'}},
	} {
		// The bubble's clock stands still, so a slow machine times nothing out.
		synctest.Test(t, func(t *testing.T) {
			for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
				var got []Key
				decodeKeys(r, func(key Key) { got = append(got, key) })
				if diff := cmp.Diff(append(want, Key{Code: Closed}), got); diff != "" {
					t.Errorf("%q (-want +got):\n%s", input, diff)
				}
			}
		})
	}
}

// readCounter tells how many reads have begun.
type readCounter struct {
	io.Reader
	begun atomic.Int64
}

func (r *readCounter) Read(p []byte) (int, error) {
	r.begun.Add(1)
	return r.Reader.Read(p)
}

func TestNoReadIsUnderWayWhileCtrlZIsHandled(t *testing.T) {
	// The read that a lone Esc leaves waiting is the one that gets the Ctrl-Z.
	for _, presses := range [][]string{{"\x1a"}, {"a", "b\x1a"}, {"\x1b", "\x1a"}} {
		synctest.Test(t, func(t *testing.T) {
			typed, typist := io.Pipe()
			go func() {
				for _, press := range presses {
					_, _ = io.WriteString(typist, press)
					time.Sleep(time.Second)
				}
				_ = typist.Close()
			}()
			tty := &readCounter{Reader: typed}
			reads := int64(0)
			decodeKeys(tty, func(key Key) {
				if key.Code == ctrlZ {
					synctest.Wait()
					reads = tty.begun.Load()
				}
			})
			if reads != int64(len(presses)) {
				t.Errorf("%q: %d reads had begun, want one for each press", presses, reads)
			}
		})
	}
}

func TestCtrlCGoesToTheNewestClaim(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal := Open(os.Stdin, os.Stdout)
		keys := &terminal.keyboard
		command, stop := terminal.Interruptible(context.Background())
		defer stop()

		release := keys.Hold()
		keys.push(Key{Code: CtrlC})
		time.Sleep(time.Second)
		if key := keys.Next(command); key.Code != CtrlC {
			t.Errorf("the holder got %v", key)
		}
		release()

		for _, code := range []rune{'a', CtrlC, 'b'} {
			keys.push(Key{Code: code})
		}
		time.Sleep(time.Second)
		if key, _ := keys.Poll(); command.Err() == nil || key.Code != 'b' {
			t.Errorf("the command's error is %v, and the next key %v", command.Err(), key)
		}
	})
}
