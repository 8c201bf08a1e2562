package homework

import (
	"fmt"
	"slices"
	"strconv"

	"life/internal/grading/results"
	"life/internal/system/text"
	"life/internal/teach/lesson"
)

// Results returns the marks in every form. The columns of Rows and the keys of JSON are promised.
func (c *Class) Results() results.Set {
	set := results.Set{Screen: c.table(), Rows: c.rows()}
	for _, student := range c.Students {
		for i, answer := range student.Answers {
			set.JSON = append(set.JSON, text.JSONLine(struct {
				Student string  `json:"student"`
				Task    string  `json:"task"`
				Verdict Verdict `json:"verdict"`
			}{student.Name, c.Tasks[i].Name, answer.Verdict}))
		}
		set.Feedback = append(set.Feedback, results.Feedback{Name: student.Name, Lines: feedback(student, c.Tasks)})
	}
	return set
}

func (s Student) passed() (n int) {
	for _, answer := range s.Answers {
		if answer.Verdict == Pass {
			n++
		}
	}
	return n
}

// rows returns a heading and a row for each student: verdicts, then the total.
func (c *Class) rows() [][]string {
	rows := [][]string{slices.Concat([]string{"student"}, c.taskNames(), []string{"total"})}
	for _, student := range c.Students {
		row := []string{student.Name}
		for _, answer := range student.Answers {
			row = append(row, string(answer.Verdict))
		}
		rows = append(rows, append(row, strconv.Itoa(student.passed())))
	}
	return rows
}

// table returns rows for the screen, with the number who passed each task beneath.
func (c *Class) table() []string {
	rows := c.rows()
	for _, row := range rows[1:] {
		row[0] = text.OneLine(row[0])
		row[len(row)-1] += fmt.Sprint("/", len(c.Tasks))
	}
	totals := []string{"passed"}
	for i := range c.Tasks {
		passed := 0
		for _, student := range c.Students {
			if student.Answers[i].Verdict == Pass {
				passed++
			}
		}
		totals = append(totals, fmt.Sprint(passed, "/", len(c.Students)))
	}
	return text.Table(append(rows, totals))
}

// Remarks returns what a teacher may want to look into: all but plain passes, misses and gaps.
func (c *Class) Remarks() (remarks []string) {
	for _, student := range c.Students {
		for i, answer := range student.Answers {
			for _, remark := range []string{answer.Note, answer.Reason} {
				if remark != "" {
					remarks = append(remarks, text.OneLine(student.Name+", "+c.Tasks[i].Name+": "+remark))
				}
			}
		}
		for _, note := range student.Notes {
			remarks = append(remarks, text.OneLine(student.Name+": "+note))
		}
	}
	for _, name := range c.strays {
		remarks = append(remarks, text.OneLine(text.Quote(name)+" is in no student's folder, and was not marked"+unpackHint(name)))
	}
	return remarks
}

// feedback returns the text for one student.
func feedback(student Student, tasks []*lesson.Exercise) []string {
	style := lesson.Style{Columns: 78}
	lines := []string{fmt.Sprintf("%s: %d of %s passed", text.OneLine(student.Name), student.passed(), text.Count(len(tasks), "task"))}
	say := func(paragraph string) {
		if paragraph != "" {
			lines = append(lines, text.Wrap(text.Printable(paragraph), style.Columns)...)
		}
	}
	for i, answer := range student.Answers {
		lines = append(lines, "", tasks[i].Name+": "+string(answer.Verdict))
		say(lesson.Unstarred(tasks[i].Text))
		if answer.Verdict == Missing {
			say("There is no file such as " + tasks[i].FileName() + ".")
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
