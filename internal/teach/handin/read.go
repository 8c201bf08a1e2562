package handin

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
)

// Largest is the most bytes that a file may have.
const Largest = 16 << 20

const mostAnswers = 1000

// ErrOtherKind is the error for a file that does not start as a hand-in does.
var ErrOtherKind = error(new(words.Of("unread.other_kind")))

// ErrNewer is the error for a file that this release would misread.
var ErrNewer = error(new(words.Of("unread.newer")))

// ErrCutShort comes with the answers that were read before the file broke off.
var ErrCutShort = error(new(words.Of("unread.cut_short")))

// Load reads the ordinary file at path.
func Load(path string) (*File, error) {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return nil, ErrOtherKind
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(file)
}

// Read reads a hand-in, however it has been saved again, and with any words before and after it.
// With an error in one line it still returns all the rest.
func Read(r io.Reader) (*File, error) {
	const longestGreeting = 4096
	decoded := bufio.NewReaderSize(text.Decode(r), longestGreeting)
	if head, _ := decoded.Peek(longestGreeting); !bytes.Contains(head, []byte(firstWords+" ")) { // an error comes again below
		return nil, ErrOtherKind
	}
	content, fits, err := text.ReadAll(decoded, Largest)
	switch {
	case err != nil:
		return nil, err
	case !fits:
		return nil, words.Of("unread.too_large")
	}
	var p parser
	var mistake error
	number := 0
	for line := range strings.Lines(content) {
		number++
		line = strings.TrimSpace(line)
		if line == lastLine && p.file != nil {
			p.endAnswer()
			return p.file, mistake
		}
		if err := p.take(line); err != nil && p.file == nil {
			return nil, err
		} else if err != nil && mistake == nil {
			mistake = words.Of("unread.line", "line", number, "error", err)
		}
	}
	if p.file == nil {
		return nil, ErrOtherKind
	}
	p.endAnswer()
	return p.file, cmp.Or(mistake, ErrCutShort)
}

type parser struct {
	file    *File // nil before the first line
	answer  *Answer
	drawing *Drawing
	inDraft bool
	rows    strings.Builder
}

func (p *parser) take(line string) error {
	if p.file == nil {
		return p.start(line)
	}
	kind, heading, _ := strings.Cut(line, " ")
	key, value, hasKey := strings.Cut(line, ":")
	value = strings.TrimSpace(value)
	switch {
	case line == "":
	case (kind == "Task" || kind == "Question") && hasKey:
		return p.startAnswer(kind == "Question", heading)
	case p.answer == nil && key == "Student":
		p.file.Student = value
	case p.answer == nil && key == "Sheet":
		p.file.Sheet = value
	case p.answer == nil:
	case hasKey:
		return p.set(key, value)
	default:
		p.inDrawing()
		p.rows.WriteString(strings.ReplaceAll(line, "…", "...") + "\n") // as word processors respell it
	}
	return nil
}

func (p *parser) start(line string) error {
	word, found := strings.CutPrefix(line, firstWords+" ")
	switch n, err := strconv.Atoi(word); {
	case !found || err != nil:
	case n > version:
		return ErrNewer
	default:
		p.file = &File{}
	}
	return nil
}

func (p *parser) startAnswer(question bool, heading string) error {
	p.endAnswer()
	if len(p.file.Answers) == mostAnswers {
		return words.Of("unread.answers")
	}
	colon := strings.LastIndex(heading, ":") // a question with no name goes by its text, which may have one
	p.answer = &Answer{Name: heading[:colon], Question: question, Status: Status(strings.TrimSpace(heading[colon+1:]))}
	return nil
}

func (p *parser) endAnswer() {
	p.endDrawing()
	if p.answer != nil {
		p.file.Put(*p.answer)
	}
	p.answer, p.inDraft = nil, false
}

func (p *parser) inDrawing() *Drawing {
	if p.drawing == nil {
		p.drawing = &Drawing{Space: engine.Space{Rule: engine.Conway()}}
	}
	return p.drawing
}

func (p *parser) endDrawing() {
	if p.drawing == nil {
		return
	}
	p.drawing.Rows = p.rows.String()
	if p.inDraft {
		p.answer.Draft = p.drawing
	} else {
		p.answer.Drawing = p.drawing
	}
	p.drawing = nil
	p.rows.Reset()
}

func (p *parser) set(key, value string) (err error) {
	switch key {
	case "Setup":
		p.answer.Setup = value
	case "Reply":
		p.answer.Reply = value
	case "Draft":
		p.endDrawing()
		p.inDraft = true
	case "Board":
		var x, y, width, height int64
		_, err = fmt.Sscanf(value, "%d,%d %dx%d", &x, &y, &width, &height)
		p.inDrawing().Space.Board = engine.Box(x, y, width, height)
	case "Rule":
		p.inDrawing().Space.Rule, err = engine.ParseRule(value)
	case "Edges":
		p.inDrawing().Space.Edges, err = engine.ParseEdges(value)
	case "Generation":
		p.inDrawing().Generation, err = strconv.ParseInt(value, 10, 64)
	case "At":
		at := &p.inDrawing().At
		_, err = fmt.Sscanf(value, "%d,%d", &at.X, &at.Y)
	}
	if err != nil {
		return words.Of("unread.value", "value", text.Quote(value), "key", key)
	}
	return nil
}
