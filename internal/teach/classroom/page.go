package classroom

import (
	"context"
	"errors"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"life/internal/teach/classroom/wire"
	"life/internal/words"
)

// The limits on a page. Past either, its connection is closed.
const (
	LargestMessage = 256 << 10 // bytes
	MostPerSecond  = 60        // messages, and twice as many at once
)

const (
	heartbeat = 5 * time.Second
	patience  = 10 * time.Second // with a page that does not answer
)

// A page is the connection to one browser. A nil page is sent nothing.
type page struct {
	conn   *websocket.Conn
	outbox chan wire.Message
	last   chan wire.Message
	cancel context.CancelFunc
}

// send never waits. A page that has fallen far behind is dropped, and catches up when it returns.
func (p *page) send(m wire.Message) {
	if p == nil {
		return
	}
	select {
	case p.outbox <- m:
	default:
		p.cancel()
	}
}

// finish sends a last message, and then closes the connection.
func (p *page) finish(m wire.Message) {
	if p == nil {
		return
	}
	select {
	case p.last <- m:
	default:
	}
}

func (p *page) write(ctx context.Context) {
	defer p.cancel()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for last := false; !last; {
		var m wire.Message
		select {
		case <-ctx.Done():
			return
		case m = <-p.last:
			last = true
		case m = <-p.outbox:
		case <-beat.C:
			go p.ping(ctx)
		}
		limited, stop := context.WithTimeout(ctx, patience)
		err := wsjson.Write(limited, p.conn, m)
		stop()
		last = last || err != nil
	}
}

// ping notices a tablet that has gone to sleep, which closes nothing.
func (p *page) ping(ctx context.Context) {
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	if p.conn.Ping(ctx) != nil {
		p.cancel()
	}
}

// attend serves one page until it goes.
func (r *Room) attend(conn *websocket.Conn) {
	ctx, cancel := context.WithCancel(context.Background())
	p := &page{conn: conn, outbox: make(chan wire.Message, 2*mostWaiting), last: make(chan wire.Message, 1), cancel: cancel}
	defer func() { _ = conn.CloseNow() }() // it may be closed already
	defer cancel()
	// A moment for the last message to go out.
	defer context.AfterFunc(r.ctx, func() { time.AfterFunc(500*time.Millisecond, cancel) })()
	conn.SetReadLimit(LargestMessage)

	s := r.greet(ctx, p)
	if s == nil {
		return
	}
	go p.write(ctx)
	defer func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if s.page == p {
			s.page = nil
		}
	}()
	for pace := rate.NewLimiter(MostPerSecond, 2*MostPerSecond); ; {
		var request wire.Request
		if wsjson.Read(ctx, conn, &request) != nil || !pace.Allow() || !r.take(s, p, request) {
			return
		}
	}
}

// greet reads who the page belongs to. It returns nil, and has said why, if they have no seat.
func (r *Room) greet(ctx context.Context, p *page) *seat {
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	var first wire.Request
	if wsjson.Read(ctx, p.conn, &first) != nil {
		return nil
	}
	s, err := r.admit(first, p)
	if refusal, refused := errors.AsType[words.Sentence](err); refused {
		_ = wsjson.Write(ctx, p.conn, wire.Message{State: wire.Stranger, Problem: r.Language.Say(refusal)}) // it is closed next anyway
		return nil
	}
	if s.save() != nil {
		p.send(wire.Message{Problem: r.Language.Text("class.not_kept")})
	}
	return s
}

// take passes a request on, and reports whether the page may send more.
func (r *Room) take(s *seat, p *page, request wire.Request) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if s.page != p {
		return true // its last message is on the way
	}
	if request.Do == wire.Stop {
		s.stop()
	}
	if r.folder.class.Paused || request.Do == wire.Stop || request.Do == wire.Turn {
		request.Do = wire.Look
	}
	return s.offer(request)
}
