package homework

import (
	"fmt"
	"strings"
	"testing"

	"life/internal/grading/submissions"
	"life/internal/teach/lesson"
	"life/internal/view/render"
)

func TestTheTableFitsAndLosesNoVerdict(t *testing.T) {
	for _, tasks := range []int{2, 7, 15, 60} {
		c := Class{Students: []Student{{Person: submissions.Person{Name: strings.Repeat("Long ", 6)}}}}
		for i := range tasks {
			c.Tasks = append(c.Tasks, &lesson.Exercise{Name: fmt.Sprint("task", i), Points: 1})
			c.Students[0].Answers = append(c.Students[0].Answers, Answer{Mark: Mark{Verdict: Unreadable}})
		}
		lines, shown := c.Table(80, render.Palette{}), 0
		for _, line := range lines {
			if strings.HasPrefix(line, "Long") {
				shown += strings.Count(line, "?") + strings.Count(line, "unreadable")
			}
		}
		if widest(lines) > 80 || shown != tasks {
			t.Errorf("got:\n%s", strings.Join(lines, "\n"))
		}
	}
}
