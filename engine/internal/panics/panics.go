// Package panics hands a panic from one of the engine's goroutines to its caller,
// who can recover from it. Left where it began, it would end the process.
package panics

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// First holds the first panic of some goroutines. The zero value holds none.
type First struct{ report atomic.Pointer[string] }

// Catch stops a panic and keeps it. It must be called directly by defer.
func (p *First) Catch() {
	if value := recover(); value != nil {
		report := fmt.Sprintf("%v\n\n%s", value, debug.Stack())
		p.report.CompareAndSwap(nil, &report)
	}
}

// Caught reports whether there has been a panic.
func (p *First) Caught() bool { return p.report.Load() != nil }

// Resume panics if there has been a panic, with its value and stack as a string.
func (p *First) Resume() {
	if report := p.report.Load(); report != nil {
		panic(*report)
	}
}
