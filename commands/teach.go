package commands

import "life/shell"

func (s *session) teachCommands() []shell.Command { return nil }

// didInView is told the command that would have done what keys and clicks just did.
func (s *session) didInView(string) {}
