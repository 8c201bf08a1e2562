// Package commands gives the shell its meaning: one table of Life's commands,
// each a thin handler over the world, and Program, which runs them.
package commands

import (
	"slices"

	"life/shell"
)

// table is the one list of commands, in the order in which help shows them.
func (s *session) table() []shell.Group {
	return []shell.Group{
		{Title: "Patterns", Commands: slices.Concat(s.fileCommands(), s.libraryCommands(), s.editCommands())},
		{Title: "Building", Commands: s.buildCommands()},
		{Title: "Time", Commands: slices.Concat(s.stepCommands(), s.playCommands(), s.historyCommands())},
		{Title: "Looking", Commands: s.lookCommands()},
		{Title: "Exploring", Commands: append(s.exploreCommands(), s.soupsCommand(), s.findCommand(), s.spellCommand())},
		{Title: "Teaching", Commands: s.teachCommands()},
		{Title: "Exercises", Commands: slices.Concat(s.exerciseCommands(), []shell.Command{s.pickCommand()}, s.learnerCommands(), s.predictCommands())},
		{Title: "Marking", Commands: append([]shell.Command{s.handInCommand(), s.gradeCommand()}, s.judgeCommands()...)},
		{Title: "Scripts", Commands: slices.Concat(s.scriptCommands(), s.controlCommands(), []shell.Command{s.expectCommand()})},
		{Title: "Shell", Commands: append([]shell.Command{s.setCommand()}, s.helpCommands()...)},
	}
}

// isCommand reports whether word names a command.
func isCommand(word string) bool {
	return shell.New(shell.Config{Groups: new(session).table()}).Knows(word)
}
