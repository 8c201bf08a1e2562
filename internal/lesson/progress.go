package lesson

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"life/internal/atomicfile"
)

const progressVersion = 1

// Progress is the names of the exercises solved in each lesson.
type Progress struct {
	Version int                 `json:"version"`
	Solved  map[string][]string `json:"solved"`
}

// ErrDamaged is the cause of a progress file that cannot be understood.
var ErrDamaged = errors.New("is damaged")

// ReadProgress returns an empty Progress if there is no file yet, and with an error.
func ReadProgress(path string) (Progress, error) {
	empty := Progress{Version: progressVersion, Solved: map[string][]string{}}
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return empty, nil
	}
	if err != nil {
		return empty, err
	}
	var p Progress
	// A later version may have another shape, but Unmarshal still fills in what fits.
	switch err := json.Unmarshal(content, &p); {
	case p.Version > progressVersion:
		return empty, fmt.Errorf("%s is from a newer version of life", path)
	case err != nil || p.Version != progressVersion || p.Solved == nil:
		return empty, fmt.Errorf("%s %w", path, ErrDamaged)
	}
	return p, nil
}

// Count returns how many of a script's exercises are solved.
func (p Progress) Count(lesson string, script *Script) (solved int) {
	for _, e := range script.Exercises {
		if slices.Contains(p.Solved[lesson], e.Name) {
			solved++
		}
	}
	return solved
}

// SaveSolved adds an exercise to the file, which it reads anew in case another
// shell has written it. A damaged file is first moved to the path returned.
func SaveSolved(path, lesson, exercise string) (setAside string, err error) {
	if path == "" {
		return "", errors.New("there is no home folder")
	}
	p, err := ReadProgress(path)
	if errors.Is(err, ErrDamaged) {
		setAside, err = moveAside(path)
	}
	if err != nil || slices.Contains(p.Solved[lesson], exercise) {
		return "", err
	}
	p.Solved[lesson] = append(p.Solved[lesson], exercise)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return setAside, err
	}
	return setAside, atomicfile.Write(path, 0o600, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(p)
	})
}

func moveAside(path string) (string, error) {
	aside := path + ".damaged"
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			return aside, os.Rename(path, aside)
		}
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
}
