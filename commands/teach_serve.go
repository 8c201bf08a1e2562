package commands

import (
	"context"
	"fmt"
	"net/url"
	"os/exec"

	"life/internal/cli"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/classroom"
	"life/internal/teach/classroom/overview"
	"life/internal/teach/classroom/pupil"
	"life/internal/teach/player"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

// serveOff ends serve. A sheet of that name is given as off.life.
const serveOff = "off"

func (s *session) serveCommand() shell.Command {
	sheet := shell.Type{Complete: func(typed string) []string { return append(lessonType.Complete(typed), serveOff) }}
	return shell.Command{
		Name:    "serve",
		Summary: "Let a class take a lesson in their browsers, or play freely",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, OpensLesson: true},
		Help: `It shows an address and a QR code, for devices on the same network. Pupils need no account and no
internet. "class" shows who is stuck, and "serve off" ends it.

Their work is kept in a folder, as the files that grade marks. The same serve goes on where the class was.
With no terminal it prints the address as its first line, and serves until it is interrupted.`,
		Examples: []string{"serve 3", "serve sheet.life --folder 7b", "serve 1 --listen 127.0.0.1:0", "serve off"},
		Params:   []shell.Param{{Name: "N|FILE|off", Type: sheet, Optional: true}},
		Options: []shell.Option{
			{Name: "--folder", Value: "FOLDER", Type: fileType, Summary: "for the class's work; class-3 for lesson 3 by default"},
			{Name: "--listen", Value: "HOST:PORT", Summary: "in place of this machine's address on the local network; port 0 is any"},
			{Name: "--url", Value: "URL", Type: shell.Word(parseProxyURL), Summary: "the address that a proxy gives it, for the pupils to open"},
		},
		StartsPrograms: true,
		Run:            s.serve,
	}
}

func parseProxyURL(word string) (string, error) {
	if u, err := url.Parse(word); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || text.OneLine(word) != word {
		return "", words.Of("class.bad_url", "url", text.Quote(word))
	}
	return word, nil
}

func (s *session) serve(c *shell.Call) (err error) {
	name := shell.Arg[string](c, "N|FILE|off")
	switch {
	case name == serveOff:
		return s.withRoom(s.endServing)(c)
	case s.room != nil:
		return words.Of("class.serving", "address", s.room.Address)
	case s.screen.Player != nil:
		return words.Of("lesson.running")
	}
	if s.room, err = s.openRoom(c, name); err != nil {
		return err
	}
	style := s.style()
	if !s.canAsk() || !s.stdinIsTyped() {
		fmt.Fprintln(c.Out, s.room.Address)
		for _, note := range overview.Notes(style, s.room) {
			c.Notef("%s", note)
		}
		<-c.Context.Done()
		s.room.Close()
		s.room = nil
		return c.Context.Err()
	}
	printLines(c.Out, overview.Invitation(style, s.room, append(overview.Notes(style, s.room), s.Language.Text("overview.what_next"))...))
	if c.Script.Interactive {
		return nil
	}
	// The program would end here, and the class with it.
	if err := s.shell.Interact(c.Context, s.console, "life", func() bool { return s.room == nil }); err != nil || s.room == nil {
		return err
	}
	return s.endServing(c)
}

func (s *session) openRoom(c *shell.Call, name string) (*classroom.Room, error) {
	program, err := exec.LookPath(s.program.Executable)
	if err != nil {
		return nil, err
	}
	config := classroom.Config{
		Command: []string{program, "--safe", "--" + cli.PupilFlag}, Language: s.Language,
		Listen: shell.Arg[string](c, "--listen"), URL: shell.Arg[string](c, "--url"),
	}
	if c.Has("N|FILE|off") {
		if config.Lesson, err = s.openLesson(c, name); err != nil {
			return nil, err
		}
	}
	config.Folder = files.Expand(shell.ArgOr(c, "--folder", classroom.DefaultFolder(config.Lesson)))
	return classroom.Open(config)
}

func (s *session) endServing(c *shell.Call) error {
	room := s.room
	room.Close()
	s.room = nil
	said := s.Language.Text("overview.ended")
	if room.Lesson != nil && len(room.Lesson.Named()) > 0 && len(room.Class().Pupils) > 0 {
		said = s.Language.Text("overview.ended_grade", "command", "grade "+shell.Quote(text.OneLine(room.Lesson.Name))+" "+shell.Quote(text.OneLine(room.Folder)))
	}
	fmt.Fprintln(c.Out, said)
	return nil
}

// servePupil is the process of one pupil, which serve has started in an empty folder and with no LIFE_PATH.
func (s *session) servePupil(ctx context.Context) error {
	p := new(pupil.Pupil)
	own := newSession(Program{Stdout: p.Stdout(), Stderr: p.Stderr()}, cli.Options{Safe: true, Pupil: true})
	own.pupil, own.stdinIsTaken = p, true
	return p.Serve(ctx, pupil.Host{
		Host: own.host(), Files: &own.files,
		Playing:   func(playing *player.Player) { own.screen.Player = playing },
		IsPattern: func(pasted string) bool { return own.pastedPattern(pasted) != "" },
		TookChance: func() (took bool) {
			took, own.unseeded = own.unseeded, false
			return took
		},
		Narrow: func(columns int) func() { return own.terminal.Confine(columns, 0) },
	}, s.program.Stdin, s.program.Stdout)
}
