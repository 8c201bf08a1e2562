package player

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"testing"

	"life/engine"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/workspace"
	"life/internal/world"
	"life/shell"
)

// A fixture is a player over a few toy commands, and the last page that it gave.
type fixture struct {
	*testing.T
	*Player
	page    Page
	printed []string
}

func start(t *testing.T, options Options, script string) *fixture {
	w := workspace.New()
	number := []shell.Param{{Name: "N", Type: shell.Integer(0, 99)}}
	prose := []shell.Param{{Name: "TEXT", Optional: true}}
	never := func(c *shell.Call) error { return fmt.Errorf("the player has run %s itself", c.Name()) }
	times := func(c *shell.Call) iter.Seq2[*shell.Statement, error] {
		return func(yield func(*shell.Statement, error) bool) {
			for n := range int(shell.Arg[int64](c, "N")) * len(c.Body) {
				if !yield(&c.Body[n%len(c.Body)], nil) {
					return
				}
			}
		}
	}
	sh := shell.New(shell.Config{Stdout: io.Discard, Stderr: io.Discard, Groups: []shell.Group{{Commands: []shell.Command{
		{Name: "head", Syntax: shell.Prose, Params: prose, Traits: trait.Traits{Slide: trait.Title}, Run: never},
		{Name: "tell", Syntax: shell.Prose, Params: prose, Traits: trait.Traits{Slide: trait.Narration}, Run: never},
		{Name: "wait", Traits: trait.Traits{Slide: trait.Pause}, Run: never},
		{Name: "play", Params: number, Traits: trait.Traits{Slide: trait.Played}, Run: never},
		{Name: "times", Syntax: shell.Block, Params: number, Traits: trait.Traits{Slide: trait.Block, Statements: times}, Run: never},
		{Name: "job", Syntax: shell.Block, Params: []shell.Param{{Name: "NAME"}, {Name: "TEXT"}}, Traits: trait.Traits{Slide: trait.Task}, Run: never},
		{Name: "quiz", Params: []shell.Param{{Name: "QUESTION"}, {Name: "ANSWER", Repeat: true}}, Traits: trait.Traits{Slide: trait.Question}, Run: never},
		{Name: "has", Params: number, Traits: trait.Traits{Slide: trait.Hidden, Part: trait.Condition}, Run: never},
		{Name: "break", Traits: trait.Traits{Slide: trait.Hidden}, Run: func(*shell.Call) error { return errors.New("broken") }},
		{Name: "dot", Params: number, Traits: trait.Traits{Slide: trait.Typed}, Run: func(c *shell.Call) error {
			next, err := w.Now().Edited(w.Now().Cells.Union(engine.NewGrid(engine.Point{X: shell.Arg[int64](c, "N")})))
			w.World.Commit(next)
			return err
		}},
	}}}})
	file := &lesson.File{Name: "toy", Text: []byte(script), Source: &shell.Script{Name: "toy"}}
	if mistakes := file.Parse(sh); len(mistakes) > 0 {
		t.Fatal(mistakes)
	}
	p, err := New(Host{
		Workspace: w, Shell: sh, FillIn: func(s string) string { return s },
		InView: func() bool { return false }, CarryOn: func(error) bool { return false },
		Advance:    func(ctx context.Context, n int64) (*world.State, error) { return w.World.Advance(ctx, w.Now(), n, nil) },
		RunTyped:   func(ctx context.Context, line string) error { return sh.RunTyped(ctx, &shell.Console{}, line) },
		Describe:   func(c *shell.Call) string { return c.Text },
		NewChecker: func() Checker { return counter{w.World.Fork(w.Now())} },
	}, file, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return (&fixture{T: t, Player: p}).send(Proceed)
}

// send sends events, and after each goes on until the page waits for its reader.
func (t *fixture) send(events ...Event) *fixture {
	t.Helper()
	for _, e := range events {
		for more := true; more; e = Proceed {
			var err error
			if t.page, err = t.Send(t.Context(), e); err != nil {
				t.Fatal(err)
			}
			for _, item := range t.page.Output {
				t.printed = append(t.printed, item.Text)
			}
			more = t.page.Waits == Nothing || t.page.Waits == Moment
		}
	}
	return t
}

func (t *fixture) see(waits Wait, want string) {
	t.Helper()
	var items []string
	for _, item := range t.page.Items {
		items = append(items, item.Text)
	}
	got := fmt.Sprintf("%s %d/%d %v, %v cells", t.page.Title, t.page.Number, t.page.Count, items, t.Now().Cells.Population())
	if got != want || t.page.Waits != waits {
		t.Fatalf("got %s, waiting for %d; want %s and %d", got, t.page.Waits, want, waits)
	}
}

func TestGoingBackRestoresThePage(t *testing.T) {
	p := start(t, Options{Paged: true}, "head A\ntell one\ndot 1\nwait\ndot 2; dot 3\nhead B\ntell two")
	p.see(Turn, "A 1/3 [one dot 1], 1 cells")
	p.send(Next).see(Turn, "A 2/3 [one dot 2; dot 3], 3 cells")
	p.send(Next).see(Turn, "B 3/3 [two], 3 cells")
	p.send(Back, Back, Back).see(Turn, "A 1/3 [one dot 1], 1 cells")
	p.send(OpenPrompt, Typed("dot 9")).see(Prompt, "A 1/3 [one dot 1], 2 cells")
	p.send(Continue).see(Turn, "A 1/3 [one dot 1], 1 cells")
	if p.send(Next, Next, Next); p.page.Waits != End {
		t.Errorf("after the last page it waits for %d", p.page.Waits)
	}
}

func TestATaskHasAWorldOfItsOwn(t *testing.T) {
	var solved []string
	p := start(t, Options{Paged: true, OnSolved: func(e *lesson.Exercise) { solved = append(solved, e.Name) }},
		"head A\njob two Two.; has 2; end\nhead B\ntell after")
	p.send(Clicked{X: 1}, Check).see(Work, "A 1/2 [*Task:* Two.], 1 cells")
	if a := p.page.Attempt; a.Solved || a.Results[0].Miss == "" {
		t.Errorf("one cell gives %+v", a)
	}
	p.send(Next).see(Turn, "B 2/2 [after], 0 cells")
	p.send(Back, Replay).see(Work, "A 1/2 [*Task:* Two.], 1 cells")
	if p.send(Typed("dot 5"), Check); !p.page.Attempt.Solved || len(solved) != 1 {
		t.Errorf("two cells give %+v, and solve %v", p.page.Attempt, solved)
	}
}

func TestItStopsWithinBlocks(t *testing.T) {
	p := start(t, Options{Paged: true}, "head A\ntimes 2; dot 1; quiz Why? so; end")
	p.see(Answer, "A 1/1 [dot 1 *Question:* Why?], 1 cells")
	p.send(Next, Next).see(Answer, "A 1/1 [dot 1 *Question:* Why? The answer is *so*. dot 1 *Question:* Why?], 1 cells")
	p.send(Replay).see(Answer, "A 1/1 [dot 1 *Question:* Why?], 1 cells")
}

func TestAnimation(t *testing.T) {
	p := start(t, Options{Paged: true}, "play 50")
	if p.send(Proceed, Proceed); p.page.Waits != Frame || p.Now().Generation != 2 {
		t.Fatalf("two frames give generation %d", p.Now().Generation)
	}
	if p.send(Hurry); p.page.Waits != Turn || p.Now().Generation != 50 {
		t.Fatalf("hurrying gives generation %d", p.Now().Generation)
	}
	if err := p.World.Undo(); err != nil || p.Now().Generation != 0 {
		t.Errorf("one undo gives generation %d (%v)", p.Now().Generation, err)
	}
}

func TestAnErrorEndsItsBlockAndShowsOnTheSlide(t *testing.T) {
	start(t, Options{Paged: true}, "times 2; break; dot 1; end\ndot 2").see(Turn, "toy 1/1 [*error:* toy:1: broken dot 2], 1 cells")
}

func TestTranscript(t *testing.T) {
	p := start(t, Options{From: 2}, "head A\ntell unseen\nhead B\nquiz Why? so")
	p.send(Typed("no"), EndOfInput)
	if got := strings.Join(p.printed, "|"); !strings.HasPrefix(got, "B|*Question:* Why?|") || !strings.Contains(got, `Not "no"`) {
		t.Errorf("printed %s", got)
	}
	if shell.Status(p.Verdict()) != 1 {
		t.Errorf("a wrong answer that stands gives %v", p.Verdict())
	}
}

// A counter takes every condition for one on the population.
type counter struct{ world *world.World }

func (counter) Test(c *shell.Call, state *world.State) (lesson.Result, error) {
	if state.Cells.Population().Int64() != shell.Arg[int64](c, "N") {
		return lesson.Result{Condition: c.Text, Miss: "no"}, nil
	}
	return lesson.Result{Condition: c.Text}, nil
}

func (k counter) Goto(ctx context.Context, from *world.State, generation int64) (*world.State, error) {
	return k.world.Goto(ctx, from, generation, nil)
}
