package commands

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"life/engine"
	"life/internal/condition"
	"life/internal/words"
	"life/shell"
)

// tested runs setup, and then tests one condition.
func tested(t *testing.T, setup, line string) (*shell.Call, condition.Result) {
	t.Helper()
	s := testSession(t, io.Discard)
	if err := s.do(setup); err != nil {
		t.Fatal(err)
	}
	statements, err := s.shell.Parse(&shell.Script{}, strings.NewReader("expect "+line))
	if err != nil {
		t.Fatal(err)
	}
	c, err := s.shell.Bind(&statements[0])
	if err != nil {
		t.Fatal(err)
	}
	c.Context = t.Context()
	result, err := s.testCondition(c)
	if err != nil {
		t.Fatal(err)
	}
	return c, result
}

func TestConditionsExplainAMiss(t *testing.T) {
	const (
		block, glider = "place 2o$2o! 0 0", "place bo$2bo$3o! 0 0"
		torus         = "set size 8 8; set edges wrap; "
	)
	for _, c := range [][3]string{
		{block, "still", ""},
		{"", "still", "not still: the world is empty, and a still life has live cells"},
		{"place 3o$3o! 0 0", "still", "not still: 1,0 dies of overcrowding, and 3 other cells change too"},
		{"place 2o$o! 0 0", "still", "not still: 1,1 is born"},
		{"load pentadecathlon", "period 15", ""},
		{glider, "period 4", ""},
		{torus + glider, "period 32", ""},
		{"load pentadecathlon", "period 900", "not of period 900: it already repeats after 15 generations"},
		{block, "period 2", "not of period 2: no cell ever changes, so it is a still life"},
		{"place 3o! 0 0; step 10", "period 3", "not of period 3: after 3 generations 0,0 is dead (it dies of loneliness in generation 13); the pattern is an oscillator of period 2"},
		{"load blinker", "oscillator", ""},
		{"load pulsar", "oscillator 3", ""},
		{block, "oscillator 1", "not an oscillator: the pattern is a still life, so no cell ever changes"},
		{glider, "oscillator 4", "not an oscillator: the pattern is a spaceship of period 4, at c/4 diagonal, so it comes back in another place"},
		{glider, "spaceship", ""},
		{torus + "place bo$2bo$3o! 5 5", "spaceship 1 1", ""},
		{"place o2bo$4bo$o3bo$b4o! 0 0", "spaceship -2 0", "not a spaceship that moves by -2,0: it moves by 2,0 (2 right) every 4 generations"},
		{"place 6o! 0 0", "spaceship", "not a spaceship: the pattern dies at generation 12; to begin with, 0,0 dies of loneliness"},
		{glider + "; place block -9 0", "spaceship", "not a spaceship: its parts move apart (1 block and 1 glider)"},
	} {
		_, result := tested(t, c[0], c[1])
		if got := words.English.Say(result.Miss); got != c[2] || result.Holds != (got == "") {
			t.Errorf("%s; expect %s:\ngot  %s\nwant %s", c[0], c[1], got, c[2])
		}
	}
}

func TestAMissKeepsItsTimeAndCellsApart(t *testing.T) {
	c, result := tested(t, "place block 0 0", "cells 0,0 1,0 0,1 5,5 --after 2")
	const miss = "expected 4 cells, found 4 cells; missing: 5,5; extra: 1,1"
	for want, got := range map[string]words.Sentence{
		miss: result.Miss, "after 2 generations: " + miss: result.MissWithTime(),
		"after 2 generations, the right cells are alive": condition.Describe(c),
	} {
		if got.Error() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if !result.Cells.Equal(engine.NewGrid(engine.Point{X: 1, Y: 1}, engine.Point{X: 5, Y: 5})) {
		t.Errorf("the cells concerned lie in %v", result.Cells.Bounds())
	}
}

func TestEveryConditionIsDescribed(t *testing.T) {
	for _, sub := range testSession(t, io.Discard).expectCommand().Subcommands {
		setup, line, _ := strings.Cut(sub.Examples[0], "expect ")
		if c, _ := tested(t, setup, line); words.English.Say(condition.Describe(c)) == "" {
			t.Errorf("%s has no description", sub.Name)
		}
	}
}

func TestShapeConditionsSeeAcrossSeams(t *testing.T) {
	// The second world has a wider gap inside it than around it.
	for generations := 0; generations < 64; generations += 4 {
		for setup, conditions := range map[string]map[string]bool{
			"set size 8 8; set edges wrap; load glider": {
				"pattern glider": true, "contains glider 1": true, "spaceship 1 1": true,
				"pattern 3o$o$bo! --turned": true, "pattern 3o$o$bo!": false, "pattern boat --turned": false,
			},
			"set size 16 16; set edges wrap; place bo9bo$2bo9bo$3o7b3o! 0 0": {
				"pattern bo9bo$2bo9bo$3o7b3o!": true, "pattern bo8bo$2bo8bo$3o6b3o!": false, "pattern glider": false, "contains glider 2": true,
			},
		} {
			for line, want := range conditions {
				if _, result := tested(t, fmt.Sprint(setup, "; step ", generations), line); result.Holds != want {
					t.Errorf("%s; step %d; expect %s: holds is %v", setup, generations, line, result.Holds)
				}
			}
		}
	}
}
