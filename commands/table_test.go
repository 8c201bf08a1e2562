package commands

import (
	"context"
	"flag"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"

	"life/internal/cli"
	"life/internal/trait"
	"life/scripts"
	"life/shell"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md")

// testSession returns a session with no terminal, whatever the tests run in.
func testSession(t testing.TB, stdout io.Writer) *session {
	t.Helper()
	s := newSession(Program{Stdout: stdout}, cli.Options{})
	t.Cleanup(s.close)
	return s
}

func (s *session) do(lines string) error {
	return s.shell.RunScript(context.Background(), &shell.Script{Name: "test"}, strings.NewReader(lines))
}

const referenceHeader = `# Commands

<!-- Generated from the command table: go test ./commands -run TestReference -update -->

The same text is in the shell, under ` + "`help NAME`" + `.

`

func TestReference(t *testing.T) {
	const path = "../docs/commands.md"
	want := referenceHeader + testSession(t, io.Discard).shell.Reference()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is stale (%v); run go test ./commands -run TestReference -update", path, err)
	}
}

// allCommands returns every command and subcommand under its full name.
func allCommands(s *session) map[string]shell.Command {
	all := map[string]shell.Command{}
	for _, group := range s.table() {
		for _, command := range group.Commands {
			all[command.Name] = command
			for _, sub := range command.Subcommands {
				all[command.Name+" "+sub.Name] = sub
			}
		}
	}
	return all
}

// Each example runs in a new shell, in a folder that holds testdata/examples.
func TestExamples(t *testing.T) {
	folder := t.TempDir()
	if _, err := os.Stat("testdata/examples"); err == nil {
		if err := os.CopyFS(folder, os.DirFS("testdata/examples")); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(folder)
	t.Setenv("XDG_STATE_HOME", folder)
	for name, command := range allCommands(testSession(t, io.Discard)) {
		if len(command.Examples) == 0 || command.Summary == "" {
			t.Errorf("%s needs a summary and an example", name)
		}
		if command.StartsPrograms {
			continue // these need other languages' tools, and have tests of their own
		}
		for _, example := range command.Examples {
			if err := testSession(t, io.Discard).do(example); shell.Status(err) != 0 {
				t.Errorf("%s: example %q: %v", name, example, err)
			}
		}
	}
}

func TestBuiltInScripts(t *testing.T) {
	names, _ := fs.Glob(scripts.Files, "*.life")
	if len(names) == 0 {
		t.Fatal("no scripts are built in")
	}
	for _, name := range names {
		if err := testSession(t, io.Discard).do("source lib:" + name); err != nil {
			t.Error(err)
		}
	}
}

func TestEveryCommandDeclaresItsTraits(t *testing.T) {
	for name, command := range allCommands(testSession(t, io.Discard)) {
		if strings.HasPrefix(name, "expect ") {
			continue // all conditions share those of expect
		}
		traits, _ := command.Traits.(trait.Traits)
		if traits.Changes == 0 || traits.Slide == 0 {
			t.Errorf("%s needs Traits that say what it Changes and how it shows on a Slide", name)
		}
	}
}
