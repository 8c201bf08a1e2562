package variables

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func noWorld(string) string { return "0" }

// sum returns random arithmetic with x, and its value by floating point, which is exact for numbers so small.
func sum(random *rand.Rand, x float64, depth int) (source string, value float64) {
	if depth == 0 {
		if n := random.IntN(10); n > 3 {
			return fmt.Sprint(n), float64(n)
		}
		return "x", x
	}
	left, a := sum(random, x, depth-1)
	right, b := sum(random, x, random.IntN(depth))
	results := []float64{a + b, a - b, a * b, math.Floor(a / b), a - b*math.Floor(a/b)}
	i := random.IntN(len(results))
	if b == 0 {
		i = 0
	}
	return fmt.Sprintf("(%s%c%s)", left, "+-*/%"[i], right), results[i]
}

func TestArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 0))
	for range 500 {
		x := random.IntN(21) - 10
		source, want := sum(random, float64(x), 3)
		if got, err := Fill("{0*x+"+source+"}", Set{}.With("x", fmt.Sprint(x)), noWorld); got != fmt.Sprint(int64(want)) {
			t.Fatalf("%s with x = %d is %s (%v), want %v", source, x, got, err, want)
		}
	}
}

func TestPrecedenceAndSpellings(t *testing.T) {
	set := Set{}.With("x", "3").With("größe", "1e3").With("odd", "say \"hi\"\nquit")
	for text, want := range map[string]string{
		"{1+2*x}": "7", "{-x^2}": "-9", "{2^x^2}": "512", "{12/x*2}": "8", "{10-x-1}": "6", "{x--1}": "4",
		"{größe}": "1e3", "{größe+1_000}": "2000", "{(x}": "{(x}", "{x 1}": "{x 1}", "{2x}": "{2x}", "{odd}": "say 'hi' quit",
	} {
		if got, err := Fill(text, set, noWorld); got != want {
			t.Errorf("%s is %q (%v), want %q", text, got, err, want)
		}
	}
}

func FuzzTextWithoutVariablesStays(f *testing.F) {
	f.Add("def f(): return {x + 1: {2^3}, '{(': -}}")
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, Generation) || strings.Contains(text, Population) {
			t.Skip()
		}
		if got, err := Fill(text, Set{}, noWorld); got != text || err != nil {
			t.Errorf("%q became %q (%v)", text, got, err)
		}
	})
}
