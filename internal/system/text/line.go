package text

import (
	"encoding/json"
	"fmt"
	"strings"
)

// OneLine is Printable for a name or another text that must stay on its line.
func OneLine(s string) string { return strings.ReplaceAll(Printable(s), "\n", " ") }

// JSONLine encodes an object of strings and numbers so that it is safe on a terminal too.
func JSONLine(object any) string {
	var encoded, line strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(object) // strings and numbers always can be
	for _, r := range strings.TrimSuffix(encoded.String(), "\n") {
		if char := string(r); Printable(char) == char {
			line.WriteRune(r)
		} else {
			fmt.Fprintf(&line, `\u%04x`, r)
		}
	}
	return line.String()
}
