package classroom

import (
	"slices"
	"strings"
	"time"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/handin"
	"life/internal/words"
)

// A Pupil is what the teacher sees of one.
type Pupil struct {
	ID, Name string
	Present  bool
	Since    time.Time // when they came to their page, but for pauses
	wire.Place
}

// A Class is the room at one moment.
type Class struct {
	Pupils []Pupil // by name
	Paused bool
	Fault  error // why work is not being kept
}

// Class returns how all stand.
func (r *Room) Class() Class {
	r.mu.Lock()
	defer r.mu.Unlock()
	class := Class{Paused: r.folder.class.Paused, Fault: r.fault}
	for _, s := range r.seats {
		class.Pupils = append(class.Pupils, s.pupil())
	}
	slices.SortFunc(class.Pupils, func(a, b Pupil) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return class
}

func (s *seat) pupil() Pupil { return Pupil{s.ID, s.Name, s.page != nil, s.since(), s.Place} }

// since leaves out a pause, or all would be stuck after the teacher has talked for a while. The caller holds mu.
func (s *seat) since() time.Time {
	r := s.room
	if !r.folder.class.Paused {
		return s.Since
	}
	return time.Now().Add(-max(r.pausedAt.Sub(s.Since), 0))
}

// with calls do, with mu held, for the pupil of a name.
func (r *Room) with(name string, do func(*seat) error) (*seat, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := r.called(name)
	if s == nil {
		return nil, words.Of("class.no_pupil", "name", text.Quote(name))
	}
	return s, do(s)
}

// Find returns the pupil of a name.
func (r *Room) Find(name string) (p Pupil, err error) {
	_, err = r.with(name, func(s *seat) error {
		p = s.pupil()
		return nil
	})
	return p, err
}

// steer changes the class, and keeps that. The caller holds mu.
func (r *Room) steer(change func(*class)) {
	change(&r.folder.class)
	if err := r.folder.saveClass(); err != nil {
		r.fault = files.Cause(err)
	}
}

// Pause covers every page, or lets all go on.
func (r *Room) Pause(paused bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, s := range r.seats {
		s.Since = s.since()
	}
	r.pausedAt = time.Now()
	r.steer(func(c *class) { c.Paused = paused })
	for _, s := range r.seats {
		s.page.send(wire.Message{State: r.state()})
	}
}

// Bring turns everyone to a page, and those who come later too. Their work stays.
func (r *Room) Bring(page int) error {
	if r.Lesson == nil {
		return words.Of("class.no_pages")
	}
	if page < 1 || page > len(r.Lesson.Pages) {
		return words.Of("lesson.no_page", "page", page, "last", len(r.Lesson.Pages))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.steer(func(c *class) { c.Page, c.Turns = page, c.Turns+1 })
	for _, s := range r.seats {
		if s.page != nil {
			s.stop()
			s.offer(wire.Request{ID: s.last.ID, Do: wire.Look, Screen: s.last.Screen})
		}
	}
	return nil
}

// Remove takes a pupil out of the class.
func (r *Room) Remove(name string) error {
	s, err := r.with(name, func(s *seat) error {
		s.dismiss(wire.Message{State: wire.Stranger, Problem: r.Language.Text("class.removed")})
		s.end()
		r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == s })
		return nil
	})
	if err != nil {
		return err
	}
	s.saving.Lock()
	defer s.saving.Unlock()
	return r.folder.setAside(s.saved)
}

// Rename gives a pupil another name. Where the sheet has variants they keep theirs, and so the old name within their file.
func (r *Room) Rename(name, typed string) error {
	next, err := parseName(typed)
	if err != nil {
		return err
	}
	s, err := r.with(name, func(s *seat) error {
		if other := r.called(next); other != s && (other != nil || r.folder.hasHandIn(next)) {
			return words.Of("class.rename_taken", "name", text.Quote(next))
		}
		if r.Lesson == nil || !r.Lesson.Varies {
			s.Signed, s.Place.HandIn = next, signed(s.Place.HandIn, next)
		}
		s.Name, s.unsaved = next, true
		s.page.send(wire.Message{Name: next})
		return nil
	})
	if err != nil {
		return err
	}
	return s.save()
}

// signed returns a hand-in file under another name.
func signed(file, name string) string {
	work, err := handin.Read(strings.NewReader(file))
	if err != nil {
		return file
	}
	work.Student = name
	var written strings.Builder
	_ = work.Write(&written) // a Builder never fails
	return written.String()
}

// Readmit gives a pupil's seat to the next who joins under their name, as from another device.
func (r *Room) Readmit(name string) error {
	s, err := r.with(name, func(s *seat) error {
		s.dismiss(wire.Message{State: wire.Stranger})
		s.Secret, s.unsaved = "", true
		return nil
	})
	if err != nil {
		return err
	}
	return s.save()
}
