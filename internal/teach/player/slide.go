package player

import (
	"slices"
	"strings"

	"life/engine"
	"life/internal/view/render"
	"life/internal/world"
)

// A slide is what a Paged player has put on the page so far. A copy is independent.
type slide struct {
	title   string
	earlier []Item // what was said before the last pause
	items   []Item
	picture *Item // in place of the world's, or nil
	pointed struct {
		at      *world.State
		picture Item
	}
	drawn bool // there is a picture even of an empty world
}

// add shows an item of the script: on the slide, or else as output.
func (p *Player) add(item Item) {
	switch {
	case p.Paged:
		p.slide.add(item)
	case p.visit != unseen:
		p.output = append(p.output, item)
	}
}

// tell prints a reply to the reader, which is never a part of the slide.
func (p *Player) tell(kind Kind, text string) {
	p.output = append(p.output, Item{Kind: kind, Text: text})
}

// say is tell for paragraphs of the script, which may have {population} in them.
func (p *Player) say(paragraphs ...string) {
	for _, paragraph := range paragraphs {
		p.tell(Remark, p.FillIn(paragraph))
	}
}

func (p *Player) worldPicture() Item { return Item{Kind: Picture, Scene: p.Scene(), Frame: p.Frame()} }

// draw prints the present.
func (p *Player) draw() {
	p.output = append(p.output, p.worldPicture())
	p.SetShown(p.Now())
}

// showChanges draws the world in a transcript, if it is not as last drawn.
func (p *Player) showChanges() {
	now, shown := p.Now(), p.Shown()
	if !p.Paged && p.visit != unseen && shown != now && (!now.Cells.Empty() || shown != nil && !shown.Cells.Empty()) {
		p.draw()
	}
}

func (p *Player) slidePicture() *Item {
	switch {
	case p.pointed.at == p.Now():
		return new(p.pointed.picture)
	case p.waits != Prompt && p.waits != Guess && (p.picture != nil || !p.drawn && p.Now().Cells.Empty()):
		return p.picture
	}
	picture := p.worldPicture()
	picture.Scene.Misses = p.misses()
	if a := p.attempt; a != nil && a.Start.Space == p.Now().Space { // so that the board stays as cells leave its rim
		picture.Frame = picture.Frame.Union(p.SceneOf(a.Start).Frame())
	}
	return &picture
}

// ShowInstead puts a picture in the place of the world's, until the world changes or the page is turned.
func (p *Player) ShowInstead(scene render.Scene, frame engine.Rect) {
	p.pointed.at, p.pointed.picture = p.Now(), Item{Kind: Picture, Scene: scene, Frame: frame}
}

func (s *slide) add(item Item) {
	last := len(s.items) - 1
	switch {
	case item.Kind == Title:
		s.title, s.earlier, s.items = item.Text, nil, nil
		return
	case item.Kind == Command && last >= 0 && s.items[last].Kind == Command: // they share a line
		typed := s.items[last].Text
		if strings.HasSuffix("; "+typed, "; "+item.Text) && len(typed) > 60 {
			return // a long repeat would fill the screen
		}
		item.Text, s.items = typed+"; "+item.Text, s.items[:last]
	}
	s.items = append(slices.Clip(s.items), item)
}

func (s *slide) said() []Item {
	return slices.DeleteFunc(slices.Clone(s.items), func(item Item) bool { return item.Kind != Narration && item.Kind != Heading })
}

// turn starts the slide's next page.
func (s *slide) turn() {
	if said := s.said(); len(said) > 0 {
		s.earlier = said
	}
	s.items, s.picture, s.pointed.at, s.drawn = nil, nil, nil, false
}

// shown returns the items to paint. A page with no words of its own keeps those of the page before.
func (s *slide) shown() []Item {
	if len(s.said()) > 0 {
		return s.items
	}
	return slices.Concat(s.earlier, s.items)
}
