// Package relay hands a panic from one of the engine's goroutines to its caller,
// who can recover from it. Left where it began, it would end the process.
package relay

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// A Panic holds the first panic of some goroutines. The zero Panic holds none.
type Panic struct{ report atomic.Pointer[string] }

// Catch stops a panic and keeps it. It must be called directly by defer.
func (p *Panic) Catch() {
	if value := recover(); value != nil {
		report := fmt.Sprintf("%v\n\n%s", value, debug.Stack())
		p.report.CompareAndSwap(nil, &report)
	}
}

// Caught reports whether there has been a panic.
func (p *Panic) Caught() bool { return p.report.Load() != nil }

// Resume panics if there has been a panic, with its value and stack as a string.
func (p *Panic) Resume() {
	if report := p.report.Load(); report != nil {
		panic(*report)
	}
}
