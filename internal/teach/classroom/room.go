// Package classroom serves one lesson to a class's browsers. Each pupil works in a process of their
// own, and what they have done is on the disk before their page hears of it. The teacher has no
// route on the web: they call the methods of the Room.
package classroom

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"log"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"life/internal/system/text"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/lesson"
	"life/internal/words"
)

// The limits on a class.
const (
	MostPupils  = 400
	LongestName = 30 // characters
)

// A Config says what to serve.
type Config struct {
	Lesson   *lesson.File // proofread; nil for free play
	Folder   string       // for the class's work
	Listen   string       // HOST:PORT, or "" for this machine's address on the local network
	URL      string       // at which a proxy shows the server, or ""
	Command  []string     // starts a process that calls pupil.Serve
	Language words.Language
}

// A Room is a class that is being served. It is safe for concurrent use.
type Room struct {
	Config
	Address string // for the pupils to open
	Local   bool   // only this machine can reach it

	code    string
	folder  *folder
	server  *http.Server
	guesses guesses
	ctx     context.Context // ends when the room closes
	end     context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex // guards what follows, the folder's class, and each seat's record and page
	seats    []*seat
	pausedAt time.Time
	fault    error // the last failure to keep work, until some is kept again
}

// Open starts to serve, with the pupils whom the folder already has.
func Open(config Config) (*Room, error) {
	f, err := openFolder(config.Folder, config.Lesson)
	if err != nil {
		return nil, err
	}
	listener, err := listen(config.Listen, f.class.Port)
	if err != nil {
		f.close()
		return nil, err
	}
	at := listener.Addr().(*net.TCPAddr)
	f.class.Port = at.Port
	records, err := f.records()
	if err == nil {
		err = f.saveClass()
	}
	if err != nil {
		f.close()
		_ = listener.Close() // nobody has come yet
		return nil, err
	}
	r := &Room{Config: config, code: f.class.Code, folder: f, guesses: guesses{by: map[string]*guesser{}}, pausedAt: time.Now(), Local: at.IP.IsLoopback()}
	r.Address = cmp.Or(strings.TrimSuffix(config.URL, "/"), "http://"+reachedAt(at)) + "/" + r.code
	r.ctx, r.end = context.WithCancel(context.Background())
	for _, record := range records {
		r.addSeat(record)
	}
	r.server = &http.Server{
		Handler: r.handler(), ErrorLog: log.New(io.Discard, "", 0), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute,
	}
	r.running.Go(func() { _ = r.server.Serve(limited(listener)) }) // it ends with Close
	return r, nil
}

// Close tells every page that the lesson is over, and ends the pupils' processes.
func (r *Room) Close() {
	r.mu.Lock()
	for _, s := range r.seats {
		s.dismiss(wire.Message{State: wire.Ended})
	}
	r.end()
	r.steer(func(c *class) { c.Paused = false }) // it is not meant for the next sitting
	r.mu.Unlock()
	_ = r.server.Close() // there is nothing left to do about it
	r.running.Wait()
	r.folder.close()
}

// parseName returns a name as it is kept, or says why it cannot be one.
func parseName(typed string) (string, error) {
	name, err := lesson.ParseStudent(typed)
	invisible := func(r rune) bool { return !unicode.IsGraphic(r) }
	if err != nil || utf8.RuneCountInString(name) > LongestName || !strings.ContainsFunc(name, unicode.IsLetter) || strings.ContainsFunc(name, invisible) {
		return "", words.Of("class.bad_name", "most", LongestName)
	}
	return name, nil
}

// called returns the seat whose name is the same, or would give the same file. The caller holds mu.
func (r *Room) called(name string) *seat {
	i := slices.IndexFunc(r.seats, func(s *seat) bool { return text.NameKey(fileStem(s.Name)) == text.NameKey(fileStem(name)) })
	if i < 0 {
		return nil
	}
	return r.seats[i]
}

func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// admit finds or makes the seat for a page's first request, and gives it that page.
func (r *Room) admit(first wire.Request, p *page) (*seat, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return nil, words.Of("class.over")
	}
	var s *seat
	var secret string
	if first.Do == wire.Join {
		var err error
		if s, secret, err = r.join(first.Text); err != nil {
			return nil, err
		}
	} else if i := slices.IndexFunc(r.seats, func(s *seat) bool { return s.Secret == digest(first.Text) }); i >= 0 {
		s = r.seats[i]
	} else {
		return nil, words.Of("class.unknown")
	}
	s.dismiss(wire.Message{State: wire.Elsewhere})
	s.page, s.last = p, wire.Request{}
	p.send(wire.Message{Name: s.Name, Secret: secret, State: r.state()})
	return s, nil
}

// join gives a new pupil a seat, or a readmitted one theirs. The caller holds mu.
func (r *Room) join(typed string) (_ *seat, secret string, err error) {
	name, err := parseName(typed)
	if err != nil {
		return nil, "", err
	}
	s, secret := r.called(name), rand.Text()
	switch {
	case s != nil && s.Secret != "", s == nil && r.folder.hasHandIn(name):
		return nil, "", words.Of("class.name_taken", "name", name)
	case s == nil && len(r.seats) >= MostPupils:
		return nil, "", words.Of("class.full", "most", MostPupils)
	case s == nil:
		class := r.folder.class
		s = r.addSeat(record{ID: strings.ToLower(rand.Text()[:10]), Name: name, Signed: name, Since: time.Now(), Turns: class.Turns, Place: wire.Place{Page: class.Page}})
	}
	s.Secret, s.unsaved = digest(secret), true
	return s, secret, nil
}

func (r *Room) state() wire.State {
	if r.folder.class.Paused {
		return wire.Paused
	}
	return wire.Working
}
