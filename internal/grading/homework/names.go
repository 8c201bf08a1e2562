package homework

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"life/internal/grading/submissions"
	"life/internal/system/text"
	"life/internal/words"
)

// additions are what programs put at the end of a name: extensions, and the " (1)" of a second download.
var additions = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)( ?\(\d+\)|\.(cells|rle|lif|life|mc|gz|txt))+$`)
})

func stem(name string) string { return additions().ReplaceAllString(name, "") }

// taskOf returns the index of the task that a file is named after, or -1. The
// student's own name may stand before or after the task's.
func (s *Student) taskOf(name string, tasks []string) int {
	loosely := func(s string) string {
		return strings.NewReplacer(" ", "", "-", "", "_", "").Replace(strings.ToLower(text.Normalize(s)))
	}
	bare, own := loosely(stem(name)), loosely(s.Name)
	for _, spelling := range []string{
		name, stem(name), stem(strings.TrimSuffix(name, filepath.Ext(name))), strings.TrimPrefix(bare, own), strings.TrimSuffix(bare, own),
		stem(submissions.PlainName(name)),
	} {
		for _, fold := range []func(string) string{strings.ToLower, loosely} {
			if i := slices.IndexFunc(tasks, func(task string) bool { return fold(task) == fold(spelling) }); i >= 0 {
				return i
			}
		}
	}
	return -1
}

// choose takes the file whose name is nearest to what was asked for.
func choose(folder, task string, names []string) Answer {
	if len(names) == 0 {
		return Answer{Mark: Mark{Verdict: Missing}}
	}
	distance := func(name string) int {
		name = strings.TrimSuffix(name, ".gz")
		switch extension := filepath.Ext(name); {
		case extension != "" && stem(extension) != "":
			return 2 // such as a picture of the answer
		case text.Normalize(strings.TrimSuffix(name, extension)) != task:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	answer := Answer{Path: filepath.Join(folder, names[0])}
	switch {
	case len(names) > 1:
		answer.Note = words.Of("remark.marked", "file", text.Quote(names[0]), "others", text.Quote(strings.Join(names[1:], ", ")))
	case distance(names[0]) > 0:
		answer.Note = words.Of("remark.took", "file", text.Quote(names[0]))
	}
	return answer
}
