package classroom

import (
	"net"
	"slices"
	"strings"
	"sync"

	"golang.org/x/time/rate"
)

// guesses slows whoever tries codes: ten wrong ones, and then one a second.
type guesses struct {
	mu sync.Mutex
	by map[string]*guesser
}

type guesser struct {
	left  *rate.Limiter
	tried []string // the last few codes
}

// allow reports whether an address may be told if its code is right. While it may not, even the right one is refused.
// A code that it has tried before is no guess: the pages of the last lesson keep asking for theirs.
func (g *guesses) allow(address, code string, right bool) bool {
	const atOnce, mostAddresses = 10, 10_000
	host, _, _ := net.SplitHostPort(address) // the server gives both
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.by[host] == nil && len(g.by) >= mostAddresses {
		host = "" // all further ones share an allowance
	}
	who := g.by[host]
	if right {
		return who == nil || who.left.Tokens() >= 1
	}
	if who == nil {
		who = &guesser{left: rate.NewLimiter(1, atOnce)}
		g.by[host] = who
	}
	if slices.Contains(who.tried, code) {
		return true
	}
	allowed := who.left.Allow()
	if allowed {
		who.tried = append(who.tried[max(len(who.tried)-atOnce+1, 0):], strings.Clone(code))
	}
	return allowed
}
