// Package scan holds what the readers of all pattern formats share: the limits,
// a file's text and lines, its notes, and the collecting of its cells.
package scan

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"life/internal/system/text"
	"life/internal/words"
)

// MaxBytes is the size of the largest pattern file, once unpacked.
const MaxBytes = 128 << 20

// ErrTooLong reports a file of more than MaxBytes.
var ErrTooLong = error(new(words.Of("scan.bytes")))

// An Error is a fault, or a warning, at a line of a file. Lines count from 1.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// At places err at a line. It returns nil for nil.
func At(line int, err error) error {
	if err == nil {
		return nil
	}
	return &Error{line, err}
}

// Unexpected describes the character that starts at the given byte of a line.
func Unexpected(line string, offset int) error {
	_, size := utf8.DecodeRuneInString(line[offset:])
	column := utf8.RuneCountInString(line[:offset]) + 1
	return words.Of("scan.unexpected", "column", column, "character", strconv.Quote(text.UTF8(line[offset:offset+size])))
}

// Text reads all of r as plain text with LF line ends. On an error it also
// returns what came before it. Up to the expected number of bytes, which may be
// 0, the text is gathered in one piece, which halves the memory that it takes.
func Text(ctx context.Context, r io.Reader, expected int64) (string, error) {
	if known, ok := r.(reread); ok {
		return known.text, nil
	}
	// UTF-16 takes two bytes for one, and CRLF two again.
	limited := &io.LimitedReader{R: r, N: 4*MaxBytes + 4}
	decoded := text.Decode(withMark(bufio.NewReader(limited)))
	var first strings.Builder
	first.Grow(int(min(expected, MaxBytes)))
	chunks := []string{""}
	buffer := make([]byte, 4096)
	for size := 0; ; {
		n, err := fill(decoded, buffer)
		if size+n <= first.Cap() {
			first.Write(buffer[:n])
			chunks[0] = first.String()
		} else {
			chunks = append(chunks, string(buffer[:n]))
		}
		size += n
		if size > MaxBytes || limited.N == 0 {
			return "", ErrTooLong
		}
		if err == nil {
			err = ctx.Err()
		}
		if errors.Is(err, io.EOF) {
			return tidy(strings.Join(chunks, "")), nil
		}
		if err != nil {
			return strings.Join(chunks, ""), err
		}
		if len(buffer) < 1<<20 {
			buffer = make([]byte, 4*len(buffer))
		}
	}
}

// Reread returns a reader of what Text has returned, which Text takes without a copy.
func Reread(text string) io.Reader { return reread{strings.NewReader(text), text} }

type reread struct {
	io.Reader
	text string
}

// fill is io.ReadFull, but keeps the end of the input apart from the
// io.ErrUnexpectedEOF of a cut-off gzip stream.
func fill(r io.Reader, buffer []byte) (n int, err error) {
	for n < len(buffer) && err == nil {
		var more int
		more, err = r.Read(buffer[n:])
		n += more
	}
	return n, err
}

// withMark gives UTF-16 the byte-order mark that some programs leave out.
// Every format starts with ASCII, so every other byte is then zero.
func withMark(r *bufio.Reader) io.Reader {
	head, err := r.Peek(4)
	switch {
	case err != nil:
		return io.MultiReader(strings.NewReader(string(head)), failedReader{err})
	case head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		return io.MultiReader(strings.NewReader("\xff\xfe"), r)
	case head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		return io.MultiReader(strings.NewReader("\xfe\xff"), r)
	}
	return r
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// tidy takes out what web pages, word processors and DOS add unseen.
func tidy(s string) string {
	s = strings.ReplaceAll(s, "\u00a0", " ") // no-break space
	s = strings.ReplaceAll(s, "\u200b", "")  // zero-width space
	s = strings.ReplaceAll(s, "\ufeff", "")  // the mark of a file that was joined on
	return unfence(strings.TrimSuffix(s, "\x1a"))
}

// unfence empties the lines of a Markdown fence around all of s.
func unfence(s string) string {
	const fence = "```"
	opening := strings.Index(s[:min(len(s), 100)], fence)
	inside, closed := strings.CutSuffix(strings.TrimRight(s, Blanks+"\n"), fence)
	if opening < 0 || !closed || strings.TrimSpace(s[:opening]) != "" {
		return s
	}
	_, rows, _ := strings.Cut(inside[opening:], "\n")
	return s[:opening] + "\n" + rows
}

// Blanks are the characters that count as space within a line.
const Blanks = " \t"

// IsBlank reports whether c is one of Blanks.
func IsBlank(c byte) bool { return c == ' ' || c == '\t' }

// Lines yields the number and the text of each line, without trailing blanks.
// It stops early once ctx is done, so the caller must look at ctx afterwards.
func Lines(ctx context.Context, s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(s) {
			number++
			end := len(line)
			for end > 0 && (line[end-1] == '\n' || IsBlank(line[end-1])) {
				end--
			}
			if number%1024 == 0 && ctx.Err() != nil || !yield(number, line[:end]) {
				return
			}
		}
	}
}

// Unindent returns line without its leading blanks.
func Unindent(line string) string {
	for line != "" && IsBlank(line[0]) {
		line = line[1:]
	}
	return line
}
