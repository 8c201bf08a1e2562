//go:build thorough

package commands

import "testing"

func TestSlowTextbookConditions(t *testing.T) { checkTextbook(t, true) }
