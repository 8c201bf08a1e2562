//go:build thorough

package commands

import "testing"

func TestManyRandomCommandsMatchTheModel(t *testing.T) { playSeeds(t, 100, 110, 3000) }
