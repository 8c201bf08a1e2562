package pupil

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/view/render"
	"life/shell"
)

// problem is the kind of item that holds errors, warnings and notes.
const problem player.Kind = -1

// mostPrinted is far more than anybody scrolls through.
const mostPrinted = 64 << 10

// Stdout takes the results of commands.
func (p *Pupil) Stdout() io.Writer { return printer{p, player.Printed} }

// Stderr takes all else that they print.
func (p *Pupil) Stderr() io.Writer { return printer{p, problem} }

type printer struct {
	*Pupil
	kind player.Kind
}

func (p printer) Write(data []byte) (int, error) {
	printed := string(data[:min(len(data), max(mostPrinted-p.printed, 0))])
	if last := len(p.output) - 1; last >= 0 && p.output[last].Kind == p.kind {
		p.output[last].Text += printed
	} else if printed != "" {
		p.output = append(p.output, player.Item{Kind: p.kind, Text: printed})
	}
	p.printed += len(printed)
	return len(data), nil
}

// classes are those of the style sheet. Pictures and checklists have places of their own.
var classes = map[player.Kind]string{
	player.Title: "heading", player.Narration: "narration", player.Heading: "heading", player.Remark: "remark", player.Tip: "tip",
	player.Listing: "remark", player.Line: "remark", player.Praise: "right", player.Right: "right", player.Wrong: "wrong",
	player.Command: "command", player.Printed: "printed", problem: "problem",
}

func (p *Pupil) blocks(items ...player.Item) (all []wire.Block) {
	const most = 200
	for _, item := range items[max(len(items)-most, 0):] {
		block := wire.Block{Kind: classes[item.Kind]}
		line, verbatim := strings.CutPrefix(item.Text, "|")
		starred := item.Kind >= player.Title && item.Kind <= player.Tip
		switch {
		case block.Kind == "" || strings.TrimSpace(item.Text) == "":
			continue
		case starred && verbatim && len(all) > 0 && all[len(all)-1].Kind == "verbatim":
			all[len(all)-1].Spans[0].Text += "\n" + line
			continue
		case starred && verbatim:
			block = wire.Block{Kind: "verbatim", Spans: []wire.Span{{Text: line}}}
		case starred:
			for i, part := range lesson.Stressed(item.Text) {
				span := wire.Span{Text: part}
				if i%2 == 1 {
					span.Class, span.Runs = "stressed", p.isCommand(part)
				}
				block.Spans = append(block.Spans, span)
			}
		case item.Kind == player.Printed:
			all = append(all, p.printedBlocks(item.Text)...)
			continue
		default:
			block.Spans = spans(item.Text)
		}
		all = append(all, block)
	}
	return all
}

// isCommand reports whether a stressed phrase can be run as it stands. A single word is as
// often a term that is being explained, and one in capitals is for the pupil to fill in.
func (p *Pupil) isCommand(phrase string) bool {
	words := strings.Fields(phrase)
	if len(words) < 2 || words[0] != strings.ToLower(words[0]) || !p.host.Shell.Knows(words[0]) || slices.ContainsFunc(words, func(word string) bool { return strings.TrimFunc(word, unicode.IsUpper) == "" }) {
		return false
	}
	statements, err := p.host.Shell.Parse(&shell.Script{}, strings.NewReader(phrase))
	return err == nil && !slices.ContainsFunc(statements, func(s shell.Statement) bool {
		call, err := p.host.Shell.Bind(&s)
		return err != nil || p.refusal(call) != nil
	})
}

// printedBlocks parts what a command has printed into pictures and tables, which need a fixed width, and the sentences between.
func (p *Pupil) printedBlocks(printed string) (all []wire.Block) {
	var fixed []string
	flush := func() {
		if block := spans(strings.Join(fixed, "\n")); len(block) > 0 {
			all = append(all, wire.Block{Kind: "printed", Spans: block})
		}
		fixed = nil
	}
	for lines := strings.Split(printed, "\n"); len(lines) > 0; {
		plain := 0
		for plain < len(lines) && isPlain(lines[plain]) {
			plain++
		}
		if plain > 0 && strings.Contains(lines[0], " ") && strings.HasSuffix(ansi.Strip(lines[plain-1]), ".") {
			flush()
			all = append(all, wire.Block{Kind: "said", Spans: spans(unwrapped(lines[:plain], p.columns()))})
		} else {
			fixed = append(fixed, lines[:max(plain, 1)]...)
		}
		lines = lines[max(plain, 1):]
	}
	flush()
	return all
}

// isPlain reports whether a line has words, and no cells or columns.
func isPlain(line string) bool {
	return strings.ContainsFunc(ansi.Strip(line), unicode.IsLetter) && !strings.Contains(line, "  ") &&
		!slices.ContainsFunc(render.Runs(line), func(run render.Run) bool { return run.Ink.Fills() })
}

// unwrapped joins the lines of prose that were broken to fit so many columns, as the page breaks them elsewhere.
func unwrapped(lines []string, columns int) string {
	const margin = 2 // that commands may leave
	var joined strings.Builder
	for i, line := range lines[:len(lines)-1] {
		word, _, _ := strings.Cut(lines[i+1], " ")
		if joined.WriteString(line); text.Width(line+" "+word) > columns-margin && !strings.HasSuffix(line, ".") {
			joined.WriteByte(' ')
		} else {
			joined.WriteByte('\n')
		}
	}
	return joined.String() + lines[len(lines)-1]
}

func spans(painted string) (all []wire.Span) {
	for i, line := range strings.Split(strings.Trim(painted, "\n"), "\n") {
		if i > 0 { // within a span of cells it would break only that
			all = append(all, wire.Span{Text: "\n"})
		}
		for _, run := range render.Runs(line) {
			all = append(all, wire.Span{Text: run.Text, Class: classOf(run)})
		}
	}
	return all
}

func classOf(run render.Run) (class string) {
	if run.Ink != render.Text {
		class = fmt.Sprint("ink", int(run.Ink))
	}
	if run.Odd {
		class += " odd"
	}
	if run.Legible {
		class += " legible"
	}
	if run.Dotted {
		class += " dotted"
	}
	return class
}
