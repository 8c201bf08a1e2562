package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const debianDescription = `shell for teaching Conway's Game of Life
It draws and steps worlds of cells in a terminal, for live demos and in scripts
and pipes. It explains why a cell dies, gives a course of lessons, marks
homework, and tells students what is wrong with their own Life programs.`

const lintianOverrides = `# One binary serves every distribution.
life: statically-linked-binary [usr/bin/life]
`

// debianPackage has nfpm pack the files. It has a module file of its own, which
// keeps its many dependencies from those who only install life.
func (s source) debianPackage(b bundle, maintainer string) (deb file, err error) {
	version := debianVersion(b.Version)
	deb.name = fmt.Sprintf("life_%s_%s.deb", version, b.arch)
	folder, err := os.MkdirTemp(s.scratch, "deb")
	if err != nil {
		return deb, err
	}
	var contents []any
	for i, f := range debianFiles(b, maintainer) {
		staged := filepath.Join(folder, fmt.Sprint(i))
		if err := os.WriteFile(staged, f.content, 0o666); err != nil {
			return deb, err
		}
		contents = append(contents, map[string]any{"src": staged, "dst": f.name, "file_info": map[string]any{"mode": f.mode()}})
	}
	config, err := json.Marshal(map[string]any{ // JSON is also YAML
		"name": "life", "version": version, "version_schema": "none", "arch": b.arch,
		"section": "education", "priority": "optional", "maintainer": maintainer,
		"description": debianDescription, "suggests": []string{"bubblewrap", "python3"},
		"mtime": b.Committed, "contents": contents, "disable_globbing": true,
	})
	if err != nil {
		return deb, err
	}
	configPath, debPath := filepath.Join(folder, "nfpm.yaml"), filepath.Join(folder, deb.name)
	if err := os.WriteFile(configPath, config, 0o666); err != nil {
		return deb, err
	}
	_, err = s.goTool(target{}, "tool", "-modfile=internal/release/nfpm/go.mod", "nfpm", "package", "--config", configPath, "--target", debPath)
	if err == nil {
		deb.content, err = os.ReadFile(debPath)
	}
	return deb, err
}

func debianFiles(b bundle, maintainer string) []file {
	copyright := file{name: "copyright", content: slices.Concat(b.licence.content, []byte("\n"), b.notices.content)}
	changelog := file{name: "changelog", content: fmt.Appendf(nil, "life (%s) unstable; urgency=medium\n\n  * Built from %s.\n\n -- %s  %s\n",
		debianVersion(b.Version), b.Version, maintainer, b.Committed.Format(time.RFC1123Z))}
	return slices.Concat(
		under("/usr/bin", b.binary),
		under("/usr/share/man/man1", gzipped(b.manPage)),
		under("/usr/share/bash-completion/completions", b.completions["bash"]),
		under("/usr/share/zsh/vendor-completions", b.completions["zsh"]),
		under("/usr/share/fish/vendor_completions.d", b.completions["fish"]),
		under("/usr/share/doc/life", copyright, gzipped(changelog)),
		under("/usr/share/doc/life", b.manual...),
		under("/usr/share/lintian/overrides", file{name: "life", content: []byte(lintianOverrides)}),
	)
}

// debianVersion keeps Go's order of versions. What follows a hyphen in Go comes
// before the release, as after a tilde in Debian, where a hyphen means another thing.
func debianVersion(version string) string {
	return strings.ReplaceAll(strings.Replace(strings.TrimPrefix(version, "v"), "-", "~", 1), "-", ".")
}
