//go:build unix && thorough

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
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
	storage any
	session string
}

type device struct{ width, height int }

var phone, iPad, laptop = device{390, 844}, device{820, 1180}, device{1440, 900}

type pixel struct{ X, Y float64 }

func (p pixel) plus(right, down float64) pixel { return pixel{p.X + right, p.Y + down} }

func startChromium(t *testing.T) tab {
	chromium := exec.Command(testneed.Program(t, "chromium"), "--headless", "--disable-gpu", "--disable-background-networking",
		"--remote-debugging-port=0", "--user-data-dir="+t.TempDir())
	if os.Geteuid() == 0 { // as root it does not start otherwise
		chromium.Args = append(chromium.Args, "--no-sandbox")
	}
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
			conn.SetReadLimit(16 << 20)
			return tab{t: t, conn: conn}
		}
	}
	t.Fatal("Chromium has not started")
	return tab{}
}

// call also fails the test if a page has thrown an error, or has broken its security policy.
func (b tab) call(method string, params object) object {
	b.t.Helper()
	request := object{"id": 1, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	must(b.t, wsjson.Write(b.t.Context(), b.conn, request))
	for {
		var reply struct {
			ID     int
			Method string
			Params json.RawMessage
			Result object
		}
		must(b.t, wsjson.Read(b.t.Context(), b.conn, &reply))
		if reply.ID == 1 {
			return reply.Result
		}
		if reply.Method == "Runtime.exceptionThrown" || strings.Contains(string(reply.Params), "Content Security Policy") {
			b.t.Errorf("the page says %s", reply.Params)
		}
	}
}

// open opens the address on a device of its own.
func (b tab) open(address string, d device) tab {
	b.storage = b.call("Target.createBrowserContext", object{})["browserContextId"]
	target := b.call("Target.createTarget", object{"url": "about:blank", "browserContextId": b.storage})["targetId"]
	b.session = fmt.Sprint(b.call("Target.attachToTarget", object{"targetId": target, "flatten": true})["sessionId"])
	b.call("Runtime.enable", object{})
	b.call("Log.enable", object{})
	b.resize(d)
	b.call("Emulation.setTouchEmulationEnabled", object{"enabled": d != laptop})
	b.call("Page.navigate", object{"url": address})
	b.until(`document.getElementById("door")?.checkVisibility()`)
	return b
}

func (b tab) resize(d device) {
	b.call("Emulation.setDeviceMetricsOverride", object{"width": d.width, "height": d.height, "deviceScaleFactor": 1, "mobile": d != laptop})
}

func (b tab) join(address, name string, d device) tab {
	b = b.open(address, d)
	b.fill("name", name, "start")
	b.until(fmt.Sprintf("pupil.textContent == %q && !!document.getElementById('title').textContent", name))
	return b
}

func (b tab) evaluate(expression string, into any) {
	b.t.Helper()
	result, _ := b.call("Runtime.evaluate", object{"expression": expression, "returnByValue": true, "awaitPromise": true})["result"].(object)
	value, _ := json.Marshal(result["value"])
	must(b.t, json.Unmarshal(value, into))
}

func (b tab) text(expression string) (text string) {
	b.t.Helper()
	b.evaluate("String("+expression+")", &text)
	return text
}

func (b tab) until(condition string) {
	b.t.Helper()
	for end := time.Now().Add(patience); b.text(condition) != "true"; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(end) {
			b.t.Fatalf("waited in vain for %s:\n%s", condition, b.text(`location + "\n" + document.body.innerText`))
		}
	}
}

// settle waits until the page is connected, has its answers, and has painted them.
func (b tab) settle() {
	b.t.Helper()
	b.until(`offline.hidden && desk.ariaBusy != "true"`)
	b.evaluate(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`, new(any))
}

func (b tab) see(id, want string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`(e => e?.checkVisibility() && e.innerText.includes(%q))(document.getElementById(%q))`, want, id))
}

// touch moves fingers along their paths, which are equally long.
func (b tab) touch(paths ...[]pixel) {
	b.t.Helper()
	kind := "touchStart"
	for i := range paths[0] {
		var fingers []object
		for id, path := range paths {
			fingers = append(fingers, object{"id": id, "x": path[i].X, "y": path[i].Y})
		}
		b.call("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": fingers})
		kind = "touchMove"
	}
	b.call("Input.dispatchTouchEvent", object{"type": "touchEnd", "touchPoints": []object{}})
	b.settle()
}

func (b tab) middle(element string) (p pixel) {
	b.t.Helper()
	b.until("!!" + element + "?.checkVisibility()")
	b.evaluate(`(e => (e.scrollIntoView({block: "nearest"}), e = e.getBoundingClientRect(), {X: e.x + e.width / 2, Y: e.y + e.height / 2}))(`+element+`)`, &p)
	return p
}

func (b tab) tapOn(element string) {
	b.t.Helper()
	at := b.middle(element)
	b.text(`(window.clicked = false, addEventListener("click", () => (clicked = true), {once: true, capture: true}))`)
	b.touch([]pixel{at})
	b.until("clicked")
	b.settle()
}

func (b tab) tap(id string) {
	b.t.Helper()
	b.tapOn(fmt.Sprintf("document.getElementById(%q)", id))
}

// tapButton taps the one that has a text or a label.
func (b tab) tapButton(name string) {
	b.tapOn(fmt.Sprintf(`[...document.querySelectorAll("button")].find(b => b.checkVisibility() && (b.ariaLabel ?? b.textContent) == %q)`, name))
}

// grid finds the board as an eye does: its top left corner, and the side of the chequer's squares in its bottom row.
func (b tab) grid() (corner pixel, side float64) {
	b.t.Helper()
	b.settle()
	var found struct{ X, Y, Side float64 }
	b.evaluate(`(() => {
		const {width, height} = board, box = board.getBoundingClientRect();
		const pixels = new Uint32Array(board.getContext("2d").getImageData(0, 0, width, height).data.buffer);
		const at = (x, y) => pixels[y * width + x], [x, y] = [width >> 1, height >> 1];
		let [left, top, bottom] = [x, y, y];
		while (at(left - 1, y)) left--;
		while (at(x, top - 1)) top--;
		while (at(x, bottom + 1)) bottom++;
		const changes = [];
		for (let i = left + 12; at(i + 12, bottom - 1); i++) if (at(i, bottom - 1) != at(i - 1, bottom - 1)) changes.push(i);
		return {X: box.x + left, Y: box.y + top, Side: (changes.at(-1) - changes[0]) / (changes.length - 1)};
	})()`, &found)
	return pixel{found.X, found.Y}, found.Side
}

// tapCells taps cells given as x and y, counted from the board's corner.
func (b tab) tapCells(xy ...float64) {
	corner, side := b.grid()
	for ; len(xy) > 0; xy = xy[2:] {
		b.touch([]pixel{corner.plus((xy[0]+0.5)*side, (xy[1]+0.5)*side)})
	}
}

func (b tab) write(text string) { b.call("Input.insertText", object{"text": text}) }

func (b tab) fill(id, text, button string) {
	b.tap(id)
	b.write(text)
	b.tap(button)
}

// run returns what a command prints.
func (b tab) run(line string) string {
	b.fill("line", line, "run")
	return b.text("output.lastElementChild.innerText")
}

func (b tab) press(keys ...string) {
	codes := map[string]int{"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}
	for _, key := range keys {
		text := map[string]string{"Enter": "\r", " ": " "}[key]
		b.call("Input.dispatchKeyEvent", object{"type": "keyDown", "key": key, "windowsVirtualKeyCode": codes[key], "text": text})
		b.call("Input.dispatchKeyEvent", object{"type": "keyUp", "key": key, "windowsVirtualKeyCode": codes[key]})
		b.settle()
	}
}

func (b tab) tabTo(id string) {
	b.t.Helper()
	for presses := 0; b.text("document.activeElement.id") != id; presses++ {
		if presses > 40 {
			b.t.Fatalf("Tab does not reach %s", id)
		}
		b.press("Tab")
	}
}

func (b tab) turnTo(title string) {
	b.t.Helper()
	for b.text("document.title") != title {
		b.tap("next")
	}
}
