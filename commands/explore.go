package commands

import "life/shell"

func (s *session) exploreCommands() []shell.Command { return nil }

func (s *session) exploreConditions() []shell.Command { return nil }
