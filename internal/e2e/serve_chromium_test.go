//go:build unix && thorough

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"life/internal/testneed"
)

type object = map[string]any

// A tab is a page in Chromium, driven through its DevTools protocol.
type tab struct {
	t       *testing.T
	conn    *websocket.Conn
	session string
}

func startChromium(t *testing.T) tab {
	chromium := exec.Command(testneed.Program(t, "chromium"), "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
		"--remote-debugging-port=0", "--user-data-dir="+t.TempDir())
	chromium.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	log, _ := chromium.StderrPipe()
	must(t, chromium.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-chromium.Process.Pid, syscall.SIGKILL)
		_ = chromium.Wait()
	})
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "DevTools listening on "); found {
			conn, _, err := websocket.Dial(t.Context(), address, nil) //nolint:bodyclose // the connection has it
			must(t, err)
			return tab{t: t, conn: conn}
		}
	}
	t.Fatal("Chromium has not started")
	return tab{}
}

func (b tab) call(method string, params object) object {
	request := object{"id": 1, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	must(b.t, wsjson.Write(b.t.Context(), b.conn, request))
	for {
		var reply struct {
			ID     int
			Result object
		}
		must(b.t, wsjson.Read(b.t.Context(), b.conn, &reply))
		if reply.ID == 1 {
			return reply.Result
		}
	}
}

// join opens the address on a tablet of its own.
func (b tab) join(address, name string) tab {
	storage := b.call("Target.createBrowserContext", object{})["browserContextId"]
	target := b.call("Target.createTarget", object{"url": "about:blank", "browserContextId": storage})["targetId"]
	b.session = fmt.Sprint(b.call("Target.attachToTarget", object{"targetId": target, "flatten": true})["sessionId"])
	b.call("Emulation.setDeviceMetricsOverride", object{"width": 820, "height": 1180, "deviceScaleFactor": 1, "mobile": true})
	b.call("Emulation.setTouchEmulationEnabled", object{"enabled": true})
	b.call("Page.navigate", object{"url": address})
	b.see("door", "Your first name")
	b.fill("name", name, "start")
	b.see("pupil", name)
	return b
}

func (b tab) evaluate(expression string) string {
	result, _ := b.call("Runtime.evaluate", object{"expression": expression, "returnByValue": true})["result"].(object)
	return fmt.Sprint(result["value"])
}

// shown returns the text of an element that is on the screen, once the page is connected and has its answers.
func (b tab) shown(id string) string {
	return b.evaluate(fmt.Sprintf(`(e => e?.checkVisibility() && desk.ariaBusy != "true" && offline.hidden ? e.innerText : "")(document.getElementById(%q))`, id))
}

func (b tab) see(id, want string) {
	b.t.Helper()
	for end := time.Now().Add(20 * time.Second); !strings.Contains(b.shown(id), want); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(end) {
			b.t.Fatalf("%s has no %q:\n%s", id, want, b.evaluate("document.body.innerText"))
		}
	}
}

// tapAt touches an element, so many pixels from its middle.
func (b tab) tapAt(id string, right, down float64) {
	var box struct{ X, Y, Width, Height float64 }
	must(b.t, json.Unmarshal([]byte(b.evaluate(fmt.Sprintf("JSON.stringify(document.getElementById(%q).getBoundingClientRect())", id))), &box))
	b.call("Input.dispatchTouchEvent", object{"type": "touchStart", "touchPoints": []object{{"x": box.X + box.Width/2 + right, "y": box.Y + box.Height/2 + down}}})
	b.call("Input.dispatchTouchEvent", object{"type": "touchEnd", "touchPoints": []object{}})
	b.evaluate("0")
}

func (b tab) tap(id string) { b.tapAt(id, 0, 0) }

// tapCell is for a square board whose side has so many cells. Its rulers take 22 pixels.
func (b tab) tapCell(side, x, y float64) {
	var height float64
	_, _ = fmt.Sscan(b.evaluate("board.clientHeight"), &height)
	size := (height - 24) / side
	b.tapAt("board", 5+(x+0.5-side/2)*size, 10+(y+0.5-side/2)*size)
}

func (b tab) fill(id, text, button string) {
	b.evaluate(fmt.Sprintf("document.getElementById(%q).focus()", id))
	b.call("Input.insertText", object{"text": text})
	b.tap(button)
}

func (b tab) turnTo(title string) {
	for b.see("counter", "Page"); b.evaluate("document.title") != title; b.see("counter", "Page") {
		b.tap("next")
	}
}

func TestTwoPupilsInChromium(t *testing.T) {
	home, browser := t.TempDir(), startChromium(t)
	first := serve(t, home, "1")
	ada, ben := browser.join(first.address, "Ada"), browser.join(first.address, "<i>Ben")
	for reply, pupil := range map[string]tab{"8": ada, "4": ben} {
		pupil.turnTo("Neighbours")
		pupil.fill("answer", reply, "reply")
		pupil.see("output", "orners")
		pupil.turnTo("A cell is born")
	}
	ada.tapCell(7, 4, 2)
	ada.see("status", "3 live cells")
	ada.call("Page.reload", object{})
	ada.see("status", "3 live cells")
	ada.tap("check")
	ada.see("solved", "Solved")
	ben.tapCell(7, 0, 0)
	ben.see("status", "3 live cells")

	first.kill()
	for ben.shown("counter") != "" {
		time.Sleep(10 * time.Millisecond)
	}
	teacher, address := teach(t, home, "1")
	if address != first.address {
		t.Fatalf("%s has become %s", first.address, address)
	}
	ben.see("status", "3 live cells")
	ben.tap("check")
	ben.see("conditions", "so it stays dead")
	ada.see("solved", "Solved")
	ada.turnTo("Nothing happens")
	ada.tapCell(6, 3, 3)
	ada.see("status", "4 live cells")
	ada.tap("check")
	ada.see("solved", "Solved")

	teacher.do("class list\r", `(?s)2 here.*<i>Ben .* 0/7 .*Ada .* 3/7 `)
	table := graded(t, home, "1")
	for _, want := range []string{"Ada pass missing missing pass missing pass missing", "Ben fail missing missing fail missing"} {
		if !strings.Contains(table, want) {
			t.Errorf("grade has no %q: %s", want, table)
		}
	}
}
