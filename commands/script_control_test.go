package commands

import (
	"io"
	"strings"
	"testing"

	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/shell"
)

func TestSlidesStopInALoopAndGoBackToTheirVariables(t *testing.T) {
	s := testSession(t, io.Discard)
	file := &lesson.File{Source: &shell.Script{Name: "slides"}, Text: []byte(`
		let n 1; say first {n}
		pause
		let n {n*10}
		for i 1 2
			if empty; say round {n+i}
				pause
			end
		end
		pause
		say last {n} {i}`)}
	if mistakes := s.proofread(t.Context(), file, s.files); mistakes != nil {
		t.Fatal(mistakes)
	}
	p, err := player.New(s.host(), file, player.Options{Paged: true})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	for _, turn := range []struct {
		key  player.Action
		want string
	}{
		{player.Proceed, "first 1"}, {player.Next, "round 11"}, {player.Replay, "round 11"}, {player.Back, "first 1"},
		{player.Next, "round 11"}, {player.Next, "round 11, round 12"},
	} {
		page, err := p.Send(t.Context(), turn.key)
		for err == nil && page.Waits == player.Nothing {
			page, err = p.Send(t.Context(), player.Proceed)
		}
		var said []string
		for _, item := range page.Items {
			said = append(said, item.Text)
		}
		if got := strings.Join(said, ", "); err != nil || got != turn.want {
			t.Fatalf("got %q (%v), want %q", got, err, turn.want)
		}
	}
}
