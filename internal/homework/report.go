package homework

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"life/internal/lesson"
	"life/internal/text"
)

// Passed returns the number of tasks that the student has passed.
func (s Student) Passed() (n int) {
	for _, answer := range s.Answers {
		if answer.Verdict == Pass {
			n++
		}
	}
	return n
}

// Rows returns a heading and a row for each student: verdicts, then the total.
func Rows(students []Student, tasks []string) [][]string {
	rows := [][]string{slices.Concat([]string{"student"}, tasks, []string{"total"})}
	for _, student := range students {
		row := []string{student.Name}
		for _, answer := range student.Answers {
			row = append(row, string(answer.Verdict))
		}
		rows = append(rows, append(row, strconv.Itoa(student.Passed())))
	}
	return rows
}

// Table returns Rows for the screen, with the number who passed each task beneath.
func Table(students []Student, tasks []string) []string {
	rows := Rows(students, tasks)
	for _, row := range rows[1:] {
		row[0] = oneLine(row[0])
		row[len(row)-1] += fmt.Sprint("/", len(tasks))
	}
	totals := []string{"passed"}
	for i := range tasks {
		passed := 0
		for _, student := range students {
			if student.Answers[i].Verdict == Pass {
				passed++
			}
		}
		totals = append(totals, fmt.Sprint(passed, "/", len(students)))
	}
	return text.Table(append(rows, totals))
}

func oneLine(s string) string { return strings.ReplaceAll(text.Printable(s), "\n", " ") }

// Remarks returns what a teacher may want to look into: all but plain passes, misses and gaps.
func Remarks(students []Student, tasks []string) (remarks []string) {
	for _, student := range students {
		for i, answer := range student.Answers {
			for _, remark := range []string{answer.Note, answer.Reason} {
				if remark != "" {
					remarks = append(remarks, oneLine(student.Name+", "+tasks[i]+": "+remark))
				}
			}
		}
		for _, note := range student.Notes {
			remarks = append(remarks, oneLine(student.Name+": "+note))
		}
	}
	return remarks
}

// Feedback returns the text for one student.
func Feedback(student Student, tasks []*lesson.Exercise) []string {
	style := lesson.Style{Columns: 78}
	lines := []string{fmt.Sprintf("%s: %d of %s passed", oneLine(student.Name), student.Passed(), text.Count(len(tasks), "task"))}
	say := func(paragraph string) {
		if paragraph != "" {
			lines = append(lines, text.Wrap(text.Printable(paragraph), style.Columns)...)
		}
	}
	for i, answer := range student.Answers {
		lines = append(lines, "", tasks[i].Name+": "+string(answer.Verdict))
		say(lesson.Unstarred(tasks[i].Text))
		if answer.Verdict == Missing {
			say("There is no file such as " + tasks[i].Name + ".cells.")
		}
		say(answer.Note)
		say(answer.Reason)
		lines = append(lines, style.Checklist(answer.Results)...)
	}
	for _, note := range student.Notes {
		lines = append(lines, "")
		say(note)
	}
	return lines
}
