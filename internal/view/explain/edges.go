package explain

import (
	"life/engine"
	"life/internal/analysis"
	"life/internal/words"
)

// edgesSentence says what the edges do. It is empty for open ones.
func edgesSentence(s engine.Space) words.Sentence {
	kind, turned, shift := s.Edges.Parts()
	joined := s.Board.Height()
	if turned {
		joined = s.Board.Width()
	}
	if kind == engine.Wrap && shift != 0 {
		return words.Of("edges.shifted", "turned", turned, "forwards", shift > 0, "count", max(shift, -shift))
	}
	return map[engine.Edges]words.Sentence{
		engine.Border:       words.Of("space.border"),
		engine.Dead:         words.Of("space.dead"),
		engine.Wrap:         words.Of("space.wrap"),
		engine.Cylinder:     words.Of("edges.cylinder", "turned", turned),
		engine.Strip:        words.Of("edges.strip", "turned", turned),
		engine.Klein:        words.Of("edges.klein", "turned", turned, "shifted", shift != 0 && joined%2 == 0),
		engine.CrossSurface: words.Of("edges.cross_surface"),
		engine.Sphere:       words.Of("edges.sphere"),
	}[kind]
}

// repeatNote is for the corners of a sphere or a cross-surface, and for narrow
// boards. A plain torus has a sentence of its own.
func repeatNote(f analysis.Fate) words.Sentence {
	if f.Space.Edges == engine.Wrap || !f.SeesACellTwice() {
		return words.Sentence{}
	}
	return words.Of("edges.counts_each_time")
}
