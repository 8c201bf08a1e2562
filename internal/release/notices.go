package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice|patents)(\.md|\.txt)?$`)

// elsewhere lists what is linked with a module, but is not covered by the files
// at its top.
var elsewhere = map[string]struct{ work, path string }{
	"golang.org/x/image": {"The Go fonts", "font/gofont/ttfs/README"},
	// The same text as Go's own, which not every installation of Go has kept.
	"golang.org/x/sys": {"Go's runtime and standard library", "LICENSE"},
}

// thirdPartyNotices returns the licences of all that a target's binary links.
func (s source) thirdPartyNotices(t target) ([]byte, error) {
	listing, err := s.goTool(t, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		folders[module] = folder
	}
	return notices(folders)
}

// notices takes each module's folder. It gives a text that several share once.
func notices(folders map[string]string) ([]byte, error) {
	var texts []string
	works := map[string][]string{}
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		licences, err := licencesOf(module, folders[module])
		if err != nil {
			return nil, err
		}
		for _, l := range licences {
			if works[l.text] == nil {
				texts = append(texts, l.text)
			}
			works[l.text] = append(works[l.text], l.work)
		}
	}
	page := []byte("life contains the following works of others, under these terms.\n")
	rule := strings.Repeat("=", 78)
	for _, text := range texts {
		page = fmt.Appendf(page, "\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, strings.Join(works[text], "\n"), text)
	}
	return page, nil
}

type licence struct{ work, text string }

func licencesOf(module, folder string) (licences []licence, err error) {
	add := func(work, path string) error {
		text, err := os.ReadFile(filepath.Join(folder, path))
		licences = append(licences, licence{work, strings.TrimSpace(string(text))})
		return err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) {
			if err := add(module, entry.Name()); err != nil {
				return nil, err
			}
		}
	}
	if len(licences) == 0 {
		return nil, fmt.Errorf("found no licence of %s in %s", module, folder)
	}
	if other, ok := elsewhere[module]; ok {
		err = add(other.work, other.path)
	}
	return licences, err
}
