package commands

import (
	"path/filepath"
	"strings"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/teach/recording"
	"life/internal/trait"
	"life/internal/words"
	"life/internal/workspace"
	"life/shell"
)

func (s *session) recordCommand() shell.Command {
	return shell.Command{
		Name:    "record",
		Summary: "Write what you do, until \"record off\", as a script",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Writes: "FILE|off"},
		Help: `The script replays to the same world, and needs no other file: where a command depends on a file,
on chance or on what came before the recording, the cells are written out instead. Clicks and keys
in the live view count too. Leaving the shell ends a recording.`,
		Examples: []string{"record walk; load glider; step 4; record off"},
		Params:   []shell.Param{{Name: "FILE|off", Type: fileType, Optional: true}},
		Run:      s.record,
	}
}

func (s *session) record(c *shell.Call) error {
	name, r := shell.Arg[string](c, "FILE|off"), s.recorder
	off := strings.EqualFold(name, "off")
	switch {
	case r == nil && (off || !c.Has("FILE|off")):
		return words.Of("recording.off")
	case r != nil && !off:
		return words.Of("recording.on", "name", text.Quote(r.Path))
	case off:
		err := s.stopRecording(s.access(c))
		if err == nil && c.Script.Interactive {
			c.Notef("%s", words.Of("recording.wrote", "name", text.Quote(r.Path), "typed", shell.Quote(r.Path)))
		}
		return err
	case name != "" && filepath.Ext(name) == "":
		name += lesson.Extension
	}
	r = recording.Start(c.Context, s.World, name)
	if err := r.Err(); err != nil {
		return words.Of("recording.too_large", "error", err)
	}
	if err := s.writeFile(c, name, r.Write); err != nil { // now, and not after an hour's work
		return err
	}
	s.recorder, s.Observer = r, func(a workspace.Action) { r.Observe(s.World, a) }
	return nil
}

// stopRecording keeps the recording if it cannot be written, for another try.
func (s *session) stopRecording(access files.Access) error {
	r := s.recorder
	if r == nil {
		return nil
	}
	if err := access.Write(r.Path, r.Write); err != nil {
		return err
	}
	s.recorder, s.Observer = nil, nil
	if err := r.Err(); err != nil {
		return words.Of("recording.cut_off", "name", text.Quote(r.Path), "error", err)
	}
	return nil
}
