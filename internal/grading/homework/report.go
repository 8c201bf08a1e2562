package homework

import (
	"cmp"
	"slices"
	"strconv"

	"life/internal/grading/results"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/words"
)

// Results returns the marks in every form but the screen's. The columns of Rows and the keys of JSON are promised.
func (c *Class) Results() results.Set {
	set := results.Set{Rows: [][]string{slices.Concat([]string{"student"}, c.taskNames(), []string{"total"})}}
	for _, student := range c.Students {
		row := []string{student.Name}
		for i, answer := range student.Answers {
			row, set.JSON = append(row, string(answer.Verdict)), append(set.JSON, student.json(c.Tasks[i], answer))
		}
		set.Rows, set.Feedback = append(set.Rows, append(row, strconv.Itoa(c.points(student)))), append(set.Feedback, c.feedback(student))
	}
	return set
}

func (s Student) json(task *lesson.Exercise, answer Answer) string {
	object := struct {
		Student   string   `json:"student"`
		Task      string   `json:"task"`
		Verdict   Verdict  `json:"verdict"`
		ID        *string  `json:"id"`
		Points    int      `json:"points"`
		MaxPoints int      `json:"max_points"`
		SameAs    []string `json:"same_as"`
	}{s.Name, task.Name, answer.Verdict, nil, answer.points(task), task.Points, append([]string{}, answer.SameAs...)}
	if s.ID != "" {
		object.ID = &s.ID
	}
	return text.JSONLine(object)
}

func (a Answer) points(task *lesson.Exercise) int {
	if a.Verdict == Pass {
		return task.Points
	}
	return 0
}

func (c *Class) points(s Student) (sum int) {
	for i, answer := range s.Answers {
		sum += answer.points(c.Tasks[i])
	}
	return sum
}

func (c *Class) maxPoints() (sum int) {
	for _, task := range c.Tasks {
		sum += task.Points
	}
	return sum
}

// HasHandIns reports whether anybody's answers come from a hand-in, Moodle or Canvas.
func (c *Class) HasHandIns() bool {
	return slices.ContainsFunc(c.Students, func(s Student) bool { return s.HandIn || s.ID != "" })
}

// Remarks returns what a teacher may want to look into: all but plain passes, misses and gaps.
func (c *Class) Remarks() (remarks []string) {
	for _, student := range c.Students {
		for i, answer := range student.Answers {
			for _, remark := range []string{c.Language.Say(answer.Note), answer.Reason} {
				if remark != "" {
					remarks = append(remarks, text.OneLine(student.Name+", "+c.Tasks[i].Name+": "+remark))
				}
			}
		}
		var otherSetups []string
		for i, answer := range student.Answers {
			if answer.OtherSetup {
				otherSetups = append(otherSetups, c.Tasks[i].Name)
			}
		}
		if len(otherSetups) > 0 {
			student.Warnings = append(student.Warnings, words.Of("remark.other_variant", "tasks", words.And(otherSetups)))
		}
		for _, note := range slices.Concat(student.Notes, student.Warnings) {
			remarks = append(remarks, text.OneLine(c.label(student)+": "+c.Language.Say(note)))
		}
	}
	for _, name := range c.strays {
		remarks = append(remarks, text.OneLine(c.Language.Text("remark.stray", "file", text.Quote(name), "archive", isOtherArchive(name))))
	}
	return remarks
}

func spell(v Verdict) words.Sentence {
	return map[Verdict]words.Sentence{
		Pass: words.Of("feedback.pass"), Fail: words.Of("feedback.fail"), Missing: words.Of("feedback.missing"),
		Unreadable: words.Of("feedback.unreadable"), Timeout: words.Of("feedback.timeout"),
	}[v]
}

// feedback returns the text and the pictures for one student.
func (c *Class) feedback(student Student) results.Feedback {
	l, style := c.Language, lesson.Style{Columns: 78}
	f := results.Feedback{Name: student.Name, ID: student.ID, Points: float64(c.points(student)), MaxPoints: float64(c.maxPoints())}
	weighted := slices.ContainsFunc(c.Tasks, func(task *lesson.Exercise) bool { return task.Points != 1 })
	f.Summary = l.Text("feedback.passed", "passed", c.points(student), "count", len(c.Tasks))
	if weighted {
		f.Summary = l.Text("feedback.points", "points", c.points(student), "count", c.maxPoints())
	}
	f.Lines = []string{text.OneLine(student.Name) + ": " + f.Summary}
	say := func(paragraph string) {
		if paragraph != "" {
			f.Lines = append(f.Lines, text.Wrap(text.Printable(paragraph), style.Columns)...)
		}
	}
	// Where the class handed in one file each, who sent something else is not told of a file for each task.
	wrongFile := !student.HandIn && !student.Absent && slices.ContainsFunc(c.Students, func(s Student) bool { return s.HandIn }) &&
		!slices.ContainsFunc(student.Answers, func(a Answer) bool { return a.Verdict != Missing })
	if wrongFile {
		say(l.Text("feedback.no_hand_in"))
	}
	for i, answer := range student.Answers {
		task := c.Tasks[i]
		heading := task.Name + ": " + l.Say(spell(answer.Verdict))
		if weighted {
			heading += " (" + l.Text("feedback.points", "points", answer.points(task), "count", task.Points) + ")"
		}
		f.Lines = append(f.Lines, "", heading)
		if !c.Varies {
			answer.Text = cmp.Or(answer.Text, task.Text)
		}
		say(lesson.Unstarred(answer.Text))
		switch {
		case answer.Seen:
			say(l.Text("feedback.seen"))
		case answer.Verdict == Missing && student.HandIn:
			say(l.Text("feedback.no_answer"))
		case answer.Verdict == Missing && !student.Absent && !wrongFile:
			say(l.Text("feedback.no_file", "file", task.FileName()))
		}
		say(l.Say(answer.Note))
		say(answer.Reason)
		f.Lines = append(f.Lines, style.Checklist(answer.Results)...)
		if answer.Picture != nil {
			f.Pictures = append(f.Pictures, results.Picture{Name: task.Name + ".png", Content: answer.Picture})
			say(l.Text("feedback.picture", "file", task.Name+".png"))
		}
	}
	for _, note := range student.Notes {
		f.Lines = append(f.Lines, "")
		say(l.Say(note))
	}
	return f
}
