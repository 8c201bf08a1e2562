package overview

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"rsc.io/qr"

	"life/internal/system/text"
	"life/internal/teach/classroom"
	"life/internal/teach/lesson"
	"life/internal/view/render"
)

// QRCode returns an address as a square of half blocks. In colour it is black on white whatever the terminal's background.
func QRCode(address string, coloured bool) (lines []string) {
	const margin = 2
	code, err := qr.Encode(address, qr.L)
	if err != nil { // an address of thousands of characters
		return nil
	}
	for y := -margin; y < code.Size+margin; y += 2 {
		var line strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			light := 0
			if !code.Black(x, y) {
				light++
			}
			if !code.Black(x, y+1) {
				light += 2
			}
			line.WriteRune([]rune(" ▀▄█")[light])
		}
		if coloured {
			lines = append(lines, "\x1b[38;5;231;48;5;16m"+line.String()+"\x1b[0m")
		} else {
			lines = append(lines, line.String())
		}
	}
	return lines
}

// Notes returns who can reach a room, and where its work goes.
func Notes(style lesson.Style, room *classroom.Room) []string {
	reach := style.Language.Text("overview.on_network")
	switch {
	case room.URL != "":
		reach = style.Language.Text("overview.by_proxy")
	case room.Local:
		reach = style.Language.Text("overview.on_machine")
	}
	return []string{reach, style.Language.Text("overview.kept_in", "folder", text.Quote(room.Folder))}
}

// Invitation returns the address with its QR code, and any paragraphs beside it.
func Invitation(style lesson.Style, room *classroom.Room, paragraphs ...string) []string {
	code := QRCode(room.Address, style.Palette != render.Palette{})
	beside := []string{"", style.Language.Text("overview.open"), "", "  " + style.Palette.Paint(render.Strong, room.Address)}
	prose := style
	if len(code) > 0 {
		prose.Columns = max(style.Columns-text.Width(code[0])-5, 30)
	}
	for _, paragraph := range paragraphs {
		beside = append(beside, "")
		for _, line := range prose.Prose(paragraph) { // a long path must not push the code off the screen
			beside = append(beside, strings.Split(ansi.Hardwrap(line, prose.Columns, true), "\n")...)
		}
	}
	return text.Beside(style.Columns, code, beside)
}
