//go:build unix

package e2e

import "testing"

func TestPromptTellsShortPatternsFromCommands(t *testing.T) {
	t.Parallel()
	s := openPrompt(t)
	s.do(paste("x = 3, y = 3, rule = B3/S23 bo$2bo$3o!")+"\r", `population 5\nlife>\z`)
	s.do(paste("xs6_696")+"\r", `population 6\nlife>\z`)
	s.do(paste("[(1, 0), (2, 1)]")+"\r", `population 2\nlife>\z`)
	s.do(paste("O . O\n. O .\n"), `population 3\nlife>\z`)
	s.do(paste("OOOOOOO\n"), `population 7\nlife>\z`)
	s.do(paste("o glider\no block\n"), `population 4\nlife>\z`)
	s.do("oo\r", `unknown command "oo"`)
}

func TestPatternsOverviewFitsTheScreen(t *testing.T) {
	t.Parallel()
	s := openPrompt(t)
	s.do("patterns\r", `(?s)life> patterns\nstill life .* block,.* more\n.* glider,.*other rule .*life>\z`)
}
