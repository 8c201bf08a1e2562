package text

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

func TestDecode(t *testing.T) {
	for _, saved := range []string{
		"é\n\nb", "é\r\n\r\nb", "é\r\rb", "\ufeffé\n\r\nb",
		"\xff\xfe\xe9\x00\r\x00\n\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00\n\x00b",
	} {
		for _, r := range []io.Reader{Decode(strings.NewReader(saved)), iotest.OneByteReader(Decode(iotest.OneByteReader(strings.NewReader(saved))))} {
			if got, err := io.ReadAll(r); string(got) != "é\n\nb" || err != nil {
				t.Errorf("%q gives %q, %v", saved, got, err)
			}
		}
	}
}

func TestDecodeDoesNotWaitAfterAShortLine(t *testing.T) {
	pipe := io.MultiReader(strings.NewReader("n\n"), readerFunc(func([]byte) (int, error) {
		t.Error("it waits for more")
		return 0, io.EOF
	}))
	if n, err := Decode(pipe).Read(make([]byte, 64)); n != 2 || err != nil {
		t.Errorf("read %d bytes, %v", n, err)
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestPrintable(t *testing.T) {
	for raw, want := range map[string]string{
		"a\tb\nü":            "a b\nü",
		"\x1b]0;x\a\u009b\r": "\ufffd]0;x\ufffd\ufffd\ufffd",
		"Ren\xe9 \x93":       "René “",
		"\u202eabc":          "\ufffdabc",
	} {
		if got := Printable(raw); got != want {
			t.Errorf("%q gives %q, want %q", raw, got, want)
		}
	}
}

func TestDidYouMean(t *testing.T) {
	names := []string{"set", "step", "sleep", "normalize", "n"}
	for typed, want := range map[string]string{"stpe": "step", "STEPP": "step", "norm": "normalize", "x": "", "glider": ""} {
		if got := strings.TrimSuffix(strings.TrimPrefix(DidYouMean(typed, names), "; did you mean "), "?"); got != want {
			t.Errorf("%q suggests %q, want %q", typed, got, want)
		}
	}
}

func TestLayout(t *testing.T) {
	for _, c := range []struct{ got, want []string }{
		{Wrap("one two  three fourteenth", 7), []string{"one two", "three", "fourteenth"}},
		{Table([][]string{{"\x1b[1m生\x1b[0m", "x"}, {"abc", "y"}}), []string{"\x1b[1m生\x1b[0m   x", "abc  y"}},
		{Beside(7, []string{"a"}, []string{"bb", "c"}, []string{"d"}), []string{"a   bb", "    c", "", "d"}},
		{Columns(strings.Split("abcdefg", ""), 4, 3), []string{"a  b", "c  d", "and 3 more"}},
	} {
		if diff := cmp.Diff(c.want, c.got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}
