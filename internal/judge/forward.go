package judge

import "life/internal/text"

// OneLine is text.OneLine.
func OneLine(s string) string { return text.OneLine(s) }

// JSONLine is text.JSONLine.
func JSONLine(object any) string { return text.JSONLine(object) }
