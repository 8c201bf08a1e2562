package commands

import (
	"cmp"

	"life/engine"
)

// compares sets a second world apart by one cell, or one more.
func (p *modelPlayer) compares() (string, bool) {
	at, second := p.point(), cmp.Or(p.second, p.moment)
	cell := cellSet{at: true}
	cells := second.cells.with(cell)
	if second.cells[at] {
		cells = cells.without(cell)
	}
	return "compare toggle " + p.spell(at), len(cell.keptBy(second.space)) == 1 && p.setBeside(second.edited(cells))
}

func (p *modelPlayer) endsComparison() (string, bool) {
	return "compare off", p.setBeside(nil)
}

// experiments spells, runs a soup, or has a search with only one possible outcome.
func (p *modelPlayer) experiments() (string, bool) {
	if at := p.point(); p.dice.IntN(20) > 0 {
		letter := rowsToCells("O", "O", "O", "O", "O", "O", "OOOOO")
		return "spell l " + p.spell(at), p.edit(p.cells.with(letter.at(at)))
	}
	if p.dice.IntN(2) == 0 {
		return "soups 1 --size 2 --density 0", !p.space.Rule.Next(0)
	}
	if p.space.Edges != engine.Open || p.space.Rule != engine.Conway() {
		return "find still 101 100", false
	}
	if p.dice.IntN(2) == 0 {
		return "find still 1 3", false
	}
	spare := sides(p.space.Board).Sub(engine.Point{X: 2, Y: 2})
	block := rowsToCells("OO", "OO").at(p.space.Board.Min.Add(engine.Point{X: spare.X / 2, Y: spare.Y / 2}))
	return "find still 2 2", p.begin(&moment{cells: block, space: p.space})
}
