package calls

import "slices"

// A role is what an argument stands for.
type role int

const (
	theBoard role = iota
	newBoard      // an empty one, to be filled
	width
	height
	side          // of a square board
	heightByWidth // as one pair
	widthByHeight
	rounds
	anyNumber // that does not bear on the cells
	window
	leftOut
	ownBoard // the program's own, with the cells put into it
	ownValue // whatever the program itself would give
	yes      // for a switch, such as one for pausing
	no
)

// besideBoard are the arguments that may come with a board, in their order.
var besideBoard = [][]role{
	{}, {rounds}, {side}, {newBoard}, {height, width}, {width, height}, {newBoard, side}, {side, newBoard}, {side, rounds},
	{heightByWidth}, {widthByHeight},
	{newBoard, height, width}, {newBoard, width, height}, {height, width, newBoard}, {width, height, newBoard},
	{height, width, rounds}, {width, height, rounds}, {rounds, height, width}, {rounds, width, height},
}

// signatures returns the roles that parameters may have, with a board in the given form or with none.
func signatures(params []Param, f form, withBoard bool) [][]role {
	settled := make([]role, len(params))
	var open []int
	for i, p := range params {
		switch {
		case pausedName(p.Name) && p.Type != integerType:
			settled[i] = no
		case p.own:
			settled[i] = ownValue
		case windowName(p.Name):
			settled[i] = window
		case pixelName(p.Name):
			settled[i] = anyNumber
		case p.Optional && (idleName(p.Name) || !isKnown(p.Name)):
			settled[i] = leftOut
		case idleName(p.Name):
			settled[i] = anyNumber
		default:
			open = append(open, i)
		}
	}
	var all [][]role
	for _, sequence := range sequences(len(open), withBoard) {
		roles, fit := slices.Clone(settled), true
		for n, i := range open {
			roles[i], fit = sequence[n], fit && params[i].takes(sequence[n], f)
		}
		if fit {
			all = append(all, roles)
		}
	}
	return all
}

func sequences(length int, withBoard bool) [][]role {
	var all [][]role
	for _, others := range besideBoard {
		switch {
		case !withBoard && len(others) == length && !slices.Contains(others, newBoard):
			all = append(all, others)
		case withBoard && len(others) == length-1:
			for at := range length {
				all = append(all, slices.Insert(slices.Clone(others), at, theBoard))
			}
		}
	}
	return all
}

func isSize(name string) bool { return widthName(name) || heightName(name) || sideName(name) }

func isKnown(name string) bool {
	return boardName(name) || roundName(name) || isSize(name) || pairName(name)
}

// takes reports whether neither its type nor its name speaks against a role for the parameter.
func (p Param) takes(r role, f form) bool {
	if r == theBoard || r == newBoard {
		// Rows may be the board as well as its height.
		return f.fits(p.Type) && (p.Type != "" || p.Name == "rows" || !roundName(p.Name) && !isSize(p.Name))
	}
	switch {
	case p.Type != "" && p.Type != integerType, p.Type == "" && boardName(p.Name):
		return false
	case r == heightByWidth || r == widthByHeight:
		return p.Type == "" && pairName(p.Name)
	case r == rounds:
		return !widthName(p.Name) && !heightName(p.Name) && (!sideName(p.Name) || p.Name == "n")
	}
	return !roundName(p.Name)
}

// makings returns the roles that a constructor's parameters may have.
func makings(params []Param, f form, withBoard bool) [][]role {
	params, board := slices.Clone(params), !withBoard
	for i, p := range params {
		if p.Optional && boardName(p.Name) && board {
			params[i].Name = "" // and so is left out
		}
		board = board || boardName(p.Name)
	}
	all := signatures(params, f, withBoard)
	// Sizes that have defaults may have any names.
	if len(params) >= 2 && !withBoard && params[0].Optional && !isKnown(params[0].Name) && !isKnown(params[1].Name) {
		params[0].Optional, params[1].Optional = false, false
		all = append(all, signatures(params, f, false)...)
	}
	return slices.DeleteFunc(all, func(roles []role) bool {
		at := slices.Index(roles, rounds)
		return slices.Contains(roles, newBoard) || at >= 0 && isSize(params[at].Name) // n is the size here
	})
}

// loosely returns the roles of a function whose other parameters get the program's own values, or
// else 1: first those that no name explains, and then all but one board or two.
func loosely(params []Param, f form, withBoard bool, strictly func([]Param, form, bool) [][]role) [][]role {
	all := strictly(params, f, withBoard)
	add := func(roles []role) {
		if !slices.ContainsFunc(all, func(known []role) bool { return slices.Equal(known, roles) }) {
			all = append(all, roles)
		}
	}
	// Beside a number of rows, a height is in pixels.
	counted := slices.ContainsFunc(params, func(p Param) bool { return isSize(p.Name) && !extentName(p.Name) })
	for _, named := range []bool{true, false} {
		for k := range 2 * len(params) {
			first, last := k%len(params), k%len(params)+k/len(params)
			loose := slices.Clone(params)
			for i, p := range params {
				explained := named && (isSize(p.Name) || pairName(p.Name) || pixelName(p.Name) || roundName(p.Name))
				board := withBoard && i >= first && i <= last
				loose[i].own = (!explained || extentName(p.Name) && counted) && !windowName(p.Name) && !p.Optional && !board
				if board && (windowName(p.Name) || idleName(p.Name)) { // such as screen or frame
					loose[i].Name = "board"
				}
			}
			for _, roles := range strictly(loose, f, withBoard) {
				add(roles)
				numbers := slices.Clone(roles)
				for i, role := range roles {
					if role == ownValue && named && (params[i].Type == "" || params[i].Type == integerType) {
						numbers[i] = anyNumber
					}
				}
				add(numbers)
			}
		}
	}
	return all
}

// ofOneCell reports whether the parameters look like a cell's place, as those of a helper do.
func ofOneCell(params []Param) bool {
	return slices.ContainsFunc(params, func(p Param) bool { return placeName(p.Name) }) && len(params) > 1
}
