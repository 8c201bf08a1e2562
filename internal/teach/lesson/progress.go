package lesson

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/lockedfile"

	"life/internal/system/atomicfile"
	"life/internal/system/text"
	"life/shell"
)

// The progress file is read by every later release, and perhaps by earlier ones:
//
//	{"version": 1, "solved": {"lessons/01-rules": ["birth"], "/path/mine.life": ["still6"]},
//	 "student": "Ada", "sheet": "/path/mine.life", "unkept": {}}
//
// A lesson goes by its File.Key and an exercise by its Name, so the course's files
// and exercises must keep their names. A later release may add keys beside
// these, which an earlier one writes back as it found them. The version rises only
// for a change that an earlier release would misread; that one then leaves the file alone.
const progressVersion = 1

// Progress is the names of the exercises solved in each lesson.
type Progress struct {
	Version int                 `json:"version"`
	Solved  map[string][]string `json:"solved"`
	// Student is the name last given, and Sheet the key of the lesson last worked on.
	Student string `json:"student"`
	Sheet   string `json:"sheet"`
	// Unkept is what was Solved with the first release, which kept no drawings or replies.
	Unkept map[string][]string `json:"unkept"`

	whole map[string]json.RawMessage // with the keys that this release does not know
}

// errDamaged is the cause of a progress file that cannot be understood.
var errDamaged = errors.New("is damaged")

// ReadProgress returns an empty Progress if there is no file yet, and with an error.
func ReadProgress(path string) (Progress, error) {
	empty := Progress{Version: progressVersion, Solved: map[string][]string{}, Unkept: map[string][]string{}}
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
		return empty, fmt.Errorf("%s %w", path, errDamaged)
	}
	if p.Unkept == nil {
		p.Unkept = maps.Clone(p.Solved)
	}
	return p, json.Unmarshal(content, &p.whole)
}

// Overview lists the course with its ticks, and says how to go on.
func (p Progress) Overview(sh *shell.Shell, style Style, beforeCommand string) []string {
	var rows [][]string
	next := ""
	for _, file := range Course(style.Language) {
		file.Parse(sh) // a mistake shows when the lesson is started
		open, tick := p.unsolved(file), " "
		solved := len(file.Exercises) - len(open)
		switch {
		case len(open) == 0:
			tick = style.Mark(true)
		case next != "":
		case solved == 0:
			next = style.Language.Text("course.start", "life", beforeCommand, "lesson", file.Name)
		default:
			next = style.Language.Text("course.resume", "life", beforeCommand, "lesson", file.Name, "page", open[0].page)
		}
		rows = append(rows, []string{fmt.Sprintf("%s %2d", tick, file.Number), file.Title, style.Language.Text("course.solved", "solved", solved, "all", len(file.Exercises))})
	}
	lines := append(text.Table(rows), "")
	if next != "" {
		lines = append(lines, style.Plain(next)...)
	}
	return append(lines, style.Language.Text("course.homework", "life", beforeCommand))
}

func (p Progress) unsolved(file *File) []*Exercise {
	return slices.DeleteFunc(slices.Clone(file.Exercises), func(e *Exercise) bool { return slices.Contains(p.Solved[file.Key], e.Name) })
}

// Solve ticks off an exercise.
func (p *Progress) Solve(lesson, exercise string) {
	if !slices.Contains(p.Solved[lesson], exercise) {
		p.Solved[lesson] = append(p.Solved[lesson], exercise)
	}
}

// UpdateProgress changes the file, which it reads anew in case another
// shell has written it. A damaged file is first moved to the path returned.
func UpdateProgress(path string, change func(*Progress)) (setAside string, err error) {
	if path == "" {
		return "", errors.New("there is no home folder")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	// A home folder on a network may have no locks. Then a rare lost tick beats none at all.
	if unlock, err := lockedfile.MutexAt(path + ".lock").Lock(); err == nil {
		defer unlock()
	}
	p, err := ReadProgress(path)
	if errors.Is(err, errDamaged) {
		setAside, err = atomicfile.MoveAside(path)
	}
	if err != nil {
		return "", err
	}
	change(&p)
	file := map[string]any{}
	for key, value := range p.whole {
		file[key] = value
	}
	file["version"], file["solved"] = p.Version, p.Solved
	file["student"], file["sheet"], file["unkept"] = p.Student, p.Sheet, p.Unkept
	return setAside, atomicfile.Write(path, 0o600, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(file)
	})
}
