package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"life/internal/testneed"
)

// The docs' code blocks are examples if they start in one of these ways:
//
//	$ COMMAND       for the system's shell, with its output below
//	life> COMMAND   for one prompt that lasts the whole page, with its output below
//	life ...        lines for the system's shell, without their output
//	load ...        or any other command: a script
//	!Name or #C     a pattern file
//
// Output that is left out is not compared. In it, … stands for anything, long
// lines may be wrapped, and notes may be left out. The files that a page needs
// are in testdata/docs/PAGE.txtar, after a line such as "needs python3".
func TestDocs(t *testing.T) { tryDocs(t, false) }

// slowPages have their examples tried only with the build tag thorough.
var slowPages = []string{"judging", "laboratory"}

func tryDocs(t *testing.T, slow bool) {
	testneed.Program(t, "sh")
	pages, _ := filepath.Glob("../../docs/*.md")
	deeper, _ := filepath.Glob("../../docs/*/*.md")
	for _, path := range slices.Concat(pages, deeper, []string{"../../README.md"}) {
		name := strings.TrimSuffix(filepath.Base(path), ".md")
		t.Run(strings.TrimSuffix(strings.TrimLeft(path, "./"), ".md"), func(t *testing.T) {
			t.Parallel()
			markdown, err := os.ReadFile(path)
			must(t, err)
			checkLinks(t, path, string(markdown))
			if name == "commands" {
				return // its examples are the table's, which has a test of its own
			}
			if slices.Contains(slowPages, name) != slow {
				return
			}
			r := newReader(t, name)
			for _, block := range codeBlocks(string(markdown)) {
				r.try(block)
			}
			if t.Logf("%d examples", r.tried); r.tried == 0 && strings.Contains(string(markdown), "    life") {
				t.Error("no example was recognised")
			}
		})
	}
}

var codeBlock = regexp.MustCompile("(?m)^```.*\n((?s:.*?))^```|^\n((?:    .*\n\n*)+)")

func codeBlocks(markdown string) (blocks []string) {
	for _, match := range codeBlock.FindAllStringSubmatch(strings.ReplaceAll(markdown, "\r\n", "\n"), -1) {
		indented := strings.ReplaceAll("\n"+match[2], "\n    ", "\n")
		blocks = append(blocks, strings.Trim(match[1]+indented, "\n")+"\n")
	}
	return blocks
}

// A reader tries the examples of one page, in order and in one folder.
type reader struct {
	t      *testing.T
	folder string
	typed  string // at the prompt so far
	tried  int
}

func newReader(t *testing.T, page string) *reader {
	r := &reader{t: t, folder: t.TempDir()}
	err := os.CopyFS(filepath.Join(r.folder, "scripts"), os.DirFS("../../scripts"))
	if files, missing := txtar.ParseFile("testdata/docs/" + page + ".txtar"); missing == nil {
		for _, program := range strings.Fields(strings.TrimPrefix(string(files.Comment), "needs")) {
			testneed.Program(t, program)
		}
		err = errors.Join(err, txtar.Write(files, r.folder))
	}
	must(t, err)
	return r
}

// callsLife matches a line for the system's shell that runs the program.
var callsLife = regexp.MustCompile(`(^|\| *)(life|go run \.)( |$)`)

func (r *reader) try(block string) {
	first, _, _ := strings.Cut(block, "\n")
	switch {
	case strings.HasPrefix(block, "$ "):
		for command, want := range dialogue(block, "$ ") {
			r.shell(command, want)
		}
	case strings.HasPrefix(block, "life> "):
		for command, want := range dialogue(block, "life> ") {
			r.prompt(command, want)
		}
	case strings.HasPrefix(block, "!"), strings.HasPrefix(block, "#C"):
		r.mustRun("life -c 'load -; expect population > 0'", block)
	case isCommand(first):
		r.mustRun("life", block)
	default:
		for line := range strings.Lines(block) {
			if callsLife.MatchString(strings.TrimSpace(line)) {
				r.shell(strings.TrimSpace(line), "")
			}
		}
	}
}

func isCommand(line string) bool {
	name := regexp.MustCompile(`^[a-z]+( |;|$)`).FindString(line)
	return name != "" && exec.Command(binary, "help", strings.Trim(name, " ;")).Run() == nil
}

// dialogue yields each command after a prompt, and the lines up to the next.
func dialogue(block, prompt string) func(yield func(command, output string) bool) {
	return func(yield func(string, string) bool) {
		for _, turn := range strings.Split("\n"+block, "\n"+prompt)[1:] {
			if command, output, _ := strings.Cut(turn, "\n"); !yield(command, output) {
				return
			}
		}
	}
}

// shell allows status 1, as the docs also show checks that fail.
func (r *reader) shell(command, want string) {
	if !callsLife.MatchString(command) && want == "" {
		return // such as go test, or installing
	}
	got, status := r.run(callsLife.ReplaceAllString(command, "${1}life$3"), "")
	if status > 1 && want == "" {
		r.t.Errorf("%s: exit status %d\n%s", command, status, got)
	}
	r.compare(command, got, want)
}

func (r *reader) prompt(command, want string) {
	const marker = "next-command"
	got := r.mustRun("life", fmt.Sprintf("%secho %s\n%s\n", r.typed, marker, command))
	r.typed += command + "\n"
	_, got, _ = strings.Cut(got, marker+"\n")
	r.compare(command, got, want)
}

func (r *reader) mustRun(command, stdin string) string {
	got, status := r.run(command, stdin)
	if status != 0 {
		r.t.Errorf("exit status %d for\n%s\n%s", status, stdin, got[max(len(got)-500, 0):])
	}
	return got
}

func (r *reader) run(command, stdin string) (output string, status int) {
	r.tried++
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir, cmd.Env, cmd.Stdin = r.folder, environment(r.folder), strings.NewReader(stdin)
	printed, _ := cmd.CombinedOutput()
	return string(printed), cmd.ProcessState.ExitCode()
}

func (r *reader) compare(command, got, want string) {
	if !strings.Contains(want, "note: ") {
		got = regexp.MustCompile("(?m)^note: .*\n").ReplaceAllString(got, "")
	}
	pattern := regexp.QuoteMeta(strings.Trim(want, "\n"))
	pattern = strings.NewReplacer("\n…\n", "\n(?:.*\n)?", "…", ".*", "\n", "[ \n]").Replace(pattern)
	if pattern != "" && !regexp.MustCompile("(?s)^"+pattern+"$").MatchString(strings.Trim(got, "\n")) {
		r.t.Errorf("%s printed\n%s\nbut the page shows\n%s", command, got, want)
	}
}

var (
	link    = regexp.MustCompile(`\]\(([^):]+)\)|src="([^":]+)"`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)`)
)

func checkLinks(t *testing.T, page, markdown string) {
	for _, match := range link.FindAllStringSubmatch(markdown, -1) {
		file, anchor, _ := strings.Cut(match[1]+match[2], "#")
		target := page
		if file != "" {
			target = filepath.Join(filepath.Dir(page), file)
		}
		_, err := os.Stat(target)
		if err != nil || anchor != "" && !hasAnchor(target, anchor) {
			t.Errorf("the link %s leads nowhere", match[0])
		}
	}
}

func hasAnchor(page, anchor string) bool {
	markdown, _ := os.ReadFile(page)
	for _, match := range heading.FindAllStringSubmatch(string(markdown), -1) {
		plain := regexp.MustCompile(`[^a-z0-9 -]`).ReplaceAllString(strings.ToLower(match[1]), "")
		if strings.ReplaceAll(plain, " ", "-") == anchor {
			return true
		}
	}
	return false
}
