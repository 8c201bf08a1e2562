package commands

import (
	"os"

	"life/internal/grading/submissions"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

func rosterOption(summary string) shell.Option {
	return shell.Option{Name: "--roster", Value: "FILE", Type: fileType, Summary: "the class's names; " + summary}
}

// roster returns nobody if there is no --roster.
func (s *session) roster(c *shell.Call) ([]submissions.Person, error) {
	name := shell.Arg[string](c, "--roster")
	if !c.Has("--roster") {
		return nil, nil
	}
	file, err := s.access(c).Open(name, c.Script.Dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	people, err := submissions.ReadRoster(file)
	if err != nil {
		return nil, words.Of("marking.roster", "name", text.Quote(name), "error", err)
	}
	return people, nil
}

// openClass finds who handed in what. The files are there until the command ends.
func (s *session) openClass(c *shell.Call, path string, options submissions.Options) (*submissions.Class, error) {
	feedback, _ := os.Stat(files.Expand(shell.Arg[string](c, "--feedback"))) // if either is missing, they are not the same
	if handedIn, _ := os.Stat(path); os.SameFile(feedback, handedIn) && !handedIn.IsDir() {
		return nil, words.Of("marking.replace")
	}
	for _, option := range []string{"--feedback", "--csv", "--roster", "--moodle"} {
		options.Ignored = append(options.Ignored, shell.Arg[string](c, option))
	}
	class, err := submissions.Open(c.Context, path, options)
	if err == nil {
		s.classes = append(s.classes, class)
	}
	return class, err
}

// enrolled returns openClass with the roster applied.
func (s *session) enrolled(c *shell.Call) func(string, submissions.Options) (*submissions.Class, error) {
	return func(path string, options submissions.Options) (*submissions.Class, error) {
		roster, err := s.roster(c)
		if err != nil {
			return nil, err
		}
		if roster != nil && len(s.classes) > 0 {
			return nil, words.Of("marking.one_class")
		}
		class, err := s.openClass(c, path, options)
		if err == nil {
			class.Enrol(roster)
		}
		return class, err
	}
}

func (s *session) closeClasses() {
	for _, class := range s.classes {
		class.Close()
	}
	s.classes = nil
}
