package condition

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// operators gives, for each operator, the results of Cmp that satisfy it.
var operators = map[string][]int{"=": {0}, "==": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}

// The parameters "[OP] N".
var (
	operatorParam = shell.Param{Name: "OP", Optional: true, Type: shell.Type{Parse: func(typed []string) (any, int, error) {
		switch {
		case operators[typed[0]] != nil:
			return typed[0], 1, nil
		case strings.IndexAny(typed[0], "=!<>") == 0:
			return nil, 0, words.Of("operand.no_operator", "word", text.Quote(typed[0]))
		}
		return nil, 0, nil
	}}}
	numberType = shell.Word(func(word string) (*big.Int, error) {
		n, err := shell.ParseBig(word)
		if err == nil && n.Sign() < 0 {
			err = words.Of("operand.negative", "word", text.Quote(word))
		}
		return n, err
	})
	comparisonParams = []shell.Param{operatorParam, {Name: "N", Type: numberType}}
)

// satisfies reports whether a number is as "[OP] N" asks.
func satisfies(c *shell.Call, found *big.Int) bool {
	return slices.Contains(operators[shell.ArgOr(c, "OP", "=")], found.Cmp(shell.Arg[*big.Int](c, "N")))
}

// wanted spells "[OP] N" in symbols, for a miss.
func wanted(c *shell.Call) string {
	return strings.TrimLeft(fmt.Sprint(shell.Arg[string](c, "OP"), " ", shell.Arg[*big.Int](c, "N")), "= ")
}

// amount names "[OP] N" in words, for a description.
func amount(c *shell.Call) words.Sentence {
	n := shell.Arg[*big.Int](c, "N")
	equal := words.Of("amount.equal", "number", n)
	return map[string]words.Sentence{
		"=": equal, "==": equal, "!=": words.Of("amount.not", "number", n),
		"<": words.Of("amount.less", "number", n), "<=": words.Of("amount.at_most", "number", n),
		">": words.Of("amount.more", "number", n), ">=": words.Of("amount.at_least", "number", n),
	}[shell.ArgOr(c, "OP", "=")]
}
