package submissions

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"life/internal/system/text"
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	moodleName = pattern(`^((.+)_(\d+)_assignsubmission_(file|onlinetext))(?:_(.*))?$`)
	canvasName = pattern(`^([^_\p{Lu}]+)(_LATE|_late)?_(\d{3,})_(\d{3,})_(.+)$`)
	secondTry  = pattern(`-\d{1,2}$`)
	copyMark   = pattern(`(?i)( ?\(\d+\)|( -|-| |_) ?(Kopie|Copy)( ?\d+)?)+$`)
)

// A source is what the name of a class's file or folder says about it.
type source struct {
	Person
	key    string // the same for all of one student's
	file   string // the name that the student gave it, if it is a file
	typed  bool   // into Moodle's page
	late   bool
	upload int64 // Canvas numbers them in order
}

func origin(name string, isFolder bool, stems []string) source {
	normal := text.Normalize(name)
	if m := moodleName().FindStringSubmatch(normal); m != nil && (isFolder || m[5] != "") {
		from := source{Person: Person{m[2], m[3], m[1] + "_"}, key: "/moodle" + m[3], file: m[5], typed: m[4] == "onlinetext"}
		if isFolder && m[5] == "" {
			from.Moodle = normal + "/"
		}
		return from
	}
	if isFolder {
		return source{Person: Person{Name: normal}, key: name}
	}
	if m := canvasName().FindStringSubmatch(normal); m != nil {
		from := source{Person: Person{Name: m[1], ID: m[3]}, key: "/canvas" + m[3], file: m[5], late: m[2] != ""}
		from.upload, _ = strconv.ParseInt(m[4], 10, 64) // too large a number is the largest
		if !slices.ContainsFunc(stems, func(s string) bool { return strings.EqualFold(s, stem(m[5])) }) {
			from.file = secondTry().ReplaceAllString(stem(m[5]), "") + path.Ext(m[5])
		}
		return from
	}
	return source{Person: Person{Name: stem(name)}, key: name, file: name}
}

// PlainName returns a file's name without what systems add to it: " - Kopie", " (1)",
// and a .txt after the real extension.
func PlainName(name string) string {
	strip := func(name string) string {
		extension := path.Ext(name)
		return copyMark().ReplaceAllString(strings.TrimSuffix(name, extension), "") + extension
	}
	name = strip(name)
	if bare := strings.TrimSuffix(name, path.Ext(name)); strings.EqualFold(path.Ext(name), ".txt") && path.Ext(bare) != "" {
		return strip(bare)
	}
	return name
}

// IsClutter knows the files and folders that systems, editors and tools leave behind.
func IsClutter(name string) bool {
	lower := strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") || strings.HasSuffix(lower, ".bak") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "__pycache__", "node_modules", "venv"}, lower)
}

// IsZIP tells a ZIP by its name.
func IsZIP(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }
