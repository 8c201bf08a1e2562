package program

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"
)

// maxNotebook is larger than maxSource, because a notebook holds its pictures too.
const maxNotebook = 32 << 20

func isNotebook(path string) bool { return strings.EqualFold(filepath.Ext(path), ".ipynb") }

// notebookCode returns the code cells of a Jupyter notebook as one Python file.
func notebookCode(notebook string) (string, bool) {
	var file struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source any    // a string, or a list of them
		}
	}
	if json.Unmarshal([]byte(notebook), &file) != nil {
		return "", false
	}
	otherLanguage := regexp.MustCompile(`\A\s*%%(bash|sh|script|html|HTML|javascript|js|latex|markdown|cython)`)
	var code strings.Builder
	for _, cell := range file.Cells {
		source, _ := cell.Source.(string)
		lines, _ := cell.Source.([]any)
		for _, line := range lines {
			part, _ := line.(string)
			source += part
		}
		if cell.Type == "code" && !otherLanguage.MatchString(source) {
			code.WriteString(source + "\n\n")
		}
	}
	return regexp.MustCompile(`(?m)^([ \t]*)(%%?[a-z]{3}|![a-z])|^()([\w.]+\?+$)`).ReplaceAllString(code.String(), "${1}pass  # $2$4"), true
}

// withoutMagic makes comments of IPython's lines in a file that was copied from a notebook.
func withoutMagic(source []byte) []byte {
	return regexp.MustCompile(`(?m)^(%%?[a-z]{3}|!pip)`).ReplaceAll(source, []byte("# $1"))
}
