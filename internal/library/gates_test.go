package library_test

import (
	"regexp"
	"strings"

	"life/engine"
	"life/internal/library"
)

// checkGate switches the inputs as the gate's comments say, and reads its output there too.
func checkGate(s *specimen, words []string) {
	truth := map[string]string{"unless one": "10", "if both": "0001", "if at least one": "0111"}[words[0]]
	entry, _ := library.Find(s.Name()[strings.LastIndex(s.Name(), "/")+1:])
	pattern, _ := entry.Load(s.Context())
	var named []engine.Point
	for _, m := range regexp.MustCompile(`(?:toggle|if) (\d+),(\d+)`).FindAllStringSubmatch(strings.Join(pattern.Comments, " "), -1) {
		named = append(named, engine.Point{X: number(m[1]), Y: number(m[2])})
	}
	if len(named) == 0 || 1<<(len(named)-1) != len(truth) {
		s.Fatalf("the comments name the cells %v", named)
	}
	switches, output := named[:len(named)-1], named[len(named)-1]
	for inputs, want := range truth {
		start := s.cells
		for i, p := range switches {
			if inputs>>i&1 == 1 {
				start, _ = start.Toggle(p)
			}
		}
		settled := s.advance(start, 300)
		if settled.Alive(output) != (want == '1') || !s.advance(settled, 30).Equal(settled) {
			s.Errorf("with the inputs %02b it does not give %c for ever", inputs, want)
		}
	}
}
