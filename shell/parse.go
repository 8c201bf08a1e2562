package shell

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"life/internal/system/text"
	"life/internal/words"
)

// The limits of the line language, as docs/limits.md states them.
const (
	maxLineBytes  = 16 << 20
	maxNesting    = 100
	maxBlockLines = 1_000_000
	maxBlockBytes = 128 << 20
)

var (
	errOpenQuote = error(words.Of("shell.open_quote"))
	errStrayElse = error(new(words.Of("shell.stray_else")))
)

// A Script says where commands come from.
type Script struct {
	Name string // for messages: a file name, "stdin" or "-c"; "" for none
	Dir  string // the folder in which its files are looked for first, or ""
	// Interactive is set if a person types the commands, one at a time.
	Interactive bool
	// BuiltIn is set if the script is part of the program.
	BuiltIn bool
}

// A Statement is one command as it was written, with its block if it has one.
type Statement struct {
	Script *Script
	Line   int
	Text   string      // as typed, up to the block
	Body   []Statement // see Block and Prefix
	Else   []Statement // see Branches
	Rows   []Row       // see TextBlock
	words  []word
	filled bool
}

// Source returns the lines of a statement as a script would have them, block and all.
func (s *Shell) Source(st *Statement) []string {
	lines := []string{st.Text}
	switch s.syntax(st.words[0].text) {
	case Prefix:
		for i := range st.Body {
			lines = append(lines, s.Source(&st.Body[i])[1:]...)
		}
		return lines
	case Block, Branches:
		lines = append(lines, s.indented(st.Body)...)
		if len(st.Else) > 0 {
			lines = append(append(lines, "else"), s.indented(st.Else)...)
		}
	case TextBlock:
		for _, row := range st.Rows {
			lines = append(lines, row.Text)
		}
	default:
		return lines
	}
	return append(lines, "end")
}

func (s *Shell) indented(block []Statement) (lines []string) {
	for i := range block {
		for _, line := range s.Source(&block[i]) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// A Row is a line of a TextBlock.
type Row struct {
	Line int
	Text string
}

// A parser reads one statement at a time, and never a line more than it needs.
type parser struct {
	shell  *Shell
	script *Script
	// readLine is told whether a block is open, so that a prompt can show it.
	readLine func(inBlock bool) (string, error)

	line         int
	indent, rest string // of the current line
	lines, bytes int    // in the current statement's block
	broken       bool   // the input itself has failed, so there is no going on
}

func (s *Shell) newParser(script *Script, r io.Reader) *parser {
	lines := bufio.NewScanner(text.Decode(r))
	lines.Buffer(nil, maxLineBytes+1)
	lines.Split(scanTextLines)
	return &parser{shell: s, script: script, readLine: func(bool) (string, error) {
		switch {
		case lines.Scan():
			return text.Normalize(lines.Text()), nil
		case errors.Is(lines.Err(), bufio.ErrTooLong):
			return "", fmt.Errorf("the line is longer than %d MiB", maxLineBytes>>20)
		case lines.Err() != nil:
			return "", lines.Err()
		}
		return "", io.EOF
	}}
}

func scanTextLines(data []byte, atEOF bool) (int, []byte, error) {
	advance, line, err := bufio.ScanLines(data, atEOF)
	seen := line
	if advance == 0 {
		seen = data
	}
	if bytes.IndexByte(seen, 0) >= 0 {
		return 0, nil, words.Of("shell.binary")
	}
	return advance, line, err
}

// next returns the next statement, or io.EOF.
func (p *parser) next() (Statement, error) {
	p.lines, p.bytes = 0, 0
	st, err := p.statement(0)
	if err != nil {
		p.rest = ""
	} else if st.isEnd() {
		err = st.locate(words.Of("shell.stray_end"))
	} else if st.isElse() {
		p.rest, err = "", st.locate(errStrayElse)
	}
	return st, err
}

func (st *Statement) isEnd() bool {
	return len(st.words) == 1 && !st.words[0].quoted && strings.EqualFold(st.words[0].text, "end")
}

func (st *Statement) isElse() bool {
	return !st.words[0].quoted && strings.EqualFold(st.words[0].text, "else")
}

func (p *parser) advance(inBlock bool) error {
	line, err := p.readLine(inBlock)
	if errors.Is(err, io.EOF) {
		return err
	}
	p.line++
	if err != nil {
		p.broken = true
		return p.here().locate(err)
	}
	p.rest = line
	p.indent = line[:len(line)-len(trimLeft(line))]
	return nil
}

func (p *parser) here() *Statement { return &Statement{Script: p.script, Line: p.line} }

func (p *parser) statement(depth int) (Statement, error) {
	for {
		switch p.rest = trimLeft(p.rest); {
		case p.rest == "" || p.rest[0] == '#':
			if err := p.advance(depth > 0); err != nil {
				return Statement{}, err
			}
		case p.rest[0] == ';':
			p.rest = p.rest[1:]
		default:
			return p.command(depth)
		}
	}
}

// command reads the statement whose first word is next on the line.
func (p *parser) command(depth int) (Statement, error) {
	st := Statement{Script: p.script, Line: p.line}
	if depth > maxNesting {
		p.broken = true
		return st, st.locate(fmt.Errorf("blocks nest at most %d deep", maxNesting))
	}
	start := p.rest
	name, afterName, _ := cutWord(start)
	st.words = append(make([]word, 0, 4), name)
	syntax := p.shell.syntax(name.text)
	first, _, hasArguments := cutWord(afterName)
	switch {
	case syntax == Prose && !strings.HasPrefix(afterName, ";"):
		if prose := trim(afterName); prose != "" {
			st.words = append(st.words, word{text: prose, quoted: true, prose: true})
		}
		st.Text, p.rest = trim(start), ""
		return st, nil
	case syntax == Prefix && hasArguments && p.shell.lookup(name.text).subcommand(first.text) == nil:
		p.rest = trimLeft(afterName)
		inner, err := p.command(depth + 1)
		st.Text, st.Body = strings.TrimSuffix(start, afterName)+" "+inner.Text, []Statement{inner}
		return st, err
	}
	for rest := afterName; ; {
		w, after, ok := cutWord(rest)
		if !ok {
			st.Text, p.rest = start[:len(start)-len(rest)], after
			break
		}
		st.words, rest = append(st.words, w), after
	}
	if st.words[len(st.words)-1].unclosed {
		return st, st.locate(errOpenQuote)
	}
	err := p.block(&st, syntax, depth)
	return st, err
}

func (p *parser) block(st *Statement, syntax Syntax, depth int) (err error) {
	switch syntax {
	case Block, Branches:
		err = p.body(st, depth+1, syntax == Branches)
	case TextBlock:
		err = p.rows(st)
	}
	if errors.Is(err, io.EOF) {
		return st.locate(words.Of("shell.no_end", "command", strings.ToLower(st.words[0].text)))
	}
	return err
}

// body reads up to the block's end even after a mistake, so that the rest of the
// block is not run as if it stood alone.
func (p *parser) body(st *Statement, depth int, mayBranch bool) error {
	var mistake error
	// Statements are large, and a growing slice of a million would leave several copies as garbage.
	var body, otherwise []*Statement
	block := &body
	for {
		inner, err := p.statement(depth)
		switch {
		case errors.Is(err, errOpenQuote):
			mistake = cmp.Or(mistake, err)
		case err != nil || inner.isEnd():
			st.Body, st.Else = valuesOf(body), valuesOf(otherwise)
			return cmp.Or(mistake, err)
		}
		if err := p.count(inner.Text); err != nil {
			return err
		}
		if mayBranch && inner.isElse() && len(inner.words) == 1 {
			block, mayBranch = &otherwise, false
			continue
		}
		if inner.isElse() {
			mistake = cmp.Or(mistake, inner.locate(errStrayElse))
		}
		*block = append(*block, &inner)
	}
}

func valuesOf(statements []*Statement) []Statement {
	values := slices.Grow([]Statement(nil), len(statements))
	for _, st := range statements {
		values = append(values, *st)
	}
	return values
}

// count keeps a block whose "end" never comes from filling the memory.
func (p *parser) count(line string) error {
	p.lines++
	p.bytes += len(line)
	if p.lines > maxBlockLines || p.bytes > maxBlockBytes {
		p.broken = true
		return p.here().locate(fmt.Errorf("a block holds at most %d lines and %d MiB", maxBlockLines, maxBlockBytes>>20))
	}
	return nil
}

// rows reads a TextBlock. Rows that share a line are given that line's indent.
// A whole line that is a comment of the text's own (!Name, #C) is kept entire.
func (p *parser) rows(st *Statement) error {
	for {
		wholeLine := trim(p.rest) == ""
		if wholeLine {
			if err := p.advance(true); err != nil {
				return err
			}
		}
		row := trimLeft(p.rest)
		if _, _, ok := cutWord(row); !ok && strings.HasPrefix(row, "#") {
			p.rest = ""
			continue
		}
		if wholeLine && (strings.HasPrefix(row, "!") || strings.HasPrefix(row, "#")) {
			p.rest = ""
		} else {
			row, p.rest = cutRow(row)
		}
		if strings.EqualFold(row, "end") {
			return nil
		}
		if err := p.count(row); err != nil {
			return err
		}
		st.Rows = append(st.Rows, Row{p.line, p.indent + row})
	}
}

// cutRow splits a line at its first semicolon or comment.
func cutRow(line string) (row, rest string) {
	row, rest, _ = strings.Cut(line, ";")
	for i := range len(row) {
		if row[i] == '#' && i > 0 && isSpace(rune(row[i-1])) && (i+1 == len(row) || isSpace(rune(row[i+1]))) {
			return trim(row[:i]), ""
		}
	}
	return trim(row), rest
}
