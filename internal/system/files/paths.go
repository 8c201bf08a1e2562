package files

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"

	"life/internal/system/text"
)

// Expand replaces a leading ~/ with the home folder, if there is one, and spells
// accents as they are on disk.
func Expand(name string) string {
	path, _ := expand(name)
	return path
}

func expand(name string) (string, error) {
	if name != "~" && (len(name) < 2 || name[0] != '~' || !os.IsPathSeparator(name[1])) {
		return onDisk(name), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return name, fmt.Errorf("there is no home folder, as %w", err)
	}
	return onDisk(home + name[1:]), nil
}

// onDisk respells each part of a path as its folder has it. Scripts are read in
// NFC, but a name that was made on macOS has its accents as separate characters.
func onDisk(path string) string {
	const longest = 4096 // a longer word is a pattern, or a mistake
	if len(path) > longest || !strings.ContainsFunc(path, func(r rune) bool { return r > unicode.MaxASCII }) {
		return path
	}
	folder, name := filepath.Split(path)
	if last := len(folder) - 1; last > 0 {
		folder = onDisk(folder[:last]) + folder[last:]
	}
	if _, err := os.Lstat(folder + name); err != nil {
		entries, _ := os.ReadDir(folder + ".") // the caller meets the error again
		for _, entry := range entries {
			if text.Normalize(entry.Name()) == text.Normalize(name) {
				return folder + entry.Name()
			}
		}
	}
	return folder + name
}

// is reports whether path leads to a file of the given type; 0 is an ordinary file.
func is(path string, kind fs.FileMode) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().Type() == kind
}

// Within reports whether path is folder or lies in it, as they are written.
func Within(path, folder string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// Siblings returns the paths of all that is in the folder of a partly typed
// path, spelled as that folder was typed. Folders end in a slash. Hidden files
// are left out unless the typed name starts with a dot.
func Siblings(typed string) []string {
	folder, start := filepath.Split(typed)
	entries, _ := os.ReadDir(Expand(folder) + ".") // an unreadable folder offers nothing
	var paths []string
	for _, entry := range entries {
		if entry.Name()[0] == '.' && !strings.HasPrefix(start, ".") {
			continue
		}
		path := folder + entry.Name()
		if is(Expand(path), fs.ModeDir) {
			path += "/"
		}
		paths = append(paths, path)
	}
	return paths
}

// StatePath returns where the file called name is kept between runs, or "" if
// the user has no home folder.
func StatePath(name string) string {
	folder := os.Getenv("XDG_STATE_HOME")
	if !filepath.IsAbs(folder) { // as the XDG specification says; it would move with the current folder
		folder = ""
	}
	if folder == "" && runtime.GOOS == "windows" {
		folder = os.Getenv("LocalAppData")
	}
	if folder == "" {
		home, err := os.UserHomeDir()
		if err != nil {
			return ""
		}
		folder = filepath.Join(home, ".local", "state")
	}
	return filepath.Join(folder, "life", name)
}

// ConfigPath returns where the user's own file called name belongs, or "".
func ConfigPath(name string) string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "life", name)
}
