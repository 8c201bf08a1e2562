package lesson

import (
	"strings"
	"testing"
)

func TestGermanReplies(t *testing.T) {
	for _, c := range []struct{ question, answer, right, wrong string }{
		{"Wie viele Nachbarn hat eine Zelle?", "8",
			"acht|Acht.|es sind 8|8 Nachbarn|eine Zelle hat acht Nachbarn|genau 8|eine 8|„acht“|eight",
			"nicht 8|keine 8|7 oder 8|mehr als 8|höchstens acht|bis 8|achtzehn|8 Generationen|eine"},
		{"Wie viele Zellen überleben?", "1",
			"eins|eine|einer|nur eine|eine Zelle|eine lebende Zelle|es ist eine",
			"keine|ein Block|nicht eine|eine oder zwei|ein paar Zellen|ein Dutzend Zellen|eine Generation"},
		{"Wie viele Zellen überleben?", "0", "null|keine|gar keine|keine Zelle|none", "keine Ahnung|eine|nein"},
		{"Welche Periode hat es?", "12", "zwölf|zwoelf|eine Periode von 12", "zwei"},
		{"Welche Periode hat es?", "30", "dreißig|Dreissig|thirty", "dreizehn|einunddreißig|thirty one"},
		{"Welche Periode hat es?", "46", "sechsundvierzig|forty-six|forty six", "vierundsechzig|forty|six"},
		{"Wie viele Zellen sind es?", "100", "hundert|einhundert Zellen|ein hundert|one hundred|a hundred", "zwei hundert|mehrere hundert|two hundred|a few hundred"},
		{"Wie viele Zellen sind es?", "2", "zwei", "zwei hundert|two hundred|twenty two"},
		{"Wie heißt das Muster?", "Block", "ein Block|das ist ein Block|der Block|zu einem Block|er wird zum Block", "kein Block|ein Boot|eins"},
		{"Woran stirbt sie?", "Überbevölkerung", "an Überbevölkerung|Ueberbevoelkerung", "Einsamkeit"},
		{"Überlebt sie?", "ja", "Ja!|j|ja, sie überlebt|yes", "nein|ja oder nein"},
		{"Does it survive?", "no", "nein|nö", "ja|nö keine Ahnung|nein oder ja|no or yes"},
	} {
		e := Exercise{Text: c.question, Answers: []string{c.answer}}
		for replies, want := range map[string]bool{c.right: true, c.wrong: false} {
			for reply := range strings.SplitSeq(replies, "|") {
				if got := e.Accepts(reply); got != want {
					t.Errorf("%q for %q: accepted is %v", reply, c.answer, got)
				}
			}
		}
	}
}
