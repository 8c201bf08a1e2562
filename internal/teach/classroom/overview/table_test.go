package overview

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"life/internal/system/text"
	"life/internal/teach/classroom"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/lesson"
	"life/internal/words"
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

	want := "Cem stuck 1 1 2 1 0/1 > | Dea stuck 1 6 0 0 0/1 > | Ben away 1 1 0 0 0/1 > | Ada 1 9 4 0 1/1 ✓ | Eli 1 0 1 0 1/1 ✓ | solved by 2"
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

func TestEveryExerciseFitsEightyColumns(t *testing.T) {
	for _, language := range []words.Language{words.English, "de"} {
		for count := 1; count <= 30; count++ {
			file := &lesson.File{Script: &lesson.Script{Pages: make([]lesson.Page, 2)}}
			p := classroom.Pupil{Name: "Maximiliane-Alexandra von Berg", Since: time.Now(), Place: wire.Place{Tallies: map[string]wire.Tally{}}}
			for i := range count {
				file.Exercises = append(file.Exercises, &lesson.Exercise{Name: strconv.Itoa(i)})
				p.Tallies[strconv.Itoa(i)] = wire.Tally{Solved: true}
			}
			style := lesson.Style{Columns: 76} // beside the cursor
			style.Language = language
			row := NewTable(style, classroom.Class{Pupils: slices.Repeat([]classroom.Pupil{p}, 35)}, file, time.Now()).Rows()[1]
			if strings.Count(row, "✓") != count || text.Width(row) > style.Columns {
				t.Errorf("%d exercises in %s: %s", count, language, row)
			}
		}
	}
}
