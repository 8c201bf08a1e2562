package commands

import (
	"fmt"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/trait"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

func (s *session) edgesSetting() setting {
	var kinds []string
	for kind := engine.Open; kind <= engine.Sphere; kind++ {
		kinds = append(kinds, kind.String())
	}
	parse := func(word string) (engine.Edges, error) {
		edges, err := engine.ParseEdges(word)
		if err != nil && !strings.ContainsAny(word, "+-") { // the engine explains a wrong shift or turn
			err = words.Of("typed.not_edges", "kinds", words.Or(kinds), "word", strconv.Quote(word))
		}
		if err != nil {
			err = fmt.Errorf("%w%w", err, words.DidYouMean(word, kinds))
		}
		return edges, err
	}
	return setting{
		shell.Command{
			Name:    "edges",
			Summary: "What happens at the board's sides: open, border, dead, wrap and more",
			Traits:  trait.Traits{Changes: trait.Edges, Slide: trait.Typed},
			Help: `  open           the unbounded plane; the board is only the least that is drawn
  border         the board's outermost ring is dead in every new generation
  dead           everything outside the board is dead
  wrap           the board is a torus
  cylinder       left and right are joined; no end above or below
  strip          no end to the left or right; dead above and below
  klein          a Klein bottle: a torus with left and right joined upside down
  cross-surface  each side is joined to the opposite one in reverse
  sphere         top is joined to left and bottom to right, on a square board

Add -turned for the same a quarter turned, as in cylinder-turned. With wrap+5, what leaves
on the right comes back 5 rows further down.`,
			Examples: []string{"set size 8 8; set edges wrap; load glider", "set edges klein"},
			Params:   []shell.Param{{Name: "KIND", Type: shell.Word(parse, kinds...)}},
			Run: func(c *shell.Call) error {
				before := s.Now().Space.Board
				err := s.choose(c, func(space *engine.Space) {
					space.Edges = shell.Arg[engine.Edges](c, "KIND")
					space.Board = world.SuitedBoard(*space)
				})
				if board := s.Now().Space.Board; board != before {
					c.Notef("%s", s.Language.Text("edges.made_square", "size", sizeOf(board)))
				}
				return err
			},
		},
		func() string { return s.Now().Space.Edges.String() },
	}
}
