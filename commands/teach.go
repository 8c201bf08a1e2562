package commands

import (
	"life/internal/render"
	"life/shell"
)

func (s *session) teachCommands() []shell.Command { return nil }

// didInView is told the command that would have done what keys and clicks just did.
func (s *session) didInView(string) {}

func (s *session) taskConditions() []shell.Command { return nil }

// reminder returns the task in hand, or "".
func (s *session) reminder() string { return "" }

// marks returns the overlay of a prediction that is being made, or nil.
func (s *session) marks() render.Overlay { return nil }
