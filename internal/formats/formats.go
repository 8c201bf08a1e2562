// Package formats reads and writes pattern files: Plaintext, RLE, Life 1.05
// and 1.06, macrocell, coordinate lists and apgcodes, gzipped or not. It also
// reads MCell, pictures, and the boards that courses hand out. A file is
// either read rightly or refused with the cause and the line.
package formats

import (
	"path/filepath"
	"slices"
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
)

// A Pattern is the content of a pattern file. Its text is safe to print.
type Pattern struct {
	Name, Author string
	Comments     []string
	Cells        engine.Grid   // at their places if Placed, else with their top left at 0,0
	Placed       bool          // if not, the loader centres the cells on the board
	Board        engine.Rect   // set wherever Placed is
	Edges        *engine.Edges // nil where the file gives none
	Rule         *engine.Rule  // likewise
	Generation   int64
	Warnings     []error // from reading, each with its place
}

// A Format is one of the formats that can be written.
type Format int

// The formats that can be written.
const (
	Plaintext Format = iota
	RLE
	Life106
	Macrocell
)

// Names returns the formats' names in order. They are also the extensions.
func Names() []string { return []string{"cells", "rle", "lif", "mc"} }

func (f Format) String() string { return Names()[f] }

// ParseFormat returns the format with the given name, in any letter case.
func ParseFormat(name string) (Format, error) {
	i := slices.Index(Names(), strings.ToLower(name))
	if i < 0 {
		return Plaintext, words.Of("saving.format", "formats", words.Or(Names()), "word", text.Quote(name))
	}
	return Format(i), nil
}

// A Target says how to write a pattern.
type Target struct {
	Format Format
	Gzip   bool
	Crop   bool // write only the live cells' bounding box, with no position or board
	// Defaults has the rule and edges that a load would now use where a file
	// names none. The zero Space stands for Life on the open plane.
	Defaults engine.Space
}

// TargetFor returns the target that a file name's extension asks for. If it
// names no format, known is false and the format is Plaintext.
func TargetFor(filename string) (t Target, known bool) {
	name, zipped := strings.CutSuffix(strings.ToLower(filename), ".gz")
	format, err := ParseFormat(strings.TrimPrefix(filepath.Ext(name), "."))
	return Target{Format: format, Gzip: zipped}, err == nil
}
