package formats

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/flate"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
	"life/plaintext"
)

// A Source says where a pattern comes from, and what it may take.
type Source struct {
	Name   string // messages read NAME:LINE: …
	Size   int64  // in bytes, if known; it saves memory, and may be wrong
	Memory int64  // the budget in bytes; 0 means engine.DefaultMemory
	Alive  string // the symbol of a live cell, or "dark" or "light" in a picture; "" to tell it from the file
}

// A LineError is a mistake, or a warning, in one line of a source.
type LineError struct {
	Name string
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("%s:%d: %v", e.Name, e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// locate puts the source's name, and the line if err has one, before err.
func (s Source) locate(err error) error {
	if at, ok := errors.AsType[*scan.Error](err); ok {
		return &LineError{s.Name, at.Line, at.Err}
	}
	return fmt.Errorf("%s: %w", s.Name, err)
}

// Read reads a pattern in any format, which it tells from the content.
func Read(ctx context.Context, r io.Reader, src Source) (Pattern, error) {
	file := newReader(ctx, src.Memory)
	file.alive = src.Alive
	err := file.readAny(r, src.Size)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return Pattern{}, src.locate(err)
	}
	return file.result(src.locate), nil
}

// ReadWord reads an apgcode or a bare RLE body that was typed in place of a
// file name. If word looks like neither, ok is false.
func ReadWord(word string) (p Pattern, ok bool, err error) {
	file := newReader(context.Background(), 0)
	switch word = strings.TrimSpace(word); {
	case syntax().apgcode.MatchString(word):
		err = file.readApgcode(word)
	case syntax().rleWord.MatchString(word):
		err = file.readRLE(word)
	default:
		return Pattern{}, false, nil
	}
	locate := func(err error) error {
		if at, ok := errors.AsType[*scan.Error](err); ok {
			err = at.Err
		}
		return fmt.Errorf("%s: %w", text.Quote(word), err)
	}
	if err != nil {
		return Pattern{}, true, locate(err)
	}
	return file.result(locate), true, nil
}

const gzipMagic = "\x1f\x8b"

// readAny reads a picture, or else text.
func (r *reader) readAny(file io.Reader, size int64) error {
	head := make([]byte, 16)
	n, err := io.ReadFull(file, head)
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return err
	}
	file = io.MultiReader(bytes.NewReader(head[:n]), file)
	if isPicture(head[:n]) {
		return r.readPicture(file)
	}
	content, err := readText(r.ctx, file, bytes.HasPrefix(head, []byte(gzipMagic)), size)
	if err != nil {
		return err
	}
	if isPicture([]byte(content[:min(len(content), len(head))])) { // Netpbm's plain forms, saved as text is
		return r.readPicture(strings.NewReader(content))
	}
	return r.read(content)
}

// readText unpacks and decodes r.
func readText(ctx context.Context, r io.Reader, zipped bool, size int64) (string, error) {
	if !zipped {
		return scan.Text(ctx, r, size)
	}
	// A stream of empty blocks unpacks to nothing, however long it is.
	unzipped, err := gzip.NewReader(bufio.NewReader(io.LimitReader(r, 2*scan.MaxBytes)))
	if err != nil {
		return "", explainGzip("", err)
	}
	content, err := scan.Text(ctx, unzipped, 0)
	return content, explainGzip(content, err)
}

func explainGzip(before string, err error) error {
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return scan.At(strings.Count(before, "\n")+1, words.Of("gzip.cut_off"))
	case corrupt, errors.Is(err, gzip.ErrChecksum), errors.Is(err, gzip.ErrHeader):
		return scan.At(strings.Count(before, "\n")+1, words.Of("gzip.damaged"))
	}
	return err
}

// A reader holds what is known so far about one file.
type reader struct {
	ctx    context.Context
	memory int64
	alive  string
	cells  *scan.Cells
	notes  scan.Notes

	pattern  Pattern
	rule     fileRule
	ruleLine int
	listed   bool          // the cells came as pairs
	position *engine.Point // of an RLE's top left, in Golly's coordinates
}

func newReader(ctx context.Context, memory int64) *reader {
	return &reader{ctx: ctx, memory: memory, cells: scan.NewCells(ctx, memory)}
}

func (r *reader) read(content string) error {
	start := findStart(r.ctx, content)
	if r.alive != "" {
		if err := r.readMatrix(content); !errors.Is(err, errOtherKind) {
			return err
		}
		return words.Of("read.no-rows")
	}
	kind := start.kind()
	switch kind {
	case rleKind:
		return r.readRLE(content)
	case macrocellKind:
		return r.readMacrocell(content)
	case apgcodeKind:
		return r.readApgcodeFile(content)
	case mcellKind:
		return r.readMCell(content)
	}
	switch err := r.refuseInclude(content); {
	case err != nil:
		return err
	case kind == life105Kind:
		return r.readLife105(content)
	case start.version == "6":
		return r.readCoordinates(content)
	case kind == coordinatesKind:
		return r.readList(start)
	case kind == plaintextKind:
		return r.readRows(start)
	}
	return r.readUndeclared(start, func(string) error { return start.whyNoPattern() })
}

func (r *reader) readPlaintext(content string) error {
	p, err := plaintext.Read(r.ctx, scan.Reread(content), r.memory)
	r.notes = scan.Notes{Name: p.Name, Author: p.Author, Comments: p.Comments, Warnings: p.Warnings}
	r.pattern = Pattern{Cells: p.Cells, Placed: true, Board: p.Board, Edges: p.Edges, Rule: p.Rule}
	return err
}

// placeCollected places the cells that were added one by one, up to the given line.
func (r *reader) placeCollected(lastLine int, positioned bool) error {
	cells, err := r.cells.Grid()
	if err != nil {
		return scan.At(lastLine, err)
	}
	return r.place(cells, positioned)
}

// place gives the pattern its cells, which are in Golly's coordinates, and its board.
func (r *reader) place(cells engine.Grid, positioned bool) (err error) {
	p := &r.pattern
	switch board := r.rule.Board; {
	case !board.Empty():
		if p.Cells, err = cells.Translate(gollyOrigin(r.rule.Space)); err == nil {
			err = scan.Fit(p.Cells, r.rule.Space)
		}
		p.Placed, p.Board, p.Edges = true, boardAround(p.Cells, r.rule.Space), &r.rule.Edges
		if r.rule.Rule.Next(0) {
			r.notes.Doubt(r.ruleLine, otherInGolly)
		}
		return scan.At(r.ruleLine, err)
	case positioned && !cells.Empty():
		p.Cells, p.Placed, p.Board = cells, true, cells.Bounds().Grow(engine.Margin)
		return nil
	}
	p.Cells, err = cells.Normalize()
	return err
}

func (r *reader) result(locate func(error) error) Pattern {
	p := r.pattern
	p.Name, p.Author, p.Comments = r.notes.Name, r.notes.Author, r.notes.Comments
	for _, warning := range r.notes.Warnings {
		p.Warnings = append(p.Warnings, locate(warning))
	}
	return p
}
