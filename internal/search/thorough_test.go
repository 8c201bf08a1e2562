//go:build thorough

package search

import (
	"testing"
	"time"
)

func TestAgreesWithBruteForceAtLength(t *testing.T) { agreeWithBruteForce(t, 3000) }

func TestAgreesWithCadicalAtLength(t *testing.T) { agreeWithCadical(t, 200) }

func TestGardenOfEden(t *testing.T) {
	p := must(Parent(conway, lifeWiki(t, "gardenofeden1.rle"), 4))
	if got := must(p.Solve(t.Context(), time.Hour)); got.Outcome != GardenOfEden {
		t.Errorf("got %v", got)
	}
}
