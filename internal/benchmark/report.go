package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"life/engine"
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
	var targeted []result
	for _, r := range results {
		all, one, target := ratio(r.golly, r.auto), ratio(r.golly, r.oneCore), ""
		if r.floor > 0 {
			target = fmt.Sprintf("%g×%s", r.floor, missed(all < r.floor))
		}
		row(r.name(), r.length(), fmt.Sprintf("%v (%c)", r.golly, r.gollyAlgorithm[0]), r.auto.String(),
			fmt.Sprintf("%.1f×", all), target, r.oneCore.String(), fmt.Sprintf("%.1f×", one))
		if r.floor > 0 && r.edges == engine.Open {
			targeted = append(targeted, r)
		}
	}
	reportMean(w, "with a target on the open plane", targeted)
	reportMean(w, "among them without the settled soup", slices.DeleteFunc(targeted, func(r result) bool { return r.settled }))

	fmt.Fprintln(w)
	header("Work", "Generations", "`tiles`", "`hashlife`", "`auto` ÷ the better", "Peak memory", "bgolly's")
	for _, r := range results {
		behind := max(ratio(r.auto, r.tiles), ratio(r.auto, r.hashLife))
		row(r.name(), r.length(), r.tiles.String(), r.hashLife.String(), fmt.Sprintf("%.2f%s", behind, missed(behind > autoFactor)),
			megabytes(r.auto.peak)+missed(r.auto.peak > memoryFactor*r.golly.peak+memoryAllowance), megabytes(r.golly.peak))
	}
}

func reportMean(w io.Writer, which string, results []result) {
	if len(results) == 0 {
		return
	}
	var logAll, logOne float64
	for _, r := range results {
		logAll += math.Log(ratio(r.golly, r.auto))
		logOne += math.Log(ratio(r.golly, r.oneCore))
	}
	count := float64(len(results))
	fmt.Fprintf(w, "\nGeometric mean of the %g rows %s: %.1f×, and %.1f× on one core.\n", count, which, math.Exp(logAll/count), math.Exp(logOne/count))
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
