//go:build thorough

package soups

import "testing"

func TestAgreesWithCensusAtLength(t *testing.T) {
	allAgree(t, usual("B3/S23", 700))
	allAgree(t, usual("B36/S125", 50))
}
