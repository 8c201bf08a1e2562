package library

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"life/internal/formats"
	"life/internal/system/text"
)

// fromLifePath lists the pattern files in the folders of LIFE_PATH, by their
// extensions alone. As with PATH, a folder that cannot be read is passed over.
func fromLifePath() (entries []Entry) {
	for _, folder := range filepath.SplitList(os.Getenv("LIFE_PATH")) {
		listing, _ := os.ReadDir(folder)
		for _, file := range listing {
			name := file.Name()
			target, isPattern := formats.TargetFor(name)
			if !isPattern || file.IsDir() || strings.HasPrefix(name, ".") {
				continue
			}
			stem := name
			if target.Gzip {
				stem = strings.TrimSuffix(stem, filepath.Ext(stem))
			}
			stem = strings.TrimSuffix(stem, filepath.Ext(stem))
			path := filepath.Join(folder, name)
			entries = append(entries, Entry{
				Name: text.OneLine(stem), Kind: "file", Summary: text.OneLine(path), Aliases: []string{text.OneLine(name)}, Path: path,
			})
		}
	}
	return entries
}

func (e Entry) open() (io.ReadCloser, error) {
	if e.Path != "" {
		return os.Open(e.Path)
	}
	return embedded.Open(e.embedded)
}
