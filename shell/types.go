package shell

import (
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"life/internal/system/text"
	"life/internal/words"
)

// A Type turns words into a value. The zero Type takes any one word, as a string.
type Type struct {
	// Parse reads a value from the start of words, of which there is at least
	// one, and says how many it used. Using none skips an optional parameter.
	Parse func(words []string) (value any, used int, err error)
	// Complete returns what may be typed here. It need not filter by the typed
	// part. A candidate that ends in a slash is not finished.
	Complete func(typed string) []string
}

func (t Type) parse(words []string) (any, int, error) {
	if t.Parse == nil {
		return words[0], 1, nil
	}
	return t.Parse(words)
}

// Word returns the Type of one word that parse accepts. Tab offers the hints.
func Word[T any](parse func(word string) (T, error), hints ...string) Type {
	return Type{
		Parse: func(words []string) (any, int, error) {
			value, err := parse(words[0])
			return value, 1, err
		},
		Complete: func(string) []string { return hints },
	}
}

// Choice returns the Type of a string that is one of the given lower-case words,
// typed in any case.
func Choice(choices ...string) Type {
	return Word(func(word string) (string, error) {
		if lower := strings.ToLower(word); slices.Contains(choices, lower) {
			return lower, nil
		}
		return "", words.Of("shell.not_a_choice", "word", text.Quote(word), "choices", words.Or(choices), "hint", words.DidYouMean(word, choices))
	}, choices...)
}

// Integer returns the Type of an int64 from least to most.
func Integer(least, most int64) Type {
	return Word(func(word string) (int64, error) { return ParseInteger(word, least, most) })
}

// ParseInteger reads a number as ParseBig does, and checks its range.
func ParseInteger(word string, least, most int64) (int64, error) {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil && least <= n && n <= most {
		return n, nil
	}
	n, err := ParseBig(word)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, err
	}
	if err != nil || !n.IsInt64() || n.Int64() < least || n.Int64() > most {
		return 0, words.Of("number.out_of_range", "word", text.Quote(word), "least", spell(least), "most", spell(most))
	}
	return n.Int64(), nil
}

// spell writes large powers of two as the documentation does.
func spell(n int64) string {
	switch {
	case n < 0 && n != -n:
		return "-" + spell(-n)
	case n > 1<<24 && n&(n-1) == 0:
		return "2^" + strconv.Itoa(bits.TrailingZeros64(uint64(n)))
	}
	return strconv.FormatInt(n, 10)
}

var numberSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([-+]?)(\d+(?:_\d+)*)(?:\^(\d+)|((?:\.\d+)?[eE]\+?)(\d+))?$`)
})

// ParseBig reads a whole number written like 1000000, 1_000_000, 1e6 or 2^20.
func ParseBig(word string) (*big.Int, error) {
	const longest, greatestExponent = 200, 200
	parts := numberSyntax().FindStringSubmatch(word)
	if parts == nil {
		return nil, words.Of("number.not_whole", "word", text.Quote(word))
	}
	sign, digits, power, scientific, tens := parts[1], strings.ReplaceAll(parts[2], "_", ""), parts[3], parts[4], parts[5]
	exponent, _ := strconv.Atoi(power + tens) // at most one is there; too large saturates
	if len(word) > longest || exponent > greatestExponent {
		return nil, fmt.Errorf("%s: %w", text.Quote(word), strconv.ErrRange)
	}
	value, _ := new(big.Rat).SetString(digits + scientific + tens)
	if !value.IsInt() {
		return nil, words.Of("number.not_whole", "word", text.Quote(word))
	}
	n := value.Num()
	if power != "" {
		n.Exp(n, big.NewInt(int64(exponent)), nil)
	}
	if sign == "-" {
		n.Neg(n)
	}
	return n, nil
}

// Duration returns the Type of a time.Duration up to most, such as 200ms or
// 1.5s. A bare number is milliseconds.
func Duration(most time.Duration, hints ...string) Type {
	return Word(func(word string) (time.Duration, error) {
		d, err := time.ParseDuration(strings.ToLower(word))
		if err != nil && strings.Trim(word, "-+.0123456789") == "" {
			d, err = time.ParseDuration(word + "ms")
		}
		if err != nil {
			return 0, words.Of("number.not_a_time", "word", text.Quote(word))
		}
		if d < 0 || d > most {
			return 0, words.Of("number.out_of_range", "word", text.Quote(word), "least", 0, "most", strings.Replace(most.String(), "h0m0s", "h", 1))
		}
		return d, nil
	}, hints...)
}
