package program

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"life/internal/system/text"
)

//go:embed starters
var starters embed.FS

func starterFiles() map[string]string {
	return map[string]string{
		"step": "step.py", "golf": "golf.py", "coords": "coords.py", "filter": "filter.py", "function": "function.py",
		"harness-c": "harness.c", "harness-cpp": "harness.cpp", "harness-java": "Harness.java",
	}
}

// Starters returns the names of the skeletons.
func Starters() []string { return slices.Sorted(maps.Keys(starterFiles())) }

// Starter returns a skeleton: of a kind of program, in Python, to hand out; or of a harness.
func Starter(name string) (string, error) {
	file, ok := starterFiles()[strings.ToLower(name)]
	if !ok {
		return "", fmt.Errorf("%s is not a starter (%s)%s", text.Quote(name), text.List(Starters(), "or"), text.DidYouMean(name, Starters()))
	}
	skeleton, err := starters.ReadFile("starters/" + file)
	return string(skeleton), err
}
