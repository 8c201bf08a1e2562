package commands

import (
	"encoding/json"
	"fmt"
	"math/big"

	"life/engine"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/view/render"
	"life/shell"
)

func (s *session) lookCommands() []shell.Command {
	return []shell.Command{s.showCommand(), s.markCommand(), {
		Name:     "cells",
		Summary:  "List the live cells as x,y words, sorted by y and then x",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
		Examples: []string{"load glider; cells", "cells --normalize"},
		Options:  []shell.Option{{Name: "--normalize", Summary: "as if the top row were y = 0 and the left column x = 0"}},
		Run:      s.listCells,
	}, {
		Name:     "status",
		Summary:  "Give the generation, population, rule, edges, board and bounds",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
		Examples: []string{"status", "status --json"},
		Options:  []shell.Option{{Name: "--json", Summary: "as one line of JSON"}},
		Run:      s.status,
	}}
}

func (s *session) listCells(c *shell.Call) error {
	return render.PointList.Write(c.Context, c.Out, s.Now().Cells, c.Has("--normalize"))
}

type rectJSON struct {
	X      int64  `json:"x"`
	Y      int64  `json:"y"`
	Width  uint64 `json:"width"`
	Height uint64 `json:"height"`
}

func rectToJSON(r engine.Rect) *rectJSON {
	if r.Empty() {
		return nil
	}
	return &rectJSON{r.Min.X, r.Min.Y, r.Width(), r.Height()}
}

func (s *session) status(c *shell.Call) error {
	now := s.Now()
	if c.Has("--json") {
		return json.NewEncoder(c.Out).Encode(struct {
			Generation int64     `json:"generation"`
			Population *big.Int  `json:"population"`
			Rule       string    `json:"rule"`
			Edges      string    `json:"edges"`
			Board      *rectJSON `json:"board"`
			Bounds     *rectJSON `json:"bounds"`
		}{now.Generation, now.Cells.Population(), now.Space.Rule.String(), now.Space.Edges.String(),
			rectToJSON(now.Space.Board), rectToJSON(now.Cells.Bounds())})
	}
	describe := func(r engine.Rect) string {
		if r.Empty() {
			return s.Language.Text("overview.none")
		}
		return s.Language.Text("overview.rectangle", "size", sizeOf(r), "corner", r.Min)
	}
	printLines(c.Out, text.Table([][]string{
		{s.Language.Text("overview.generation"), fmt.Sprint(now.Generation)},
		{s.Language.Text("overview.population"), now.Cells.Population().String()},
		{s.Language.Text("overview.rule"), now.Space.Rule.String()},
		{s.Language.Text("overview.edges"), now.Space.Edges.String()},
		{s.Language.Text("overview.board"), describe(now.Space.Board)},
		{s.Language.Text("overview.bounds"), describe(now.Cells.Bounds())},
	}))
	return nil
}
