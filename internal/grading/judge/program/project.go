package program

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
)

// maxFiles is how many source files a program may have.
const maxFiles = 100

// Project is ProjectEntry for a folder that must hold a program.
func Project(folder string, courses ...string) (Entry, error) {
	entry := ProjectEntry(folder, courses...)
	if entry.Path == "" && entry.Refusal == nil {
		return entry, noPrograms(folder)
	}
	return entry, nil
}

func noPrograms(folder string) error {
	return words.Of("entry.no_programs", "folder", text.Quote(folder), "extensions", extensions())
}

// ProjectEntry returns the one program that a folder is, less its tests. It has
// no Path if there is no source file. A copy of one of the course's files is no part of it.
func ProjectEntry(folder string, courses ...string) Entry {
	entry := Entry{Name: text.UTF8(filepath.Base(realPath(folder))), Root: folder, Folder: folder, courses: courses}
	paths, err := sourcesIn(folder)
	if err != nil {
		entry.Refusal = words.Of("refusal.folder", "error", files.Cause(err))
	}
	if len(paths) > maxFiles {
		entry.Refusal, paths = words.Of("judge.too_many_files", "most", maxFiles), nil
	}
	paths = slices.DeleteFunc(paths, func(path string) bool {
		return slices.ContainsFunc(courses, func(own string) bool { return filepath.Base(own) == filepath.Base(path) })
	})
	paths = withoutDrafts(paths)
	programs := slices.DeleteFunc(slices.Clone(paths), isHeader)
	if len(programs) == 0 {
		return entry
	}
	ranks := map[string]int{}
	for _, path := range programs {
		ranks[path] = mainRank(path)
	}
	depth := func(path string) int { return strings.Count(path, string(filepath.Separator)) }
	order := func(a, b string) int { return cmp.Or(ranks[b]-ranks[a], depth(a)-depth(b)) }
	slices.SortStableFunc(programs, order)
	entry.Path = programs[0]
	if len(programs) > 1 && ranks[entry.Path] == hasKnownFunction && order(programs[0], programs[1]) == 0 {
		entry.Refusal = words.Of("refusal.several", "programs", len(programs))
	}
	for _, path := range paths {
		if path != entry.Path && (languageOf(path) == languageOf(entry.Path) || isHeader(path)) && !isLink(path) {
			entry.Others = append(entry.Others, path)
		}
	}
	return entry
}

// withoutDrafts leaves out life_old.py and life - Kopie.py if there is a life.py beside them.
func withoutDrafts(paths []string) []string {
	mark := regexp.MustCompile(`(?i)[ _-]+(old|alt|backup|bak|draft|copy|kopie)[ _]?\d*(\.\w+)$`)
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		return mark.MatchString(path) && slices.Contains(paths, mark.ReplaceAllString(path, "$2"))
	})
}

// Refreshed returns the entry with the files that its folder has now.
func (e Entry) Refreshed() Entry {
	if e.Root != "" {
		now := ProjectEntry(e.Root, e.courses...)
		e.Path, e.Others, e.Refusal = cmp.Or(now.Path, e.Path), now.Others, now.Refusal
	}
	return e
}

// sourcesIn returns the source files in and below a folder. Tests count only if there is nothing else.
func sourcesIn(folder string) ([]string, error) {
	isTest := regexp.MustCompile(`(?i:(^|/)(tests?|__tests__|spec)/|(^|/)(tests?(_[^/]*)?|conftest|setup)\.\w+$|[._-](tests?|spec|config)\.\w+$)|Tests?\.java$`)
	var sources, tests []string
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, item fs.DirEntry, err error) error {
		relative, _ := filepath.Rel(folder, path) // it was joined from folder
		switch {
		case err != nil || relative == ".":
			return err
		case len(sources) > maxFiles:
			return fs.SkipAll
		case ignored(item.Name()) && item.IsDir():
			return fs.SkipDir
		case ignored(item.Name()) || item.IsDir() || !IsSource(path) && !isHeader(path):
		case isTest.MatchString(filepath.ToSlash(relative)):
			tests = append(tests, path)
		default:
			sources = append(sources, path)
		}
		return nil
	})
	if len(sources) == 0 {
		return tests, err
	}
	return sources, err
}

// ignored reports whether a name is a hidden file's or a tool's own.
func ignored(name string) bool {
	return strings.HasPrefix(name, ".") ||
		slices.Contains([]string{"__pycache__", "__MACOSX", "node_modules", "venv", "site-packages", "CMakeFiles", "module-info.java"}, name)
}

func isHeader(path string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh"}, strings.ToLower(filepath.Ext(path)))
}

// The reasons to take a file for a program's main one, the weakest first.
const (
	countsNeighbours = iota + 1
	isWholeProgram
	hasKnownFunction
	hasUsualName
)

func mainRank(path string) int {
	usual := []string{"conways_game_of_life", "gameoflife", "step"}
	source, _ := FileEntry(path).Source() // one that cannot be read has no rank
	l := languageOf(path)
	kind, named := detect(source, l == python), slices.Index(usual, strings.ToLower(stem(path)))
	whole := kind != "" && !kind.isFunction() && plausible(kind, source) || (l == c || l == cpp) && l.hasMain(source)
	switch {
	case named >= 0 && (whole || kind.isFunction()):
		return hasUsualName + len(usual) - named
	case kind.isFunction() && plausible(kind, source):
		return hasKnownFunction
	case whole:
		return isWholeProgram
	case named >= 0, regexp.MustCompile(`(?i)neighb|nachbar`).MatchString(source):
		return countsNeighbours
	}
	return 0
}
