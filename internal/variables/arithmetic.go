package variables

import (
	"math/big"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// An expression is what stands between two braces.
type expression struct {
	*term
	names []string
}

// A term is a number, a name, or an operator with its operands. -x is 0-x.
type term struct {
	word        string
	left, right *term
}

func (e expression) hasOnlyFigures() bool {
	return !slices.ContainsFunc(e.names, func(name string) bool { return !isFigure(name) })
}

// parse reports false for anything that is not arithmetic, such as the braces in a program's code.
func parse(source string) (expression, bool) {
	if len(source) > longestArithmetic {
		return expression{}, false
	}
	p := parser{rest: source}
	whole := p.sum()
	return expression{whole, p.names}, !p.failed && strings.TrimSpace(p.rest) == ""
}

type parser struct {
	rest   string
	names  []string
	failed bool
}

// take returns the next character if it is one of those given, or else "".
func (p *parser) take(characters string) (taken string) {
	p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	if strings.IndexAny(p.rest, characters) == 0 {
		taken, p.rest = p.rest[:1], p.rest[1:]
	}
	return taken
}

func (p *parser) sum() *term     { return p.chain("+-", p.product) }
func (p *parser) product() *term { return p.chain("*/%", p.signed) }

func (p *parser) chain(operators string, operand func() *term) *term {
	t := operand()
	for operator := p.take(operators); operator != ""; operator = p.take(operators) {
		t = &term{operator, t, operand()}
	}
	return t
}

func (p *parser) signed() *term {
	if p.take("-") != "" {
		return &term{"-", &term{word: "0"}, p.signed()}
	}
	base := p.operand()
	if p.take("^") != "" {
		return &term{"^", base, p.signed()}
	}
	return base
}

func (p *parser) operand() *term {
	if p.take("(") != "" {
		inner := p.sum()
		p.failed = p.failed || p.take(")") == ""
		return inner
	}
	after := strings.TrimLeftFunc(p.rest, inWord)
	word := strings.TrimSuffix(p.rest, after)
	p.rest = after
	if first, _ := utf8.DecodeRuneInString(word); unicode.IsLetter(first) {
		p.names = append(p.names, word)
	} else if _, err := shell.ParseBig(word); err != nil {
		p.failed = true
	}
	return &term{word: word}
}

// value returns a lone variable's word as it is, and otherwise a whole number.
func (t *term) value(lookup func(name string) (string, error)) (string, error) {
	if isName(t.word) {
		return lookup(t.word)
	}
	n, err := t.number(lookup)
	return n.String(), err
}

func (t *term) number(lookup func(string) (string, error)) (*big.Int, error) {
	switch {
	case isName(t.word):
		value, err := lookup(t.word)
		if err != nil {
			return nil, err
		}
		n, err := shell.ParseBig(value)
		if err != nil {
			return nil, words.Of("variable.not_a_number", "name", t.word, "value", text.Quote(value), "digits", mostDigits)
		}
		return n, nil
	case t.left == nil:
		return shell.ParseBig(t.word)
	}
	a, err := t.left.number(lookup)
	if err != nil {
		return nil, err
	}
	b, err := t.right.number(lookup)
	if err != nil {
		return nil, err
	}
	n, err := apply(t.word, a, b)
	if err == nil && len(strings.TrimPrefix(n.String(), "-")) > mostDigits {
		return nil, errTooLarge
	}
	return n, err
}

var errTooLarge = error(new(words.Of("variable.too_large", "digits", mostDigits)))

func apply(operator string, a, b *big.Int) (*big.Int, error) {
	switch operator {
	case "+":
		return a.Add(a, b), nil
	case "-":
		return a.Sub(a, b), nil
	case "*":
		return a.Mul(a, b), nil
	case "^":
		return power(a, b)
	}
	if b.Sign() == 0 {
		return nil, words.Of("variable.with_zero")
	}
	// Rounding down keeps {x%n} on a board of n cells when x is negative.
	quotient, remainder := new(big.Int).QuoRem(a, b, new(big.Int))
	if remainder.Sign() == -b.Sign() {
		quotient.Sub(quotient, big.NewInt(1))
		remainder.Add(remainder, b)
	}
	if operator == "/" {
		return quotient, nil
	}
	return remainder, nil
}

func power(base, exponent *big.Int) (*big.Int, error) {
	const bitsPerDigit = 4 // rounded up
	switch {
	case exponent.Sign() < 0:
		return nil, words.Of("variable.negative_power")
	case base.BitLen() > 1 && exponent.Cmp(big.NewInt(mostDigits*bitsPerDigit)) > 0:
		return nil, errTooLarge
	}
	return base.Exp(base, exponent, nil), nil
}
