package text

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
)

// WriteCSV writes rows so that a spreadsheet opens them rightly: accents
// survive, and no field is taken for a formula.
func WriteCSV(w io.Writer, rows [][]string) error {
	// Without the mark, Excel reads UTF-8 in the system's legacy encoding.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	for _, row := range rows {
		fields := make([]string, len(row))
		for i, field := range row {
			fields[i] = defuse(Printable(field))
		}
		if err := out.Write(fields); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func defuse(field string) string {
	start := strings.TrimSpace(field)
	if start == "" || !strings.ContainsAny(start[:1], "=+-@") {
		return field
	}
	if _, err := strconv.ParseInt(start, 10, 64); err == nil {
		return field
	}
	return "'" + field
}
