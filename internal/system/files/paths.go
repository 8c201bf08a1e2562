package files

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Expand replaces a leading ~/ with the home folder, if there is one.
func Expand(name string) string {
	path, _ := expand(name)
	return path
}

func expand(name string) (string, error) {
	if name != "~" && (len(name) < 2 || name[0] != '~' || !os.IsPathSeparator(name[1])) {
		return name, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return name, fmt.Errorf("there is no home folder, as %w", err)
	}
	return home + name[1:], nil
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
