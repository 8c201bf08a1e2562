package search

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
)

// WriteCNF writes the formula in the DIMACS format, which all SAT solvers read.
// Comments say which variable is which cell of the answer.
func (p Problem) WriteCNF(w io.Writer) error {
	e, out := p.encode(newRuleCases(p.Space.Rule)), bufio.NewWriter(w)
	fmt.Fprintln(out, `c A line "c cell V X Y" says that the cell at X,Y is alive if variable V is true.`)
	for _, cell := range e.answer.cells() {
		fmt.Fprintln(out, "c cell", e.answer[cell], cell.X, cell.Y)
	}
	fmt.Fprintln(out, "p cnf", e.variables, len(e.clauses))
	for _, clause := range e.clauses {
		line := out.AvailableBuffer()
		for _, l := range clause {
			line = append(strconv.AppendInt(line, int64(l), 10), ' ')
		}
		_, _ = out.Write(append(line, "0\n"...)) // Flush reports an error
	}
	return out.Flush()
}
