package commands

import "life/shell"

func (s *session) judgeCommands() []shell.Command { return nil }

func (s *session) judgeSettings() []setting { return nil }
