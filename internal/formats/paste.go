package formats

import "strings"

// IsPastedPattern is LooksLikePattern for text that arrives at the prompt. A single
// line may have been typed, so it must be too distinct to be a slip or the first
// row of several: RLE with its "!", an apgcode, or a list in brackets.
func IsPastedPattern(pasted string) bool {
	var distinct bool
	switch line := strings.TrimSpace(pasted); {
	case strings.Contains(pasted, "\n"):
		return LooksLikePattern([]byte(pasted)) || HoldsPattern([]byte(headOf(pasted)))
	case strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]"):
		distinct = strings.Contains(line, ",")
	default:
		_, isWord, _ := ReadWord(line)
		distinct = isWord && strings.ContainsAny(line, "!_")
	}
	return distinct && LooksLikePattern([]byte(pasted))
}
