package handin

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"life/engine"
	"life/internal/system/atomicfile"
	"life/internal/system/text"
)

const (
	firstWords = "life hand-in"
	version    = 1
	lastLine   = "End of hand-in"
)

// Write writes the file as text.
func (f *File) Write(w io.Writer) error {
	var b strings.Builder
	fmt.Fprintf(&b, "%s %d\nStudent: %s\nSheet: %s\n", firstWords, version, text.OneLine(f.Student), text.OneLine(f.Sheet))
	for _, a := range f.Answers {
		kind := "Task"
		if a.Question {
			kind = "Question"
		}
		fmt.Fprintf(&b, "\n%s %s: %s\n", kind, text.OneLine(a.Name), a.Status)
		if a.Setup != "" {
			fmt.Fprintln(&b, "Setup:", a.Setup)
		}
		if a.Reply != "" {
			fmt.Fprintln(&b, "Reply:", text.OneLine(a.Reply))
		}
		a.Drawing.write(&b)
		if a.Draft != nil {
			fmt.Fprintln(&b, "Draft:")
			a.Draft.write(&b)
		}
	}
	_, err := io.WriteString(w, b.String()+"\n"+lastLine+"\n")
	return err
}

func (d *Drawing) write(w io.Writer) {
	if d == nil {
		return
	}
	board := d.Space.Board
	fmt.Fprintf(w, "Board: %v %dx%d\n", board.Min, board.Width(), board.Height())
	if d.Space.Rule != engine.Conway() {
		fmt.Fprintln(w, "Rule:", d.Space.Rule)
	}
	if d.Space.Edges != engine.Open {
		fmt.Fprintln(w, "Edges:", d.Space.Edges)
	}
	if d.Generation != 0 {
		fmt.Fprintln(w, "Generation:", d.Generation)
	}
	if d.Rows != "" {
		fmt.Fprintf(w, "At: %v\n%s", d.At, d.Rows)
	}
}

// Save replaces the file at path, whole or not at all, and makes its folder if need be.
func (f *File) Save(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, 0o600, f.Write)
}
