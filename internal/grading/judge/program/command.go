package program

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"life/internal/system/text"
)

// useCommand makes a program of a command line. It runs in a scratch folder, so
// the files that it names are given by their full paths, and only those are shown.
func (b *Builder) useCommand(ctx context.Context, p *Program, command []string) error {
	first := command[0]
	_, absent := os.Stat(first)
	if _, err := exec.LookPath(first); err != nil && absent == nil {
		first = realPath(first) // a file here, named without ./
	}
	command = slices.Concat(interpreterOf(first), []string{first}, command[1:])
	t, err := b.tool(ctx, command[0])
	if err != nil && absent == nil && command[0] == first {
		return fmt.Errorf("%s cannot be run as it is; name its interpreter too: judge --as KIND -- INTERPRETER FILE", text.Quote(filepath.Base(first)))
	}
	if err != nil {
		return err
	}
	p.foreign = true
	p.job.Env, p.job.Args = t.env, []string{t.path}
	p.job.Readable = append(p.job.Readable, t.readable...)
	for _, word := range command[1:] {
		p.job.Args = append(p.job.Args, p.show(word))
	}
	return nil
}

// show makes readable what a word names, and returns the word with full paths.
func (p *Program) show(word string) string {
	// The sandbox has its own /dev/stdin, and a lone slash is a separator.
	stat := func(path string) (os.FileInfo, bool) {
		info, err := os.Stat(path)
		return info, err == nil && path != "/" && !strings.HasPrefix(path, "/dev/std") && !strings.HasPrefix(path, "/dev/fd/") &&
			(info.IsDir() || info.Mode().IsRegular())
	}
	if _, ok := stat(word); ok {
		p.job.Readable = append(p.job.Readable, realPath(word))
		return realPath(word)
	}
	// A word may hold a file's name, as in sh -c "ruby life.rb" or --file=life.awk.
	plain := regexp.MustCompile(`[\pL\pN_./-]*[./][\pL\pN_./-]+`)
	return plain.ReplaceAllStringFunc(word, func(part string) string {
		if info, ok := stat(part); !ok || info.IsDir() || plain.FindString(realPath(part)) != realPath(part) {
			return part
		}
		return p.show(part)
	})
}

// interpreterOf returns the command in a script's #! line. The bare environment
// has no PATH on which env could find it.
func interpreterOf(script string) []string {
	if script == filepath.Base(script) {
		return nil
	}
	file, err := os.Open(script)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }() // it was only read
	first, _, _ := bufio.NewReader(file).ReadLine()
	line, ok := strings.CutPrefix(string(first), "#!")
	words := strings.Fields(line)
	if !ok || len(words) == 0 {
		return nil
	}
	if len(words) > 1 && filepath.Base(words[0]) == "env" {
		return slices.DeleteFunc(words[1:], func(word string) bool { return word == "-S" })
	}
	return words
}
