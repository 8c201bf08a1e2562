//go:build !linux

package addressspace

import "math"

// Left returns math.MaxInt64, as only Linux's limit is known.
func Left() int64 { return math.MaxInt64 }
