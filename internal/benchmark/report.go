package main

import (
	"fmt"
	"io"
	"math"
	"strings"
)

// Besides its floor, each row has these targets.
const (
	memoryFactor, memoryAllowance = 2, 50e6 // life's peak against bgolly's
	autoFactor                    = 1.5     // auto against the better engine
)

// report prints two Markdown tables: speed against Golly, then engines and memory.
func report(w io.Writer, results []result) {
	row := func(cells ...string) { fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | ")) }
	header := func(cells ...string) {
		row(cells...)
		fmt.Fprintf(w, "|---|%s\n", strings.Repeat("--:|", len(cells)-1))
	}

	header("Work", "Generations", "bgolly", "life", "Faster", "Target", "life, one core", "Faster")
	var logAll, logOne, counted float64
	for _, r := range results {
		all, one, target := ratio(r.golly, r.auto), ratio(r.golly, r.oneCore), ""
		if r.floor > 0 {
			target = fmt.Sprintf("%g×%s", r.floor, missed(all < r.floor))
		}
		row(r.name(), r.length(), fmt.Sprintf("%v (%c)", r.golly, r.gollyAlgorithm[0]), r.auto.String(),
			fmt.Sprintf("%.1f×", all), target, r.oneCore.String(), fmt.Sprintf("%.1f×", one))
		if r.floor > 0 && !r.torus {
			logAll, logOne, counted = logAll+math.Log(all), logOne+math.Log(one), counted+1
		}
	}
	if counted > 0 {
		fmt.Fprintf(w, "\nGeometric mean of the %g rows with a target, without the torus: %.1f×, and %.1f× on one core.\n",
			counted, math.Exp(logAll/counted), math.Exp(logOne/counted))
	}

	fmt.Fprintln(w)
	header("Work", "Generations", "`tiles`", "`hashlife`", "`auto` ÷ the better", "Peak memory", "bgolly's")
	for _, r := range results {
		behind := max(ratio(r.auto, r.tiles), ratio(r.auto, r.hashLife))
		row(r.name(), r.length(), r.tiles.String(), r.hashLife.String(), fmt.Sprintf("%.2f%s", behind, missed(behind > autoFactor)),
			megabytes(r.auto.peak)+missed(r.auto.peak > memoryFactor*r.golly.peak+memoryAllowance), megabytes(r.golly.peak))
	}
}

func ratio(a, b timing) float64 { return a.wall.Seconds() / b.wall.Seconds() }

func missed(is bool) string {
	if is {
		return " **missed**"
	}
	return ""
}

func megabytes(bytes int64) string {
	if bytes == 0 {
		return "unknown"
	}
	return fmt.Sprintf("%.0f MB", float64(bytes)/1e6)
}

func (t timing) String() string {
	if t.cutOff {
		return fmt.Sprintf("> %.3f s", t.wall.Seconds())
	}
	return fmt.Sprintf("%.3f s", t.wall.Seconds())
}
