package player

import (
	"life/internal/system/text"
	"life/internal/words"
)

// ExerciseHelp returns the lines on the few commands that matter at the task, question or guess in hand, or nil if there is none.
// pageKeys says that PageUp turns back, as it does on a terminal and not in a browser.
func (p *Player) ExerciseHelp(pageKeys bool) []string {
	if p == nil {
		return nil
	}
	type row struct {
		command string
		does    words.Sentence
	}
	toggle := row{"toggle X Y, edit", words.Of("here.toggle")}
	hint, leave := row{"hint, solution", words.Of("here.hint")}, row{"skip, quit", words.Of("here.leave")}
	if pageKeys {
		leave.does = words.Of("here.leave_page")
	}
	var rows []row
	switch p.waits {
	case Work:
		rows = []row{toggle, {"step, run", words.Of("here.try")}, {"why X Y", words.Of("here.why")},
			{"undo, retry", words.Of("here.undo")}, {"check", words.Of("here.check")}, hint, leave}
	case Answer:
		rows = []row{{"step, run", words.Of("here.experiment")}, {"why X Y", words.Of("here.why")}, hint, leave}
	case Guess:
		rows = []row{toggle, {"reveal", words.Of("here.reveal")}, leave}
	default:
		return nil
	}
	var table [][]string
	for _, r := range append(rows, row{"help all", words.Of("here.all")}) {
		table = append(table, []string{r.command + " ", p.Language.Say(r.does)})
	}
	return text.Table(table)
}
