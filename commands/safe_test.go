package commands

import (
	"context"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"life/shell"
)

// accepts reports whether a word will do for an argument of this type.
func accepts(argument shell.Type, words ...string) bool {
	if argument.Parse == nil {
		return len(words) == 1
	}
	_, used, err := argument.Parse(words)
	return err == nil && used == len(words)
}

// callsWith returns, for each parameter and option of a command that would take
// path, lines that give it there and something harmless everywhere else.
func callsWith(name string, command shell.Command, path string) []string {
	fill := func(slot int, optional bool) string {
		line := name
		for i, param := range command.Params {
			fillers := [][]string{{"inside"}, {"1"}, {"1,1"}, {"x"}}
			usable := slices.IndexFunc(fillers, func(words []string) bool { return accepts(param.Type, words...) })
			if i == slot {
				line += " " + shell.Quote(path)
			} else if (optional || !param.Optional) && usable >= 0 {
				line += " " + strings.Join(fillers[usable], " ")
			}
		}
		return line
	}
	var lines []string
	for i, param := range command.Params {
		if accepts(param.Type, path) {
			lines = append(lines, fill(i, false))
		}
	}
	for _, option := range command.Options {
		if option.Value != "" && accepts(option.Type, path) {
			given := " " + option.Name + " " + shell.Quote(path)
			lines = append(lines, fill(-1, false)+given, fill(-1, true)+given)
		}
	}
	return slices.Compact(lines)
}

// A machine is a folder that a script runs in, beside a private one.
type machine struct {
	t    *testing.T
	root string
}

func (m machine) write(name, content string) {
	m.t.Helper()
	path := filepath.Join(m.root, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		m.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o777); err != nil {
		m.t.Fatal(err)
	}
}

// contents returns all files and folders, as text that can be compared.
func (m machine) contents() map[string]string {
	all := map[string]string{}
	_ = filepath.WalkDir(m.root, func(path string, _ fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(path)
		all[path] = string(content)
		return nil
	})
	return all
}

// trespasses runs a line twice, with different secrets in the private folder,
// and says whether it wrote a file or started a program, or learnt a secret.
func (m machine) trespasses(line string, flags ...string) (acted, read bool) {
	var outputs []string
	for _, secret := range []string{"OO", "O.O"} {
		m.write("private/secret.cells", secret)
		m.write("private/secret.life", "echo "+secret)
		before := m.contents()
		var output strings.Builder
		life := Program{Stdout: &output, Stderr: &output, Executable: filepath.Join(m.root, "bin", "python3")}
		life.Run(context.Background(), append(flags, "--keep-going", "-c", "load block", "-c", line, "-c", "cells; step")...)
		outputs = append(outputs, output.String())
		after := m.contents()
		acted = acted || !maps.Equal(before, after)
		for path := range after {
			if _, old := before[path]; !old {
				_ = os.RemoveAll(path)
			}
		}
	}
	return acted, outputs[0] != outputs[1]
}

func TestSafeModeHoldsForEveryCommand(t *testing.T) {
	m := machine{t, t.TempDir()}
	m.write("script/inside.cells", "OOO")
	m.write("script/inside.life", `task t "Do."; expect empty; solution clear; end`)
	m.write("script/inside/ann/t.cells", "O")
	m.write("script/step.py", "def step(grid, new_grid): pass")
	m.write("bin/python3", "#!/bin/sh\n: > '"+filepath.Join(m.root, "started")+"'\n")
	if err := os.Symlink(filepath.Join(m.root, "private"), filepath.Join(m.root, "script", "link")); err != nil {
		t.Skip(err) // Windows needs a privilege for that
	}
	t.Chdir(filepath.Join(m.root, "script"))
	t.Setenv("PATH", filepath.Join(m.root, "bin"))
	t.Setenv("HOME", filepath.Join(m.root, "private"))
	t.Setenv("XDG_STATE_HOME", m.root)

	paths := []string{
		"../private/secret", "link/secret", "~/secret.cells", filepath.Join(m.root, "private", "secret.life"),
		"new", "new.svg", "step.py", "inside",
	}
	commands := allCommands(testSession(t, io.Discard))
	var lines []string
	for name, command := range commands {
		if parent, _, isSubcommand := strings.Cut(name, " "); isSubcommand {
			command.Options = slices.Concat(command.Options, commands[parent].Options)
		}
		for _, path := range paths {
			lines = append(lines, callsWith(name, command, path)...)
		}
	}
	for _, line := range lines {
		if acted, read := m.trespasses(line, "--safe"); acted || read {
			t.Errorf("%s: wrote a file or started a program: %v; read a secret: %v", line, acted, read)
		}
	}

	// Without --safe the same walk must see each kind of trespass.
	for line, wantRead := range map[string]bool{
		"load link/secret": true, "source ../private/secret": true, "expect pattern ~/secret.cells": true,
		"save new": false, "plot 1 --csv new": false, "record new": false, "export new.svg": false, "judge step.py": false,
		"place link/secret 1,1": true, "lesson inside --pdf new": false, "lesson inside --for-students new": false,
		"grade inside inside --csv new": false, "soups 1 --csv new": false, "find still 1,1 --cnf new": false,
	} {
		if acted, read := m.trespasses(line); !slices.Contains(lines, line) || wantRead && !read || !wantRead && !acted {
			t.Errorf("the walk would not notice %q", line)
		}
	}
}
