//go:build thorough

package e2e

import "testing"

func TestSlowTranscripts(t *testing.T) { runTranscripts(t, "testdata/thorough") }

func TestSlowDocs(t *testing.T) { tryDocs(t, true) }
