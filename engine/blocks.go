package engine

import (
	"life/engine/internal/kernel"
	"life/internal/blocks"
)

func init() {
	blocks.NewStepper = func(rule any) blocks.Stepper {
		s := kernel.Sets()[0].NewStepper(rule.(Rule).table)
		return blocks.Stepper{Step: s.Step, Gather: s.Gather, Scatter: s.Scatter, Population: s.Population}
	}
}
