package overview

import (
	"strings"
	"testing"
	"time"

	"life/internal/teach/classroom"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/lesson"
)

func TestTable(t *testing.T) {
	now := time.Now()
	at := func(name string, present bool, minutes time.Duration, tally wire.Tally) classroom.Pupil {
		return classroom.Pupil{Name: name, Present: present, Since: now.Add(-minutes * time.Minute),
			Place: wire.Place{Page: 1, Exercise: "count", Tallies: map[string]wire.Tally{"count": tally}}}
	}
	file := &lesson.File{Script: &lesson.Script{Pages: make([]lesson.Page, 2), Exercises: []*lesson.Exercise{{Name: "count", Text: "How many?", Answers: []string{"8"}}}}}
	table := NewTable(lesson.Style{Columns: 80}, classroom.Class{Pupils: []classroom.Pupil{
		at("Ada", true, 9, wire.Tally{Solved: true, Tries: 4, First: "4"}),
		at("Ben", false, 1, wire.Tally{}),
		at("Cem", true, 1, wire.Tally{Tries: 2, Hints: 1, First: "4"}),
		at("Dea", true, 6, wire.Tally{}),
		at("Eli", true, 0, wire.Tally{Solved: true, Tries: 1, First: "8", FirstRight: true}),
	}}, file, now)
	words := func(lines []string) string { return strings.Join(strings.Fields(strings.Join(lines, " | ")), " ") }

	want := "Cem stuck 1 1 0/1 2 1 > | Dea stuck 1 6 0/1 0 0 > | Ben away 1 1 0/1 0 0 > | Ada 1 9 1/1 4 0 ✓ | Eli 1 0 1/1 1 0 ✓ | solved by 2"
	if got := words(table.Rows()[1:]); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	answers, err := table.Answers(1)
	if got := strings.ReplaceAll(words(answers), "█", ""); err != nil || !strings.Contains(got, "✗ 4  2 | ✓ 8  1") {
		t.Errorf("the answers are %s, %v", got, err)
	}
	table.Anonymous = true
	if got := words(table.Lines()); strings.Contains(got, "Ada") || strings.Contains(got, "Cem") {
		t.Errorf("a name shows in %s", got)
	}
}
