package explain

import "life/internal/words"

// List joins items with commas, and the last with the given conjunction.
func List(items []words.Sentence, conjunction func(first, last words.Sentence) words.Sentence) (all words.Sentence) {
	for i, item := range items {
		switch i {
		case 0:
			all = item
		case len(items) - 1:
			all = conjunction(all, item)
		default:
			all = words.Of("list.comma", "first", all, "last", item)
		}
	}
	return all
}

// And is a conjunction for List.
func And(a, b words.Sentence) words.Sentence { return words.Of("list.and", "first", a, "last", b) }

// Or is a conjunction for List.
func Or(a, b words.Sentence) words.Sentence { return words.Of("list.or", "first", a, "last", b) }

// sayAll puts sentences into words, and leaves out the empty ones.
func sayAll(l words.Language, sentences ...words.Sentence) (said []string) {
	for _, s := range sentences {
		if s.ID != "" {
			said = append(said, l.Say(s))
		}
	}
	return said
}
