package explain

import (
	"fmt"

	"life/engine"
	"life/internal/analysis"
	"life/internal/words"
)

// Fate says in a clause what a pattern at generation now is or does. The subject is what to call it.
func Fate(subject words.Sentence, r analysis.Report, now int64) words.Sentence {
	switch r.Kind {
	case analysis.Empty:
		return words.Of("fate.empty", "subject", subject)
	case analysis.StillLife:
		return words.Of("fate.still", "subject", subject)
	case analysis.Oscillator:
		return words.Of("fate.oscillator", "subject", subject, "period", r.Period)
	case analysis.Spaceship:
		return words.Of("fate.spaceship", "subject", subject, "period", r.Period, "speed", Speed(r.Shift, r.Period))
	case analysis.Dies:
		return words.Of("fate.dies", "subject", subject, "generation", now+r.From, "ahead", r.From)
	case analysis.Settles:
		return words.Of("fate.settles", "subject", subject, "generation", now+r.From, "ahead", r.From)
	case analysis.Grows:
		if r.Quadratic {
			return words.Of("fate.quadratic", "subject", subject)
		}
		gain := words.Of("analyze.gain", "least", r.LeastGain, "count", r.MostGain)
		return words.Of("fate.grows", "subject", subject, "proved", r.Proved, "gain", gain, "count", r.Period)
	}
	return words.Of("fate.unknown", "subject", subject, "count", r.Watched)
}

// PatternFate is Fate with "the pattern" for its subject.
func PatternFate(r analysis.Report, now int64) words.Sentence {
	return Fate(words.Of("subject.the_pattern"), r, now)
}

// Report returns the paragraphs of analyze, for a pattern at generation now.
func Report(l words.Language, r analysis.Report, now int64) []string {
	said := []words.Sentence{words.Of("analyze.headline", "fate", Fate(words.Of("subject.opening"), r, now))}
	switch r.Kind {
	case analysis.Empty:
		said = []words.Sentence{words.Of("census.empty"), parts(r)}
	case analysis.Unknown:
		said = unknown(r, now)
	case analysis.Settles:
		said = append(said, remains(r)...)
	case analysis.Grows:
		said = append(said, growth(r, now)...)
	case analysis.Spaceship:
		said = append(said, words.Of("analyze.moves", "direction", Direction(r.Shift), "count", r.Period), parts(r))
	default:
		if r.CirclesBoard() {
			said = append(said, words.Of("analyze.circles"))
		}
		said = append(said, parts(r))
	}
	return sayAll(l, append(said, identity(r))...)
}

// parts lists a pattern's objects, unless it is just one.
func parts(r analysis.Report) words.Sentence {
	if len(r.Objects) == 0 || len(r.Objects) == 1 && r.Objects[0].Count == 1 && r.Objects[0].Apgcode == r.Apgcode {
		return words.Sentence{}
	}
	return words.Of("analyze.parts", "objects", Objects(r.Objects))
}

func remains(r analysis.Report) (said []words.Sentence) {
	if len(r.Objects) == 0 {
		return []words.Sentence{words.Of("analyze.from_then", "period", r.Period)}
	}
	escapes := map[bool][]analysis.Tally{}
	for _, t := range r.Objects {
		escapes[t.Escapes] = append(escapes[t.Escapes], t)
	}
	if staying := escapes[false]; staying != nil {
		said = append(said, words.Of("analyze.stays", "period", r.Period, "objects", Objects(staying)))
	}
	if leaving := escapes[true]; leaving != nil {
		said = append(said, words.Of("analyze.leaves", "objects", Objects(leaving)))
	}
	return said
}

func growth(r analysis.Report, now int64) []words.Sentence {
	if !r.Proved {
		return []words.Sentence{words.Of("analyze.observed", "from", now+r.From, "to", now+r.Watched)}
	}
	said := []words.Sentence{words.Of("analyze.gun", "objects", Objects(r.Objects))}
	if r.Shift != (engine.Point{}) {
		said[0] = words.Of("analyze.puffer", "direction", Direction(r.Shift), "speed", Speed(r.Shift, r.Period), "objects", Objects(r.Objects))
	}
	if r.From > 0 {
		said = append(said, words.Of("analyze.steady", "generation", now+r.From))
	}
	return said
}

func unknown(r analysis.Report, now int64) []words.Sentence {
	said := []words.Sentence{words.Of("analyze.unknown", "count", r.Watched, "population", r.Population)}
	switch {
	case r.OutOfMemory:
		return append(said, words.Of("analyze.out_of_memory"))
	case r.NextMeeting > 0:
		said = append(said, words.Of("analyze.meeting", "generation", now+r.NextMeeting))
	case r.Threatened:
		said = append(said, words.Of("analyze.threatened"))
	}
	if further := max(10*r.Watched, 2*r.NextMeeting); further <= analysis.MaxLimit {
		said = append(said, words.Of("analyze.further", "limit", further))
	}
	return said
}

func identity(r analysis.Report) words.Sentence {
	switch {
	case r.OutOfMemory || r.Name == "" && r.Apgcode == "":
		return words.Sentence{}
	case r.Name == "":
		return words.Of("analyze.apgcode", "apgcode", r.Apgcode)
	case r.Apgcode != "":
		return words.Of("analyze.name_and_apgcode", "name", words.Pattern(r.Name), "apgcode", r.Apgcode)
	case r.Kind == analysis.Grows:
		return words.Of("analyze.name", "name", words.Pattern(r.Name))
	}
	return words.Of("analyze.shape_name", "name", words.Pattern(r.Name))
}

// Speed names a speed as a fraction of c, one cell a generation: "c/4 diagonal".
func Speed(shift engine.Point, period int64) words.Sentence {
	s, notation := analysis.SpeedOf(shift, period), "c"
	if s.Period > 1 {
		notation = fmt.Sprint("c/", s.Period)
	}
	if s.Across != 0 && s.Across != s.Along {
		return words.Of("speed.oblique", "speed", fmt.Sprintf("(%d,%d)%s", s.Along, s.Across, notation))
	}
	if s.Along > 1 {
		notation = fmt.Sprint(s.Along, notation)
	}
	if s.Across == 0 {
		return words.Of("speed.orthogonal", "speed", notation)
	}
	return words.Of("speed.diagonal", "speed", notation)
}

// Direction names a shift: "1 right and 2 up".
func Direction(shift engine.Point) words.Sentence {
	return words.Of("direction", "left", max(-shift.X, 0), "right", max(shift.X, 0), "up", max(-shift.Y, 0), "down", max(shift.Y, 0))
}
