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
	p.Pupil.printed += len(printed)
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
		default:
			printed := strings.Trim(item.Text, "\n")
			if item.Kind == player.Printed && isProse(printed) {
				block.Kind, printed = "said", unwrapped(printed, p.columns())
			}
			for line := range strings.Lines(printed) {
				block.Spans = append(block.Spans, spans(line)...)
			}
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

// isProse reports whether printed text has no picture and no columns, and so needs no fixed width.
func isProse(printed string) bool {
	first, _, _ := strings.Cut(printed, "\n")
	return strings.Contains(first, " ") && !strings.Contains(printed, "  ") && strings.HasSuffix(ansi.Strip(printed), ".") &&
		!slices.ContainsFunc(render.Runs(printed), func(run render.Run) bool { return run.Ink.Fills() })
}

// unwrapped joins the lines of prose that were broken to fit so many columns, as the page breaks them elsewhere.
func unwrapped(prose string, columns int) string {
	const margin = 2 // that commands may leave
	lines := strings.Split(prose, "\n")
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
	for _, run := range render.Runs(painted) {
		span := wire.Span{Text: run.Text}
		if run.Ink != render.Text {
			span.Class = fmt.Sprint("ink", int(run.Ink))
		}
		if run.Odd {
			span.Class += " odd"
		}
		if run.Legible {
			span.Class += " legible"
		}
		if run.Dotted {
			span.Class += " dotted"
		}
		all = append(all, span)
	}
	return all
}
