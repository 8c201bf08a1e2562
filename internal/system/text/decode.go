// Package text reads text however it was saved, and writes users' text so that
// it stays text.
package text

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Normalize returns s as UTF-8 in NFC, so that text that looks the same is the
// same. All that is read from a file or typed goes through it.
func Normalize(s string) string { return norm.NFC.String(UTF8(s)) }

// UTF8 returns s unchanged if it is UTF-8, and otherwise reads it as
// Windows-1252, the encoding of older Western text files.
func UTF8(s string) string {
	if !utf8.ValidString(s) {
		s, _ = charmap.Windows1252.NewDecoder().String(s) // every byte has a meaning
	}
	return s
}

// ReadAll returns all of r, decoded and normalized, if it fits in limit bytes.
func ReadAll(r io.Reader, limit int) (content string, fits bool, err error) {
	decoded, err := io.ReadAll(io.LimitReader(Decode(r), int64(limit)+1))
	return Normalize(string(decoded)), len(decoded) <= limit, err
}

// Decode returns r without a byte-order mark, converted from UTF-16 if the
// mark says so, and with every CRLF or lone CR turned into LF. Other bytes pass
// unchanged, for Normalize. It never waits for more input than it needs, so a
// program may talk to the shell through a pipe a line at a time.
func Decode(r io.Reader) io.Reader { return &decoder{raw: bufio.NewReader(r)} }

type decoder struct {
	raw      *bufio.Reader
	unmarked io.Reader // set by the first Read
	afterCR  bool
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.unmarked == nil {
		first, err := d.raw.Peek(1)
		if err != nil {
			return 0, err
		}
		d.unmarked = d.raw
		// BOMOverride waits for three bytes, and a line such as "n" has only two.
		if first[0] >= utf8.RuneSelf {
			d.unmarked = transform.NewReader(d.raw, unicode.BOMOverride(transform.Nop))
		}
	}
	for {
		n, err := d.unmarked.Read(p)
		n = d.foldLineEnds(p[:n])
		if n > 0 || err != nil || len(p) == 0 {
			return n, err
		}
	}
}

// foldLineEnds rewrites p in place and returns its new length.
func (d *decoder) foldLineEnds(p []byte) int {
	if !d.afterCR && bytes.IndexByte(p, '\r') < 0 {
		return len(p)
	}
	n := 0
	for _, b := range p {
		secondHalf := b == '\n' && d.afterCR
		d.afterCR = b == '\r'
		if d.afterCR {
			b = '\n'
		}
		if !secondHalf {
			p[n] = b
			n++
		}
	}
	return n
}
