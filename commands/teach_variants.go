package commands

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"life/internal/system/text"
	"life/internal/teach/headless"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/trait"
	"life/internal/variables"
	"life/internal/words"
	"life/shell"
)

func (s *session) pickCommand() shell.Command {
	return shell.Command{
		Name:    "pick",
		Summary: "Set a variable to one of the words, by the student's name",
		Traits: trait.Traits{Changes: trait.Nothing, Slide: trait.Hidden, Instant: true, Varies: true, Assigns: func(c *shell.Call) (string, []string) {
			return shell.Arg[string](c, "NAME"), shell.Args[string](c, "WORD")
		}},
		Help: `A student gets the same word on every machine and in every release, whatever the case or spacing of
their name. With no student it is the first word. {student} is the name, and "random --seed
{student}" gives each their own soup. "lesson SHEET --verify" tries every variant.`,
		Examples: []string{"pick n 4 6 8; say Build a still life of {n} cells."},
		Params:   []shell.Param{{Name: "NAME", Type: variableType}, {Name: "WORD", Repeat: true}},
		Run: func(c *shell.Call) error {
			name, choices := shell.Arg[string](c, "NAME"), shell.Args[string](c, "WORD")
			switch student := s.studentName(); {
			case s.variants != nil:
				s.Let(name, s.variants.Pick(name, choices))
			case student != "":
				s.Let(name, choices[lesson.Pick(student, name, len(choices))])
			default:
				s.Let(name, choices[0])
			}
			return nil
		},
	}
}

func (s *session) studentName() string {
	name, _ := s.Variables.Value(variables.Student)
	return name
}

// playFor is playUnattended with a student's variant.
func (s *session) playFor(student string, file *lesson.File) *player.Player {
	if student != "" {
		s.Let(variables.Student, student)
	}
	return s.playUnattended(file)
}

func (s *session) verify(c *shell.Call, file *lesson.File) []error {
	variants, bar := &lesson.Variants{Seeded: file.Seeded}, s.progress("verifying")
	exercises, faults := headless.VerifyVariants(c.Context, variants, func(v *lesson.Variants) headless.Play {
		other := s.headless()
		other.variants = v
		return headless.Play{Player: other.playFor(v.Student(), file), Unseeded: func() bool { return other.unseeded }, Close: other.close}
	}, bar.Update)
	bar.Close()
	if len(faults) > 0 {
		return faults
	}
	all := len(exercises)
	questions := len(slices.DeleteFunc(exercises, (*lesson.Exercise).IsTask))
	fmt.Fprintln(c.Out, s.Language.Text("verify.sound", "name", text.Printable(file.Source.Name),
		"tasks", words.Of("verify.tasks", "count", all-questions), "questions", words.Of("verify.questions", "count", questions)))
	if variants.Sampled() {
		fmt.Fprintln(c.Out, s.Language.Text("variants.sample", "all", variants.Played()))
	} else if variants.Played() > 1 {
		fmt.Fprintln(c.Out, s.Language.Text("variants.all", "all", variants.Played()))
	}
	return nil
}

func (s *session) writeForStudents(c *shell.Call, file *lesson.File) error {
	name, content := shell.Arg[string](c, "--for-students"), file.ForStudents(s.shell)
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
	if name == "-" {
		return write(c.Out)
	}
	if filepath.Ext(name) == "" {
		name += lesson.Extension
	}
	copied := &lesson.File{Text: []byte(content), Source: file.Source}
	if err := s.reportAll(s.proofread(c.Context, copied, s.access(c))); err != nil {
		return words.Of("sheet.broken_copy", "error", err)
	}
	if err := s.writeFromSheet(c, file, name, write); err != nil {
		return err
	}
	if len(copied.Needs) > 0 {
		c.Warnf("%s", words.Of("sheet.copy_needs", "files", text.OneLine(s.Language.Sprintf("%v", words.And(copied.Needs)))))
	}
	if unnamed := len(file.Exercises) - len(file.Named()); unnamed > 0 {
		c.Warnf("%s", words.Of("sheet.unnamed", "number", unnamed))
	}
	if c.Script.Interactive {
		c.Notef("%s", words.Of("sheet.wrote_copy", "name", text.Quote(name)))
	}
	return nil
}
