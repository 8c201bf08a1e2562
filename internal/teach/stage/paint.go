package stage

import (
	"fmt"
	"strings"
)

// Slides are painted on the ordinary screen, not the alternate one, so that the
// prompt and the live view can open from a slide as they do anywhere else.
const (
	cursorHome = "\x1b[H"
	eraseLine  = "\r\x1b[K"
	eraseRight = "\x1b[K"
	eraseBelow = "\x1b[J"
)

// printChanges draws the world where text scrolls, if it is not as last drawn.
func (st *Stage) printChanges() {
	if now, shown := st.Now(), st.Shown(); shown != now && (!now.Cells.Empty() || shown != nil && !shown.Cells.Empty()) {
		st.Draw(st.out, st.PromptRows)
	}
}

// freshScreen scrolls away what is on the screen, so that painting loses none of it.
func (st *Stage) freshScreen() {
	if _, rows := st.Terminal.Size(); st.keys != nil {
		fmt.Fprint(st.out, strings.Repeat("\n", rows-1))
	}
}

// paint draws the slide, with some lines of help at its foot.
func (st *Stage) paint(footer ...string) {
	if st.keys == nil || st.unseen {
		return
	}
	style := st.Style()
	lines := st.slide.lines(style, fmt.Sprintf("%d/%d", st.page+1, len(st.script.Pages)))
	lines = append(lines, st.pictureLines(len(lines)+len(footer))...)
	for _, line := range footer {
		lines = append(lines, style.Aside(line))
	}
	fmt.Fprint(st.out, cursorHome+strings.Join(lines, eraseRight+"\n")+eraseBelow)
}

// pictureLines returns the picture that fits beside so many rows of text.
func (st *Stage) pictureLines(textRows int) []string {
	const smallest = 5
	_, rows := st.Terminal.Size()
	var picture strings.Builder
	switch {
	case st.picture != nil:
		defer st.stepAside()()
		st.Terminal.Reserve(max(textRows-st.PromptRows, 0))
		defer st.Terminal.Reserve(0)
		if err := st.picture(&picture); err != nil {
			return st.Prose("*error:* " + err.Error())
		}
	case rows-textRows < smallest || !st.drawn && st.Now().Cells.Empty():
		return []string{""}
	default:
		st.Draw(&picture, textRows)
	}
	lines := strings.Split(strings.TrimSuffix(picture.String(), "\n"), "\n")
	if textRows+len(lines) < rows {
		return append([]string{""}, lines...)
	}
	return lines
}
