package render

import (
	"slices"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
)

// A KeyEntry says what a mark means. It is left out while no cell has the mark's
// ink. One without a mark is a remark, and always shown.
type KeyEntry struct {
	Mark    Mark
	Meaning words.Sentence

	labelOf *Highlight
}

// Means returns the entry for a mark.
func (m Mark) Means(meaning words.Sentence) KeyEntry { return KeyEntry{Mark: m, Meaning: meaning} }

// repeats reports whether two entries explain the same.
func (e KeyEntry) repeats(other KeyEntry) bool {
	if e.labelOf != nil && other.labelOf != nil {
		return *e.labelOf == *other.labelOf
	}
	return e.Mark.Ink == other.Mark.Ink && (e.Mark.Ink != Text || e.Meaning.ID == other.Meaning.ID)
}

// key returns all the entries that a picture of the scene may need. The scene's own go before the usual ones.
func (s Scene) key(scale Scale) (key []KeyEntry) {
	offer := func(needed bool, entry KeyEntry) {
		if needed && !slices.ContainsFunc(key, entry.repeats) {
			key = append(key, entry)
		}
	}
	if scale < Half {
		key = slices.Clone(s.Key)
		if !slices.ContainsFunc(key, func(e KeyEntry) bool { return e.Mark.Ink == Survivor }) {
			key = slices.Insert(key, 0, AliveMark.Means(words.Of("key.alive")))
		}
		offer(!s.Alike && !s.compares(), BirthMark.Means(words.Of("key.newborn")))
		offer(s.Truth != nil, SurplusMark.Means(words.Of("key.should_be_dead")))
		offer(s.Truth != nil, MissingMark.Means(words.Of("key.should_be_alive")))
		offer(!s.Misses.Empty(), SurplusMark.Means(words.Of("key.wrong_alive")))
		offer(!s.Misses.Empty(), MissingMark.Means(words.Of("key.wrong_dead")))
		offer(s.Space.Edges == engine.Border, borderMark.Means(words.Of("key.border")))
		for _, h := range s.Highlights {
			offer(h.Neighbours, markedMark.Labelled('1').Means(words.Of("key.neighbours", "cell", h.Area.Min)))
			offer(!h.Neighbours, markedAliveMark.Means(words.Of("key.marked_alive")))
			offer(!h.Neighbours, markedMark.Means(words.Of("key.marked")))
		}
	}
	offer(s.compares(), SurplusMark.Means(words.Of("compare.only_here")))
	offer(!s.Lane.Empty(), laneMark.Means(words.Of("tools.key_lane")))
	offer(s.Trails, trailMark.Means(words.Of("key.trail")))
	for _, h := range s.Highlights {
		if h.Label != "" {
			key = append(key, KeyEntry{Meaning: words.Of("key.label", "cell", h.Area.Min, "label", h.Label), labelOf: &h})
		}
	}
	return key
}

// inUse returns the entries that explain something on the canvas.
func (c *Canvas) inUse(key []KeyEntry) []KeyEntry {
	return slices.DeleteFunc(slices.Clone(key), func(e KeyEntry) bool {
		if e.labelOf != nil {
			return slices.Contains(c.labelled, *e.labelOf)
		}
		return e.Mark.Ink != Text && !c.used[e.Mark.Ink]
	})
}

const (
	keyGap      = 2
	swatchWidth = 2
)

func (e KeyEntry) width(l words.Language) int {
	if e.Mark.Ink == Text {
		return text.Width(l.Say(e.Meaning))
	}
	return swatchWidth + 1 + text.Width(l.Say(e.Meaning))
}

// drawEntry returns the column after the entry.
func (c *Canvas) drawEntry(l words.Language, e KeyEntry, column, row int) int {
	if e.Mark.Ink != Text {
		c.drawMark(e.Mark, 0, column, row, swatchWidth, 1)
		column += swatchWidth + 1
	}
	return c.Write(column, row, Text, l.Say(e.Meaning))
}

// keyLines sets entries in lines of at most so many columns.
func (v *Viewer) keyLines(key []KeyEntry, columns int) (lines []string) {
	for len(key) > 0 {
		c := NewCanvas(max(columns, 0), 1)
		column := 0
		for len(key) > 0 && (column == 0 || column+key[0].width(v.Language) <= columns) {
			column, key = c.drawEntry(v.Language, key[0], column, 0)+keyGap, key[1:]
		}
		lines = append(lines, c.Lines(&v.Palette)...)
	}
	return lines
}

// DrawKey draws as much of the key to what has been drawn as fits in the blank end of a row.
func (c *Canvas) DrawKey(l words.Language, scene Scene, scale Scale, row int) {
	if row < 0 {
		return
	}
	room := 0
	for room < c.Columns && c.row(row)[c.Columns-1-room] == blank {
		room++
	}
	key, width := c.inUse(scene.key(scale)), -keyGap
	for i, e := range key {
		wider := width + keyGap + e.width(l)
		if wider+keyGap > room {
			key = key[:i]
			break
		}
		width = wider
	}
	column := c.Columns - width
	for _, e := range key {
		column = c.drawEntry(l, e, column, row) + keyGap
	}
}

// FateKey explains a picture of what is about to happen.
func FateKey() []KeyEntry {
	return []KeyEntry{AliveMark.Means(words.Of("key.survives")), BirthMark.Means(words.Of("key.is_born")), DeathMark.Means(words.Of("key.dies"))}
}
