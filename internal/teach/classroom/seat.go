package classroom

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"sync"
	"time"

	"life/internal/system/files"
	"life/internal/system/sandbox"
	"life/internal/teach/classroom/pupil"
	"life/internal/teach/classroom/wire"
	"life/internal/words"
)

const (
	processMemory = 3 * pupil.Memory
	mostWaiting   = 64               // requests of one pupil
	timeToStop    = 2 * time.Second  // after which a process that has not is killed
	idleTime      = 20 * time.Minute // after which a process is ended, until it is needed again
)

// A seat is one pupil's. Its goroutine alone talks to their process.
type seat struct {
	room     *Room
	requests chan queued
	ctx      context.Context // ends when the pupil is removed, or the room closes
	end      context.CancelFunc

	// The room's mu guards these.
	record
	page      *page // or nil, if they have dropped out
	unsaved   bool
	last      wire.Request // that the page has sent
	stops     int          // how often all their requests have been stopped
	interrupt func()       // stops the request in hand, if there is one

	saving sync.Mutex
	saved  record

	process *sandbox.Process
	playsAs string // the name that it was started with
}

// A queued request is answered to the page that sent it, as another counts its requests anew.
type queued struct {
	wire.Request
	page  *page
	stops int // the seat's, when it came
}

// addSeat is called with mu held, or before the room opens.
func (r *Room) addSeat(rec record) *seat {
	s := &seat{room: r, record: rec, saved: rec, requests: make(chan queued, mostWaiting)}
	s.ctx, s.end = context.WithCancel(r.ctx)
	r.seats = append(r.seats, s)
	r.running.Go(s.work)
	return s
}

func (s *seat) work() {
	defer s.endProcess()
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-time.After(idleTime):
			s.endProcess()
		case request := <-s.requests:
			request.page.send(s.answer(request))
		}
	}
}

// offer reports whether there is room for a request. The caller holds mu.
func (s *seat) offer(request wire.Request) bool {
	s.last = request
	select {
	case s.requests <- queued{request, s.page, s.stops}:
		return true
	default:
		return false
	}
}

// stop drops the requests that wait, and interrupts the one in hand. The caller holds mu.
func (s *seat) stop() {
	s.stops++
	for len(s.requests) > 0 {
		select {
		case <-s.requests:
		default:
		}
	}
	if s.interrupt != nil {
		s.interrupt()
	}
}

// dismiss sends the page a last message. The caller holds mu.
func (s *seat) dismiss(last wire.Message) {
	s.page.finish(last)
	s.page = nil
}

func (s *seat) answer(request queued) wire.Message {
	r := s.room
	r.mu.Lock()
	signed := s.Signed
	r.mu.Unlock()
	if signed != s.playsAs {
		s.endProcess()
	}
	message := wire.Message{Done: request.ID}
	reply, err := s.ask(request)
	if err != nil && s.ctx.Err() == nil {
		message.Problem = r.Language.Say(whyEnded(err))
		reply, _ = s.ask(queued{Request: wire.Request{Do: wire.Look, Screen: request.Screen}}) // the problem has been told
	}
	message.View = reply.View
	if err := s.save(); err != nil {
		message.Problem = r.Language.Text("class.not_kept")
	}
	return message
}

func whyEnded(err error) words.Sentence {
	if _, ok := errors.AsType[*sandbox.Failure](err); ok {
		return words.Of("class.too_much")
	}
	if errors.Is(err, context.Canceled) {
		return words.Of("pupil.stopped")
	}
	return words.Of("class.cannot_start")
}

// ask has the process answer a request, and starts one if need be.
func (s *seat) ask(request queued) (reply wire.Reply, err error) {
	if s.process == nil {
		if err := s.startProcess(); err != nil {
			return reply, err
		}
	}
	ctx, kill := context.WithCancel(s.ctx)
	defer kill()
	r, process := s.room, s.process
	r.mu.Lock()
	class := r.folder.class
	if s.Turns != class.Turns { // what they were about to do was meant for another page
		request.Request = wire.Request{Do: wire.Turn, Page: class.Page, Screen: request.Screen}
	} else if request.stops != s.stops {
		request.Do = wire.Look
	}
	if request.Do != wire.Turn && request.Do != wire.Look {
		s.interrupt = func() {
			line, _ := json.Marshal(wire.Request{Do: wire.Stop})
			process.Tell(line)
			time.AfterFunc(timeToStop, kill)
		}
	}
	r.mu.Unlock()
	reply, err = s.exchange(ctx, request.Request)

	r.mu.Lock()
	defer r.mu.Unlock()
	s.interrupt = nil
	if s.Turns != class.Turns {
		s.Turns, s.unsaved = class.Turns, true
	}
	if place := reply.Place; place != nil {
		if place.Page != s.Place.Page {
			s.Since = time.Now()
		}
		s.Place, s.unsaved = *place, true
	}
	return reply, err
}

func (s *seat) exchange(ctx context.Context, message any) (reply wire.Reply, err error) {
	line, err := json.Marshal(message)
	if err == nil {
		line, err = s.process.Ask(ctx, line, pupil.TimeLimit+timeToStop)
	}
	if err == nil {
		err = json.Unmarshal(line, &reply)
	}
	if reply.Fault != "" {
		err = errors.New(reply.Fault)
	}
	if err != nil {
		s.endProcess()
	}
	return reply, err
}

func (s *seat) startProcess() (err error) {
	r := s.room
	r.mu.Lock()
	start := wire.Start{Student: s.Signed, Language: r.Language, Place: s.Place}
	r.mu.Unlock()
	if file := r.Lesson; file != nil {
		start.Lesson = &wire.Lesson{Name: file.Name, Key: file.Key, Number: file.Number, Source: *file.Source, Text: file.Text}
		if !file.Source.BuiltIn {
			start.Lesson.Source.Name, start.Lesson.Source.Dir = filepath.Base(file.Key), filepath.Dir(file.Key)
		}
	}
	// Safe mode confines the files, so the sandbox need only set limits. With one thread, a pupil's long step leaves the other cores to the class.
	job := sandbox.Job{Args: r.Command, Env: []string{"GOMAXPROCS=1"}, Memory: processMemory, Watch: time.Second}
	if s.process, err = (sandbox.Sandbox{}).Start(job); err == nil {
		s.playsAs = start.Student
		if _, err = s.exchange(s.ctx, start); err == nil {
			s.process.DropFolder()
		}
	}
	if err != nil { // doing the actions again may be what has passed a limit
		r.mu.Lock()
		s.Place.Journal = nil
		r.mu.Unlock()
	}
	return err
}

func (s *seat) endProcess() {
	if s.process != nil {
		s.process.Close()
		s.process = nil
	}
}

// save puts the record on the disk, if it has changed.
func (s *seat) save() error {
	r := s.room
	s.saving.Lock()
	defer s.saving.Unlock()
	r.mu.Lock()
	rec, unsaved := s.record, s.unsaved && s.ctx.Err() == nil
	s.unsaved = s.unsaved && !unsaved
	r.mu.Unlock()
	if !unsaved {
		return s.ctx.Err()
	}
	err := r.folder.save(rec, s.saved)
	r.mu.Lock()
	defer r.mu.Unlock()
	if err != nil {
		s.unsaved, r.fault = true, files.Cause(err)
	} else {
		s.saved, r.fault = rec, nil
	}
	return err
}
