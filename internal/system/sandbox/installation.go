package sandbox

import (
	"os"
	"path/filepath"
)

// Installation returns what must be readable for the program at path to run,
// wherever it is installed. It follows symbolic links, and leaves out the rest
// of the folder that holds the installation, which may be someone's home.
func Installation(path string) []string {
	var paths []string
	const longestChain = 16
	for range longestChain {
		paths = append(paths, besideProgram(path)...)
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		path = target
	}
	return paths
}

func besideProgram(path string) []string {
	folder := filepath.Dir(path)
	prefix := filepath.Dir(folder)
	switch filepath.Base(folder) {
	case "shims": // of a version manager, which keeps the real programs near by
		return []string{prefix}
	case "bin":
		parts := []string{"bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"}
		if prefix != "/" && filepath.Base(prefix) != ".local" {
			parts = append(parts, "share", "opt", "Cellar")
		}
		paths, _ := filepath.Glob(filepath.Join(prefix, "*-linux-gnu")) // a compiler's own system files
		for _, part := range parts {
			paths = append(paths, filepath.Join(prefix, part))
		}
		return paths
	}
	return []string{path}
}
