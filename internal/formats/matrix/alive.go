package matrix

import (
	"slices"
	"strconv"
	"strings"

	"life/internal/system/text"
	"life/internal/words"
)

// deadness ranks the symbols that usually mean a dead cell. Among dots, 0 is drawn for O.
func deadness(symbol string) int {
	switch symbol {
	case "", " ":
		return 3
	case ".", "·", "-", "_", "□", "░", "○", "false", "dead", "off", "no", "null", "none", "falsch", "faux", "tot":
		return 2
	case "0":
		return 1
	}
	return 0
}

func looksAlive(symbol string) bool {
	return slices.Contains(strings.Fields("O o X x * # @ + 1 █ ■ ● true alive live on yes wahr vrai"), symbol)
}

// initials are the first letters of words for dead and alive, in that order.
var initials = []string{"FT", "DL", "DA", "NY", "TL"}

func (r *reader) isNumeric() bool {
	return !slices.ContainsFunc(r.symbols, func(s string) bool {
		_, err := strconv.Atoi(s)
		return err != nil
	})
}

func (r *reader) isBinary() bool { return len(union([]string{"0", "1"}, r.symbols)) == 2 }

// chooseAlive returns the index of the live symbol, or -1 for an empty board. A guess gets a warning.
func (r *reader) chooseAlive(chosen string) (int, error) {
	one, other := r.symbols[0], r.symbols[len(r.symbols)-1]
	switch {
	case chosen != "":
		live := slices.IndexFunc(r.symbols, func(s string) bool { return s == chosen || s == plain(chosen) })
		if live < 0 && (one != other || deadness(one) == 0) {
			return 0, words.Of("read.no-symbol", "symbol", text.Quote(chosen), "one", text.Quote(one), "other", text.Quote(other))
		}
		return live, nil
	case one == other && deadness(one) > 0:
		return -1, nil
	case one == other:
		return 0, nil
	}
	live, obvious := r.guessAlive()
	if live < 0 {
		return 0, words.Of("read.which", "one", text.Quote(one), "other", text.Quote(other))
	}
	if !obvious {
		r.notes.Doubt(r.firstLine, words.Of("read.guess", "alive", text.Quote(r.symbols[live]), "dead", text.Quote(r.symbols[1-live])))
	}
	return live, nil
}

// guessAlive goes by what the two symbols usually mean, and else takes the rarer. It may give up with -1.
func (r *reader) guessAlive() (live int, obvious bool) {
	for live, symbol := range r.symbols {
		if dead := r.symbols[1-live]; deadness(dead) > deadness(symbol) {
			lookAlike := dead == "0" && strings.EqualFold(symbol, "o")
			return live, looksAlive(symbol) && !lookAlike
		}
		if slices.Contains(initials, strings.ToUpper(r.symbols[1-live]+symbol)) {
			return live, true
		}
	}
	const plaintextAlive = "OoXx*"
	switch {
	case strings.Trim(r.symbols[0]+r.symbols[1], plaintextAlive) == "", r.counts[0] == r.counts[1]:
		return -1, false
	case r.counts[0] < r.counts[1]:
		return 0, false
	}
	return 1, false
}
