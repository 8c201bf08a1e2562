package pupil

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"life/internal/teach/classroom/wire"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/view/render"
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

func blocks(items ...player.Item) (all []wire.Block) {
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
				block.Spans = append(block.Spans, wire.Span{Text: part, Class: [2]string{"", "stressed"}[i%2]})
			}
		default:
			for line := range strings.Lines(strings.Trim(item.Text, "\n")) {
				block.Spans = append(block.Spans, spans(line)...)
			}
			if item.Kind == player.Printed && isProse(item.Text) {
				block.Kind = "said"
			}
		}
		all = append(all, block)
	}
	return all
}

// isProse reports whether printed text has no picture and no columns, and so needs no fixed width.
func isProse(printed string) bool {
	for line := range strings.Lines(strings.Trim(printed, "\n")) {
		if !strings.Contains(line, " ") || strings.Contains(line, "  ") {
			return false
		}
	}
	return !slices.ContainsFunc(render.Runs(printed), func(run render.Run) bool { return run.Ink.Fills() })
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
