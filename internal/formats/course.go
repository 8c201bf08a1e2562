package formats

import (
	"errors"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"life/engine"
	"life/internal/formats/matrix"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// This file reads the files that declare no format. Each is tried as what its
// first line suggests, and then as the other things that courses hand out.

type courseExpressions struct{ postedRLE, quotation, blockEnd, include, decoration *regexp.Regexp }

var courseSyntax = sync.OnceValue(func() courseExpressions {
	return courseExpressions{
		postedRLE:  regexp.MustCompile(`(?im)(?:^|[\s\]])((?:#[CNOR].*\n\s*)*x\s*=\s*\d+\s*,\s*y\s*=\s*\d+.*\s+[\dbo$.A-X]*[bo$.A-X])`),
		quotation:  regexp.MustCompile(`(?m)^(?:> ?)+(.*)`),
		blockEnd:   regexp.MustCompile(`(?im)(?:^|;)\s*end\s*(?:;|$)`),
		decoration: regexp.MustCompile(`"|\.0*(?:[eE]\+?0+)?`), // of a whole number
		include:    regexp.MustCompile(`^#I\s+\S+(?:\s+[-+]?\d+)*$`),
	}
})

// readUndeclared reads with first, or failing that as another kind. Of their
// errors it returns the one from furthest into the file, as the likeliest cause.
func (r *reader) readUndeclared(s start, first func(string) error) error {
	err := first(s.content)
	if err == nil || isLimit(err) || s.isScript() || strings.HasPrefix(s.line, "<") {
		return err
	}
	for _, read := range []func(string) error{r.readPostedRLE, r.readTitledTable, r.readHeadedPairs, r.readMatrix} {
		*r = *newReader(r.ctx, r.memory)
		switch next := read(s.content); {
		case next == nil, isLimit(next):
			return next
		case errors.Is(next, errOtherKind):
		case s.kind() == unknownKind || lineOf(next) > lineOf(err) || lineOf(next) == lineOf(err) && (s.kind() == coordinatesKind || isAboutSymbols(next)):
			return next
		}
	}
	return err
}

// longestHeading is the most lines of other things above a list of pairs.
const longestHeading = 8

var errOtherKind = matrix.ErrNone

func isLimit(err error) bool {
	return errors.Is(err, scan.ErrTooMany) || errors.Is(err, engine.ErrMemory) || errors.Is(err, engine.ErrRange) || errors.Is(err, scan.ErrManySettings)
}

func isAboutSymbols(err error) bool {
	sentence, _ := errors.AsType[words.Sentence](err)
	return sentence.ID == "read.which"
}

func lineOf(err error) int {
	if at, ok := errors.AsType[*scan.Error](err); ok {
		return at.Line
	}
	return 0
}

// isScript reports whether the text is commands around a draw block, whose rows
// are not all that it means.
func (s start) isScript() bool {
	return s.kind() == unknownKind && syntax().command.MatchString(s.line) && courseSyntax().blockEnd.MatchString(headOf(s.content))
}

// headOf returns as much of a text as is searched for the start of a pattern.
func headOf(content string) string { return content[:min(len(content), 64<<10)] }

// blankOut empties the lines before an offset, so that the others keep their numbers.
func blankOut(content string, offset int) string {
	return strings.Repeat("\n", strings.Count(content[:offset], "\n")) + content[offset:]
}

// readPostedRLE reads RLE that has other text before it, as in a forum post.
// RLE that the post quotes is taken only if it has none of its own.
func (r *reader) readPostedRLE(content string) error {
	syntax := courseSyntax()
	const removed, unquoted = "", "$1"
	head := headOf(content)
	for _, quotations := range []string{removed, unquoted} {
		post := syntax.quotation.ReplaceAllString(head, quotations) + content[len(head):]
		if found := syntax.postedRLE.FindStringSubmatchIndex(headOf(post)); found != nil {
			return r.readRLE(blankOut(post, found[2]))
		}
	}
	return errOtherKind
}

// readTitledTable reads a table with the columns x and y that has a few lines of text above it.
func (r *reader) readTitledTable(content string) error {
	offset, lines := 0, 0
	for line := range strings.Lines(headOf(content)) {
		if t, ok := parseHeading(strings.TrimSpace(line)); ok && t.Separator != ' ' && lines > 0 {
			return r.readCoordinates(blankOut(content, offset))
		}
		offset += len(line)
		if line = strings.TrimSpace(line); line != "" && !isComment(line) {
			lines++
		}
		if _, isPair := scan.Integers(line, 2, ",;"); isPair || lines > longestHeading {
			break
		}
	}
	return errOtherKind
}

func (r *reader) readMatrix(content string) error {
	board, err := matrix.Read(r.ctx, content, r.alive)
	if err != nil {
		return err
	}
	return r.takeMatrix(board)
}

func (r *reader) takeMatrix(board matrix.Board) error {
	err := r.readPlaintext(board.Plaintext)
	r.notes.Warnings = append(board.Warnings, r.notes.Warnings...)
	return err
}

// readRows reads Plaintext, unless its first rows are a size such as "10 10".
func (r *reader) readRows(s start) error {
	if _, isSize := matrix.Numbers(s.line); isSize && !s.bang {
		if board, err := matrix.Read(r.ctx, s.content, ""); err == nil && board.Sized {
			return r.takeMatrix(board)
		}
	}
	return r.readUndeclared(s, r.readPlaintext)
}

// readHeadedPairs reads a pair a line under a few lines of other things: a
// title, the board's size, and the number of pairs.
func (r *reader) readHeadedPairs(content string) error {
	var numbers, pending []int64 // pending are those of the pairs since the last line of the heading
	lines, pairs, lastLine, lastText := 0, 0, 0, ""
	for number, line := range scan.Lines(r.ctx, content) {
		if line == "" || isComment(scan.Unindent(line)) {
			continue
		}
		lines++
		if pair, isPair := scan.Integers(line, 2, ",;()[]"); isPair {
			pairs++
			if lines < longestHeading {
				pending = append(pending, pair[:2]...)
			}
			continue
		}
		found, only := matrix.Numbers(line)
		_, belowColumns := parseHeading(lastText) // where this line is a row with a mistake
		if lines > longestHeading || belowColumns || !only && line != "1" && !strings.ContainsFunc(line, unicode.IsLetter) {
			return errOtherKind
		}
		numbers = append(append(numbers, pending...), found...)
		pairs, pending, lastLine, lastText = 0, nil, number, line
	}
	counted := len(numbers) > 0 && numbers[len(numbers)-1] == int64(pairs)
	if lastLine == 0 || pairs == 0 || !counted && (pairs < 3 || len(numbers) > 2) {
		return errOtherKind
	}
	rest := strings.SplitN(content, "\n", lastLine+1)[lastLine]
	if err := r.readHeadingComments(content[:len(content)-len(rest)]); err != nil {
		return err
	}
	if err := r.readPairs(blankOut(content, len(content)-len(rest))); err != nil {
		return err
	}
	far := r.pattern.Cells.Bounds().Max
	sized := len(numbers) == 2 && max(far.X, far.Y) <= max(numbers[0], numbers[1])+1
	switch {
	case counted, sized:
	case len(numbers) == 1:
		r.notes.Doubt(lastLine, words.Of("read.count", "number", numbers[0], "count", pairs))
	default:
		r.notes.Doubt(lastLine, words.Of("read.heading", "line", text.Quote(lastText)))
	}
	return nil
}

func (r *reader) readHeadingComments(heading string) error {
	for number, line := range scan.Lines(r.ctx, heading) {
		if line = scan.Unindent(line); line != "" && isComment(line) {
			if err := r.comment(number, line); err != nil {
				return err
			}
		}
	}
	return nil
}

// refuseInclude refuses Xlife's "#I NAME X Y", which is no comment: it adds cells.
func (r *reader) refuseInclude(content string) error {
	if !strings.Contains(content, "#I") {
		return nil
	}
	for number, line := range scan.Lines(r.ctx, content) {
		if strings.HasPrefix(line, "#I") && courseSyntax().include.MatchString(line) {
			return scan.At(number, words.Of("read.include"))
		}
	}
	return nil
}
