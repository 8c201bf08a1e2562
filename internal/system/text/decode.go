// Package text reads text however it was saved, and writes users' text so that
// it stays text.
package text

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns r without a byte-order mark, converted from UTF-16 if the
// mark says so, and with every CRLF or lone CR turned into LF. Other bytes pass
// unchanged. It never waits for more input than it needs, so a program may
// talk to the shell through a pipe a line at a time.
func Decode(r io.Reader) io.Reader { return &decoder{raw: r} }

type decoder struct {
	raw     io.Reader
	utf8    io.Reader // set by the first Read
	afterCR bool
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.utf8 == nil {
		d.utf8 = skipMark(bufio.NewReader(d.raw))
	}
	for {
		n, err := d.utf8.Read(p)
		if n = d.foldLineEnds(p[:n]); n > 0 || err != nil || len(p) == 0 {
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
		if d.afterCR = b == '\r'; d.afterCR {
			b = '\n'
		}
		if !secondHalf {
			p[n] = b
			n++
		}
	}
	return n
}

func skipMark(r *bufio.Reader) io.Reader {
	first, err := r.Peek(1)
	if err != nil {
		return failedReader{err}
	}
	switch first[0] {
	case 0xef:
		if mark, _ := r.Peek(3); string(mark) == "\ufeff" {
			_, _ = r.Discard(3) // cannot fail: the bytes are buffered
		}
	case 0xfe, 0xff:
		if mark, _ := r.Peek(2); string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff" {
			return transform.NewReader(r, unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder())
		}
	}
	return r
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }
