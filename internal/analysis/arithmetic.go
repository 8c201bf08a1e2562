package analysis

import "life/engine"

func times(p engine.Point, n int64) engine.Point { return engine.Point{X: p.X * n, Y: p.Y * n} }

func abs(n int64) int64 { return max(n, -n) }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return abs(a)
}

// lcm returns the least common multiple of two periods. A result beyond any use
// is cut down to a number that is also beyond use, so that it cannot overflow.
func lcm(a, b int64) int64 {
	const useless = 1 << 31
	if a >= useless || b >= useless {
		return useless
	}
	return min(a/gcd(a, b)*b, useless)
}
