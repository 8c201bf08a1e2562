package library

import (
	"bufio"
	"bytes"
	"io"
	"os"

	"life/internal/formats"
	"life/internal/memory"
	"life/internal/system/files"
)

// An Input is a pattern or a script that is open and yet to be read.
type Input struct {
	File     *os.File // nil for standard input
	Content  io.Reader
	IsScript bool
}

// Open opens a file, or standard input for "-", and tells a pattern from a script by its start.
func (f Finder) Open(name string) (in Input, err error) {
	source, namedAsPattern := f.Stdin, false
	if name != "-" {
		in.File, err = f.open(name)
		if files.Absent(err) {
			if script, scriptErr := f.Access.Open(name+f.ScriptExtension, f.Beside); scriptErr == nil {
				in.File, err = script, nil
			}
		}
		if err != nil {
			return in, err
		}
		source = in.File
		_, namedAsPattern = formats.TargetFor(in.File.Name())
	}
	content := bufio.NewReaderSize(files.Cancellable(f.Context, source), 1<<16)
	head, _ := content.Peek(content.Size()) // an error comes again with the reading
	// Only its name can tell that an empty file was meant to be a pattern.
	isPattern := formats.LooksLikePattern(head) || namedAsPattern && len(bytes.TrimSpace(head)) == 0 ||
		!f.IsCommand(formats.FirstWord(head)) && formats.HoldsPattern(head)
	return Input{in.File, content, !isPattern}, nil
}

// Read reads an input as a pattern. The path is that of its file, or "".
func (f Finder) Read(in Input) (p formats.Pattern, path string, err error) {
	source := formats.Source{Name: "stdin", Memory: f.Memory, Alive: f.Alive}
	if in.File != nil {
		path, source.Name = in.File.Name(), in.File.Name()
		if info, err := in.File.Stat(); err == nil {
			source.Size = info.Size()
		}
	}
	p, err = f.warn(formats.Read(f.Context, in.Content, source))
	return p, path, memory.Explain(err, f.Memory)
}
