//go:build unix && thorough

package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func (b tab) answer(title, reply, want string) {
	b.t.Helper()
	b.turnTo(title)
	b.fill("answer", reply, "reply")
	b.see("output", want)
}

func (b tab) solve(title string, cells ...float64) {
	b.t.Helper()
	b.turnTo(title)
	b.tapCells(cells...)
	b.tap("check")
	b.see("solved", "Solved")
}

func TestTwoPupilsInChromium(t *testing.T) {
	home, browser := t.TempDir(), startChromium(t)
	first := serve(t, home, "1")
	ada, ben := browser.join(first.address, "Ada", iPad), browser.join(first.address, "<i>Ben", phone)
	ben.answer("Neighbours", "4", "Corners count too")
	for _, pupil := range []tab{ada, ben} {
		pupil.answer("Neighbours", "8", "four at the corners")
		pupil.answer("Rule 1: survival", "1", "Both ends die")
	}
	ada.answer("Rule 2: birth", "2", "one below")
	ben.answer("Rule 2: birth", "6", "exactly 3")
	for _, pupil := range []tab{ada, ben} {
		pupil.turnTo("Be the computer")
		pupil.tapCells(2, 3, 5, 3, 3, 2, 4, 2, 3, 4, 4, 4)
		pupil.tap("reveal")
		pupil.see("status", "generation 1")
		pupil.turnTo("A cell is born")
	}
	ada.tapCells(4, 2)
	ada.text("window.old = true")
	ada.call("Page.reload", object{})
	ada.until("!window.old")
	ada.see("status", "3 live cells")
	ada.tap("check")
	ada.see("solved", "Solved")
	ben.tapCells(0, 0)
	ben.tap("hint")

	first.kill()
	ben.see("offline", "Your work is safe")
	ada.see("offline", "Your work is safe")
	teacher, address := teach(t, home, "1")
	if address != first.address {
		t.Fatalf("%s has become %s", first.address, address)
	}
	ben.settle()
	ben.tap("check")
	ben.see("conditions", "so it stays dead")
	ben.see("output", "Hint 1 of 2")
	ben.tap("undo")
	ben.solve("A cell is born", 3, 2)

	teacher.press("class pause\r")
	ada.see("paused", "Eyes to the front")
	teacher.press("class resume\r")
	ada.see("solved", "Solved")
	ben.see("solved", "Solved")
	ada.solve("Too many friends", 3, 2, 3, 4)
	for _, pupil := range []tab{ada, ben} {
		pupil.solve("Nothing happens", 3, 3)
		pupil.solve("A last puzzle", 2, 2, 3, 3, 4, 4)
		pupil.turnTo("The rules")
	}
	ada.see("slide", "7 of 7")
	ben.see("slide", "5 of 7")

	teacher.do("class list\r", `(?s)2 here.*<i>Ben +end .* 5/7 +✓ +✓ +✗ +✓ +· +✓ +✓.*Ada +end .* 7/7( +✓){7}`)
	table := graded(t, home, "1")
	for _, want := range []string{"Ada pass pass pass pass pass pass pass", "Ben pass pass fail pass missing pass pass"} {
		if !strings.Contains(table, want) {
			t.Errorf("grade has no %q: %s", want, table)
		}
	}
	teacher.press("serve off\r")
	ada.see("ended", "has your work")
}

func TestFingersInChromium(t *testing.T) {
	ada := startChromium(t).join(serve(t, t.TempDir()).address, "Ada", iPad)
	has := func(what, want string) {
		t.Helper()
		if got := ada.run("cells"); got != want {
			t.Fatalf("after %s the cells are %q, want %q", what, got, want)
		}
	}
	ada.run("set edges wrap; set size 16 12")
	corner, side := ada.grid()
	cell := func(x, y float64) pixel { return corner.plus((x+0.5)*side, (y+0.5)*side) }
	ada.touch([]pixel{cell(1, 1), cell(4, 1), cell(4, 3)})
	has("a drag", "1,1 2,1 3,1 4,1 4,2 4,3")
	ada.touch([]pixel{cell(2, 1), cell(6, 1)})
	has("a drag from a live cell", "1,1 4,2 4,3")
	ada.tap("undo")
	ada.tap("undo")
	ada.see("status", "0 live cells")

	// Two fingers double their distance around 8,6, and move one old cell to the right.
	ada.touch([]pixel{cell(7, 6), cell(7, 6)}, []pixel{cell(9, 6), cell(11, 6)})
	if _, zoomed := ada.grid(); math.Abs(zoomed/side-2) > 0.1 {
		t.Errorf("cells of %v pixels have become %v", side, zoomed)
	}
	ada.touch([]pixel{cell(9, 6)})
	ada.touch([]pixel{cell(13, 4)})
	has("two fingers", "10,5 8,6")
	ada.tap("fit")
	ada.run("clear")

	ada.tapButton("Parts")
	ada.tapButton("glider")
	ada.touch([]pixel{cell(5, 5)})
	has("stamping", "5,4 6,5 4,6 5,6 6,6")
	ada.tapButton("Right")
	ada.tapButton("Up")
	ada.tapButton("Flip")
	has("nudging", "6,3 5,4 5,5 6,5 7,5")
	ada.tapButton("Done")

	downloads := t.TempDir()
	ada.call("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": downloads, "browserContextId": ada.storage})
	ada.tap("download")
	var file []byte
	for end := time.Now().Add(patience); len(file) == 0; time.Sleep(10 * time.Millisecond) {
		if file, _ = os.ReadFile(filepath.Join(downloads, "world.rle")); time.Now().After(end) {
			t.Fatal("nothing is downloaded")
		}
	}
	ada.tapButton("random 30")
	ada.tapButton("Paste a pattern")
	ada.fill("pattern", string(file), "load")
	has("pasting the download", "6,3 5,4 5,5 6,5 7,5")

	ada.tap("play")
	ada.until(`/generation [3-9]/.test(document.getElementById("status").innerText)`)
	ada.tap("halt")
	ada.until("play.checkVisibility()")
	ada.run("set size 500 500; set rule B2/S; random")
	ada.tap("line")
	ada.write("step 1e18")
	ada.text("shell.requestSubmit()")
	ada.tap("stop")
	ada.see("output", "Stopped.")
}

func TestKeyboardInChromium(t *testing.T) {
	ada := startChromium(t).open(serve(t, t.TempDir(), "6").address, laptop)
	ada.write("Ada")
	ada.press("Enter")
	ada.see("counter", "Page 1")
	for ada.tabTo("next"); ada.text("document.title") != "Stop a glider"; {
		ada.press("Enter")
	}
	ada.tabTo("board")
	ada.press("ArrowUp", "ArrowUp", " ") // the first shows the cursor, in the middle of 18 by 13
	if said := ada.text("cursor.textContent"); said != "9,5 is alive" {
		t.Errorf("a screen reader is told %q", said)
	}
	ada.press(" ", "ArrowDown", "ArrowDown", "ArrowDown")
	if said := ada.text("cursor.textContent"); said != "9,8 is dead; lane" {
		t.Errorf("a screen reader is told %q", said)
	}
	ada.tabTo("open-parts")
	ada.press("Enter")
	ada.until("shelf.childElementCount > 0")
	ada.write("block")
	ada.press("Enter", "Enter", "ArrowDown", "ArrowLeft", "ArrowRight", "Escape")
	ada.tabTo("line")
	ada.write("cel")
	ada.press("Tab", "Enter")
	ada.see("output", "8,8 9,8 8,9 9,9")
	ada.write("st")
	ada.press("Tab")
	ada.see("choices", "status")
	ada.press("Escape", "ArrowUp")
	if line := ada.text("line.value"); line != "cells" {
		t.Errorf("Up brings back %q", line)
	}
	ada.press("Enter")
	ada.tabTo("check")
	ada.press("Enter")
	ada.see("solved", "Solved")
	if focused := ada.text("document.activeElement.id"); focused != "next" {
		t.Errorf("the focus is on %q", focused)
	}
}

// unnamed returns the roles of the controls that a screen reader has no name for.
func (b tab) unnamed() (roles []string) {
	var tree struct {
		Nodes []struct {
			Ignored    bool
			Role, Name struct{ Value string }
		}
	}
	found, _ := json.Marshal(b.call("Accessibility.getFullAXTree", object{}))
	must(b.t, json.Unmarshal(found, &tree))
	controls := 0
	for _, node := range tree.Nodes {
		if role := node.Role.Value; !node.Ignored && strings.Contains(" button textbox searchbox application dialog navigation ", " "+role+" ") {
			if controls++; strings.TrimSpace(node.Name.Value) == "" {
				roles = append(roles, role)
			}
		}
	}
	if controls < 2 {
		b.t.Errorf("a screen reader finds %d controls", controls)
	}
	return roles
}

// German has the longer words.
func TestGermanPageInChromium(t *testing.T) {
	ada := startChromium(t).open(serveWith(t, t.TempDir(), []string{"--language", "de"}, "6").address, phone)
	check := func(what string) {
		t.Helper()
		for _, d := range []device{iPad, {1180, 820}, {844, 390}, {1366, 650}, {1440, 901}, phone} {
			ada.resize(d)
			ada.until(fmt.Sprint("innerWidth == ", d.width))
			ada.settle()
			cut := ada.text(`[...document.querySelectorAll("button, input")].filter(e => e.checkVisibility() && !e.closest("#words, #shelf, #door")).filter(e => {
				const box = e.getBoundingClientRect();
				return box.left < 0 || box.right > innerWidth || box.bottom > innerHeight || box.height < 38 || e.scrollWidth > e.clientWidth + 1;
			}).map(e => e.id || e.ariaLabel)`)
			if cut != "" {
				t.Errorf("%s at %v: no room for %s", what, d, cut)
			}
		}
		if roles := ada.unnamed(); len(roles) > 0 {
			t.Errorf("%s: no name for %v", what, roles)
		}
	}
	ada.see("door", "Dein Vorname")
	check("joining")
	ada.fill("name", "Jörg", "start")
	ada.see("counter", "Seite 1")
	ada.turnTo("Halte den Gleiter auf")
	ada.tapButton("Teile")
	check("the parts")
	ada.tapButton("Gleiter")
	ada.tap("board")
	check("a task")
	ada.tapButton("Von vorn")
	ada.tapButton("place block 13 8")
	ada.tapButton("nudge -1 0")
	ada.tapButton("nudge -1 0")
	ada.tapButton("Prüfen")
	ada.see("solved", "Gelöst")
	if language := ada.text("document.documentElement.lang"); language != "de" {
		t.Errorf("the page says that it is in %q", language)
	}
}
