package homework

import (
	"slices"
	"testing"

	"life/internal/grading/submissions"
	"life/internal/teach/lesson"
)

// Ann's drawing is one change to her own soup. Whoever copies it has changed most of theirs.
func TestACopyFromAnotherVariantIsToldWhicheverNameComesFirst(t *testing.T) {
	student := func(name string, bits int) Student {
		likeness := Likeness{Shape: "shape", Exact: "place", ShapeBits: bits}
		return Student{Person: submissions.Person{Name: name}, Answers: []Answer{{Mark: Mark{Likeness: likeness}}}}
	}
	for _, students := range [][]Student{
		{student("Ann", 1), student("Ben", suspectBits)},
		{student("Abe", suspectBits), student("Ann", 1)},
	} {
		c := Class{Tasks: []*lesson.Exercise{{Name: "soup"}}, Students: students}
		c.FindCopies()
		for i, s := range c.Students {
			if got, want := s.Answers[0].SameAs, c.Students[1-i].Name; !slices.Equal(got, []string{want}) {
				t.Errorf("%s has the same as %q, want %s", s.Name, got, want)
			}
		}
		if got := c.Students[0].Warnings; len(got) != 1 {
			t.Errorf("the teacher is told %v", got)
		}
	}
}
