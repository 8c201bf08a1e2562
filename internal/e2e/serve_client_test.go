package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"life/internal/teach/classroom/wire"
)

// A server is "life serve" with no terminal.
type server struct {
	*exec.Cmd
	lesson    []string
	address   string
	temporary string // its folder for such files
}

func serve(t testing.TB, home string, lesson ...string) server {
	t.Helper()
	return serveWith(t, home, nil, lesson...)
}

func serveWith(t testing.TB, home string, flags []string, lesson ...string) server {
	t.Helper()
	s := server{lesson: lesson, Cmd: exec.Command(binary, slices.Concat(flags, []string{"serve"}, lesson, []string{"--listen", "127.0.0.1:0", "--folder", "class"})...)}
	s.temporary = t.TempDir()
	s.Dir, s.Env = home, append(environment(home), "TMPDIR="+s.temporary)
	out, _ := s.StdoutPipe()
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.kill)
	line, err := bufio.NewReader(out).ReadString('\n')
	if s.address = strings.TrimSpace(line); err != nil || !strings.HasPrefix(line, "http://127.0.0.1:") {
		t.Fatalf("the first line is %q: %v", line, err)
	}
	return s
}

func (s server) kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

// A tablet speaks as a pupil's page does.
type tablet struct {
	t     testing.TB
	conn  *websocket.Conn
	hello wire.Message
	sent  int
	view  wire.View
	raw   string // the last message
}

func connect(t testing.TB, address string, do wire.Verb, text string) *tablet {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), address+"/socket", nil) //nolint:bodyclose // the connection has it
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(4 << 20)
	p := &tablet{t: t, conn: conn}
	p.send(wire.Request{Do: do, Text: text})
	if p.hello, err = p.read(); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *tablet) send(r wire.Request) {
	p.sent++
	r.ID = p.sent
	_ = wsjson.Write(p.t.Context(), p.conn, r) // the next read tells
}

func (p *tablet) read() (m wire.Message, err error) {
	ctx, stop := context.WithTimeout(p.t.Context(), time.Minute)
	defer stop()
	err = wsjson.Read(ctx, p.conn, &m)
	if m.View != nil {
		p.view, p.raw = wire.View{}, string(m.View)+m.Problem
		err = json.Unmarshal(m.View, &p.view)
	}
	return m, err
}

func (p *tablet) await(wanted func(wire.Message) bool) {
	p.t.Helper()
	for {
		m, err := p.read()
		if err != nil {
			p.t.Error(err)
		}
		if err != nil || wanted(m) {
			return
		}
	}
}

func (p *tablet) ask(r wire.Request) {
	p.t.Helper()
	p.send(r)
	p.await(func(m wire.Message) bool { return m.Done == p.sent })
}

// do returns all that the page is told.
func (p *tablet) do(verb wire.Verb, text string) string {
	p.t.Helper()
	p.ask(wire.Request{Do: verb, Text: text})
	return p.raw
}

func (p *tablet) expect(verb wire.Verb, text, want string) {
	p.t.Helper()
	if got := p.do(verb, text); !strings.Contains(got, want) {
		p.t.Errorf("%s %q: no %q in %s", verb, text, want, got)
	}
}

func (p *tablet) turnTo(title string) {
	p.t.Helper()
	for range 40 {
		if p.do(wire.Next, ""); p.view.Title == title {
			return
		}
	}
	p.t.Errorf("there is no page %q", title)
}

func graded(t *testing.T, home, sheet string) string {
	t.Helper()
	grade := exec.Command(binary, "grade", sheet, "class")
	grade.Dir, grade.Env = home, environment(home)
	table, err := grade.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, table)
	}
	return strings.Join(strings.Fields(string(table)), " ")
}
