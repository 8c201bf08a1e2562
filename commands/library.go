package commands

import "life/shell"

func (s *session) libraryCommands() []shell.Command { return nil }

func libraryTopics() []shell.Topic { return nil }
