package commands

import (
	"io"
	"os"
	"slices"
	"strings"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// writeFile is how every command writes a file. At the prompt it asks before
// replacing any but the world's own.
func (s *session) writeFile(c *shell.Call, name string, write func(io.Writer) error) error {
	if name == "" {
		return words.Of("file.no_name")
	}
	if s.isOutput(name) {
		return write(c.Out)
	}
	old, err := os.Stat(files.Expand(name))
	if err == nil && old.Mode().IsRegular() && c.Script.Interactive && s.files.MayWrite() == nil && s.canAsk() {
		if own, err := os.Stat(s.World.File()); err != nil || !os.SameFile(own, old) {
			answer, _ := s.ask(c, s.Language.Text("file.replace", "name", text.Quote(name))+" ") // no answer is no
			if !slices.Contains(strings.Fields(s.Language.Text("file.replace_yes")), strings.ToLower(answer)) {
				return words.Of("file.left", "name", text.Quote(name))
			}
		}
	}
	return s.access(c).Write(name, write)
}

// isOutput reports whether name, such as /dev/stdout, is the file that standard
// output goes to. Replacing that would lose all that is printed before and after.
func (s *session) isOutput(name string) bool {
	output, _ := fileOf(s.program.Stdout).Stat()
	named, _ := os.Stat(files.Expand(name))
	return s.files.MayWrite() == nil && os.SameFile(output, named) && named.Mode().IsRegular()
}
