package render

import (
	"life/engine"
	"life/internal/system/text"
)

// wordColumns is the least room for sentences beside a picture.
const wordColumns = 34

func besideWords(columns int) int { return columns - wordColumns - blockGap }

// LeavesRoomBeside reports whether a frame in large cells leaves room for words at its side.
func LeavesRoomBeside(frame engine.Rect, columns int) bool {
	x, _ := Size2.axes()
	return frame.Width() <= x.capacity(besideWords(columns)-RulerWidth(frame))
}

// ShowBeside is Show with sentences at the picture's right, where they take none of its height.
func (v *Viewer) ShowBeside(scene Scene, frame engine.Rect, sentences []string, columns, rows int) []string {
	prose := []string{""} // level with the ruler
	for _, sentence := range sentences {
		prose = append(prose, text.Wrap(sentence, wordColumns)...)
	}
	return text.Beside(columns, v.Show(scene, frame, besideWords(columns), rows), prose)
}
