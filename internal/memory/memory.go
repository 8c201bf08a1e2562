// Package memory chooses, reads and spells the budget for loading and stepping, which is in bytes.
package memory

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"

	"life/engine"
	"life/internal/system/addressspace"
	"life/internal/system/text"
	"life/internal/words"
)

const (
	megabyte, gigabyte = 1 << 20, 1 << 30
	leastMemory        = 16 * megabyte
)

// Default is the usual budget, or less where the process is not allowed
// that much: Go cannot refuse a command once the system has refused it memory.
// HashLife reserves three budgets' worth of addresses, and the heap needs two
// more for the worlds before and after a step, if its garbage is collected in time.
var Default = sync.OnceValue(func() int64 {
	budget := max(addressspace.Left()/5/megabyte*megabyte, leastMemory)
	if budget >= engine.DefaultMemory {
		return engine.DefaultMemory
	}
	debug.SetMemoryLimit(min(3*budget, debug.SetMemoryLimit(-1)))
	return budget
})

var errSetMemory = error(new(words.Of("budget.remedy")))

// Explain adds the remedy, once, to an error about the budget.
func Explain(err error, budget int64) error {
	if errors.Is(err, engine.ErrMemory) && !errors.Is(err, errSetMemory) {
		return fmt.Errorf("%w (%s); %w", err, Format(budget), errSetMemory)
	}
	return err
}

// Format returns a budget as it is typed.
func Format(bytes int64) string {
	if bytes%gigabyte == 0 {
		return fmt.Sprint(bytes/gigabyte, "GB")
	}
	return fmt.Sprint(bytes/megabyte, "MB")
}

// Parse reads a budget such as 500MB. A bare number is megabytes.
func Parse(word string) (int64, error) {
	number, unit := strings.ToUpper(word), ""
	if i := strings.IndexAny(number, "MG"); i >= 0 {
		number, unit = number[:i], number[i:]
	}
	bytes, err := strconv.ParseFloat(number, 64)
	bytes *= map[string]float64{"": megabyte, "M": megabyte, "MB": megabyte, "MIB": megabyte, "G": gigabyte, "GB": gigabyte, "GIB": gigabyte}[unit]
	if err != nil || !(bytes >= leastMemory && bytes <= 1024*gigabyte) {
		return 0, words.Of("budget.not_a_size", "word", text.Quote(word))
	}
	return int64(bytes), nil
}
