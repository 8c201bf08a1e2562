package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	limits "life/internal/teach/classroom"
	"life/internal/teach/classroom/wire"
)

const servedSheet = `title Count
let answer 4711
load start.rle
ask "Which number?" {answer} --name number --because "Zebras know."
title Build
task square "Make a block."
  setup clear
  expect pattern hidden.rle
  solution load hidden.rle
end
title Guess
setup load blinker
setup predict
reveal
`

func sheetFolder(t *testing.T) string {
	home := t.TempDir()
	for name, content := range map[string]string{"sheet.life": servedSheet, "start.rle": "x = 3, y = 1\n3o!\n", "hidden.rle": "x = 2, y = 2\n2o$2o!\n"} {
		must(t, os.WriteFile(filepath.Join(home, name), []byte(content), 0o600))
	}
	return home
}

func TestServeKeepsWhatItAcknowledged(t *testing.T) {
	t.Parallel()
	home := sheetFolder(t)
	first := serve(t, home, "sheet.life")
	ada, ben := connect(t, first.address, wire.Join, "Ada"), connect(t, first.address, wire.Join, "../<b>Ben")
	ada.expect(wire.Type, "4711", "Zebras")
	ada.turnTo("Build")
	ada.ask(wire.Request{Do: wire.Paint, Alive: true, Cells: [][2]int64{{1, 1}, {1, 2}, {2, 1}, {2, 2}}})
	ada.expect(wire.Command, "check", `"Solved":true`)
	ada.expect(wire.Type, "toggle 9 9", "5 live cells")
	ben.do(wire.Type, "12")
	ben.turnTo("Guess")
	ben.expect(wire.Type, "toggle 0 0", "4 live cells")
	first.kill()
	if left, err := os.ReadDir(first.temporary); err != nil || len(left) > 0 {
		t.Errorf("%v is left behind: %v", left, err)
	}

	if table := graded(t, home, "sheet.life"); !strings.Contains(table, "Ada pass pass") || !strings.Contains(table, "Ben fail") {
		t.Errorf("grade says %s", table)
	}
	second := serve(t, home, "sheet.life")
	if filepath.Base(second.address) != filepath.Base(first.address) {
		t.Errorf("%s has become %s", first.address, second.address)
	}
	for _, before := range []*tablet{ada, ben} {
		after := connect(t, second.address, wire.Return, before.hello.Secret)
		after.do(wire.Look, "")
		was, is := before.view, after.view
		if is.Page != was.Page || is.Solved != was.Solved || is.Primary != was.Primary || is.Boards[0].Inks != was.Boards[0].Inks {
			t.Errorf("%s\nhas become\n%s", before.raw, after.raw)
		}
	}
}

func TestServeShowsNoSolution(t *testing.T) {
	t.Parallel()
	home := sheetFolder(t)
	ada := connect(t, serve(t, home, "sheet.life").address, wire.Join, "Ada")
	for _, page := range []string{"Count", "Build"} {
		for line, want := range map[string]string{
			"solution": "does not show", "repeat 1; solution; end": "does not show", "lesson homework --source": "not available", "present 1": "not available",
			"source sheet.life": "not available", "load hidden.rle": "error", "load " + filepath.Join(home, "hidden.rle"): "error",
			"expect pattern " + filepath.Join(home, "hidden.rle"): "error", "goto {answer}": "error", "save mine": "download",
			"serve 1 --listen 127.0.0.1:0": "error", "load start.rle": "3 live cells", "edit": "right here", "run": `"Playing":true`,
		} {
			if got := ada.do(wire.Command, line); !strings.Contains(got, want) || strings.Contains(got, "4711") || ada.view.Title != page {
				t.Errorf("%s on %s: want %q in %s", line, page, want, got)
			}
		}
		if got := ada.do(wire.Complete, "load "+home+"/h"); strings.Contains(fmt.Sprint(ada.view.Completed), "hidden") {
			t.Errorf("Tab lists the teacher's files: %s", got)
		}
		for _, turn := range []wire.Verb{wire.Next, wire.Previous, wire.Command, wire.Retry, wire.Next} {
			if got := ada.do(turn, ""); strings.Contains(got, "4711") || strings.Contains(got, "Zebras") {
				t.Errorf("%s shows the answer: %s", turn, got)
			}
		}
	}
}

func TestServeStopsALongStep(t *testing.T) {
	t.Parallel()
	address := serve(t, t.TempDir()).address
	ada, ben := connect(t, address, wire.Join, "Ada"), connect(t, address, wire.Join, "Ben")
	ada.expect(wire.Complete, "togg", `"To":"toggle `)
	ada.do(wire.Type, "set size 500 500; set edges wrap; set rule B2/S; random --seed a")
	ada.send(wire.Request{Do: wire.Type, Text: "step 1e18"})
	ben.expect(wire.Paste, ".O.\n..O\nOOO", "5 live cells")
	ben.expect(wire.Download, "", "3o")
	ada.expect(wire.Stop, "", "Stopped.")
	ada.expect(wire.Type, "clear; toggle 1 1", "1 live cell")
}

func TestServePage(t *testing.T) {
	t.Parallel()
	ada := connect(t, serve(t, t.TempDir(), "1").address, wire.Join, "Ada")
	ada.turnTo("Be the computer")
	ada.expect(wire.Look, "", `{"Text":"toggle 1 1","Class":"stressed","Runs":true}`)
	ada.ask(wire.Request{Do: wire.Command, Text: "reveal", Screen: wire.Screen{Columns: 30}})
	if want := `{"Text":"2,3 dies of loneliness: it had 1 live neighbour."}`; !strings.Contains(ada.raw, want) {
		t.Errorf("a sentence is broken: %s", ada.raw)
	}
	ada.ask(wire.Request{Do: wire.Command, Text: "why 3 3", Screen: wire.Screen{Columns: 45}})
	if !strings.Contains(ada.raw, `{"Kind":"said","Spans":[{"Text":"3,3 is alive`) {
		t.Errorf("the sentence is not set apart from the picture: %s", ada.raw)
	}
	if strings.Contains(ada.raw, `\n","Class"`) || !regexp.MustCompile(`"Text":" *alive *"}`).MatchString(ada.raw) {
		t.Errorf("a cell's colour runs on into what follows: %s", ada.raw)
	}
	ada.turnTo("A cell is born")
	ada.expect(wire.Command, "hint", `{"Text":"Hint 1 of 2:","Class":"stressed"}`)
	ada.ask(wire.Request{Do: wire.Paint, Alive: true, Cells: [][2]int64{{0, 0}}})
	if !strings.Contains(ada.raw, "Hint 1 of 2") || ada.view.Frame != (wire.Rect{W: 7, H: 7}) {
		t.Errorf("a tap in the corner has moved the board or taken the hint away: %s", ada.raw)
	}
}

func TestServeFillsAPhoneInFreePlay(t *testing.T) {
	t.Parallel()
	ada, phone := connect(t, serve(t, t.TempDir()).address, wire.Join, "Ada"), wire.Screen{Width: 320, Height: 400}
	ada.ask(wire.Request{Do: wire.Look, Screen: phone})
	if frame := ada.view.Frame; phone.Width/frame.W < 24 || frame.H <= frame.W {
		t.Errorf("the frame %v does not suit a finger", frame)
	}
	ada.ask(wire.Request{Do: wire.Type, Text: "load gun", Screen: phone})
	if alive := len(regexp.MustCompile("[A-Z]").FindAllString(ada.view.Boards[0].Inks, -1)); alive != 36 {
		t.Errorf("%d of the gun's cells are in view", alive)
	}
}

func TestServeRefuses(t *testing.T) {
	t.Parallel()
	address := serve(t, t.TempDir()).address
	ada := connect(t, address, wire.Join, "Ada")
	for verb, texts := range map[wire.Verb][]string{wire.Join: {"ada", "", "..", "A\x1b[2J", strings.Repeat("a", 31)}, wire.Return: {"", "Ada"}} {
		for _, text := range texts {
			if hello := connect(t, address, verb, text).hello; hello.State != wire.Stranger || hello.Problem == "" {
				t.Errorf("%s %q: %+v", verb, text, hello)
			}
		}
	}
	elsewhere := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"http://other.example"}}}
	if _, response, err := websocket.Dial(t.Context(), address+"/socket", elsewhere); err == nil || response.StatusCode != http.StatusForbidden { //nolint:bodyclose // Dial has
		t.Errorf("another origin: %v", err)
	}
	ada.send(wire.Request{Do: wire.Paste, Text: strings.Repeat("O", limits.LargestMessage)})
	ben := connect(t, address, wire.Join, "Ben")
	for range 10 * limits.MostPerSecond {
		ben.send(wire.Request{Do: wire.Look})
	}
	for _, p := range []*tablet{ada, ben} {
		for m, err := p.read(); err == nil; m, err = p.read() {
			if m.Done == p.sent {
				t.Fatalf("%s got past a limit", p.hello.Name)
			}
		}
	}
	status := func(address string) int {
		response, err := http.Get(address)
		must(t, err)
		must(t, response.Body.Close())
		if !strings.Contains(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s has no policy", address)
		}
		return response.StatusCode
	}
	root := strings.TrimSuffix(address, filepath.Base(address))
	if status(address) != http.StatusOK || status(root) != http.StatusNotFound || status(root+"main.js") != http.StatusNotFound {
		t.Error("only the code should open the page")
	}
	for range 30 { // as a page of the last lesson does
		status(root + "000000/socket")
	}
	if status(address) != http.StatusOK {
		t.Error("one wrong code has kept the right one out")
	}
	for tries := 0; status(fmt.Sprintf("%s%06d", root, tries)) != http.StatusTooManyRequests; tries++ {
		if tries > 30 {
			t.Fatal("guesses are not slowed")
		}
	}
}

func TestServeBehindAProxy(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	proxy := httptest.NewServer(http.StripPrefix("/life", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		var class struct{ Port int }
		kept, _ := os.ReadFile(filepath.Join(home, "class", ".classroom", "class.json"))
		_ = json.Unmarshal(kept, &class) // the request fails without it
		r.SetURL(&url.URL{Scheme: "http", Host: fmt.Sprint("127.0.0.1:", class.Port)})
	}}))
	defer proxy.Close()
	address := serve(t, home, "1", "--url", proxy.URL+"/life").address
	page, err := http.Get(address)
	must(t, err)
	must(t, page.Body.Close())
	if page.StatusCode != http.StatusOK || page.Request.URL.String() != address+"/" || !strings.HasPrefix(address, proxy.URL+"/life/") {
		t.Errorf("%s leads to %s: %s", address, page.Request.URL, page.Status)
	}
	conn, _, err := websocket.Dial(t.Context(), address+"/socket", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {proxy.URL}}}) //nolint:bodyclose // the connection has it
	must(t, err)
	must(t, conn.CloseNow())
}
