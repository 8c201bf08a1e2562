package lesson

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"life/internal/words"
	"life/scripts"
	"life/shell"
)

// Languages lists English, and then those into which built-in scripts are translated.
func Languages() []words.Language {
	all := []words.Language{words.English}
	entries, _ := fs.ReadDir(scripts.Files, ".") // embedded files cannot fail
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != "lessons" {
			all = append(all, words.Language(entry.Name()))
		}
	}
	return all
}

// inOtherLanguages returns a named question of a built-in script as the script's other versions
// ask it. A reply that was right for a student must be right for a teacher who marks in another language.
func (e *Exercise) inOtherLanguages(sh *shell.Shell) (others []*Exercise) {
	source := e.Statement.Script
	if e.IsTask() || !e.Named || source == nil || !source.BuiltIn {
		return nil
	}
	name := source.Name
	if folder, rest, _ := strings.Cut(name, "/"); slices.Contains(Languages(), words.Language(folder)) {
		name = rest
	}
	for _, l := range Languages() {
		if file := FindBuiltIn(l, name); file != nil && file.Source.Name != source.Name {
			file.Parse(sh) // a test keeps mistakes out of what is built in
			if i := slices.IndexFunc(file.Exercises, e.sameName); i >= 0 {
				others = append(others, file.Exercises[i])
			}
		}
	}
	return others
}

var wording = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\s+--(say|label)(\s+|=)("[^"]*"|\S+)`)
})

// WithoutWording returns a command without the options that only put it into words.
func WithoutWording(command string) string { return wording().ReplaceAllString(command, "") }
