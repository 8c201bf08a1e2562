package shell

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"life/internal/system/text"
)

// A history is the path of a file of typed lines, or "" for none. The file is
// only ever appended to, so two shells cannot lose each other's lines, and only
// its end is read, so its size does not matter. Errors are ignored: a prompt
// without history is better than none.
type history string

const historyLines = 1000

func (h history) load() []string {
	const tailBytes = 256 << 10
	file, err := os.Open(string(h))
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	_, err = file.Seek(-tailBytes, io.SeekEnd)
	cut := err == nil
	tail, _ := io.ReadAll(io.LimitReader(file, tailBytes))
	if cut {
		tail = tail[strings.IndexByte(string(tail), '\n')+1:]
	}
	var lines []string
	for line := range strings.Lines(string(tail)) {
		lines = append(lines, text.Printable(trim(line)))
	}
	return lines[max(len(lines)-historyLines, 0):]
}

func (h history) append(line string) {
	if h == "" || os.MkdirAll(filepath.Dir(string(h)), 0o700) != nil {
		return
	}
	if file, err := os.OpenFile(string(h), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err == nil {
		_, _ = file.WriteString(line + "\n")
		_ = file.Close()
	}
}
