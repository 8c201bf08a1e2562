package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// slowRun is the time above which a command is run only once.
const slowRun = 10 * time.Second

// A timing is one whole process.
type timing struct {
	wall       time.Duration
	peak       int64 // bytes; 0 where the system does not tell
	population string
	cutOff     bool // it was stopped, being the slower one
}

// A result is the median timings of a workload.
type result struct {
	workload
	gollyAlgorithm                        string
	golly, auto, oneCore, tiles, hashLife timing
}

// A timedCommand is a command, and the pattern that finds the population in its output.
type timedCommand struct {
	arguments   []string
	environment []string
	population  string
	limit       time.Duration
	median      *timing
}

func (b *bench) measure(w workload) (result, error) {
	r := result{workload: w}
	file, err := b.input(w)
	if err != nil {
		return r, err
	}
	n := strconv.FormatInt(w.generations, 10)
	golly := func(algorithm string, limit time.Duration, median *timing) timedCommand {
		return timedCommand{[]string{"bgolly", "-a", algorithm, "-M", "2000", "-m", n, "-i", n, file}, nil, `: ([\d,]+)\s*$`, limit, median}
	}
	life := func(setting string, limit time.Duration, median *timing, environment ...string) timedCommand {
		script := fmt.Sprintf(`%sload "%s"; step %s; status`, setting, file, n)
		return timedCommand{[]string{b.life, "-c", script}, environment, `(?i)population:?\s+([\d,]+)`, limit, median}
	}

	// A first run of each warms the file cache, and tells when to give up on the others.
	r.gollyAlgorithm = w.favourite
	other, rival := map[string]string{quickLife: hashLife, hashLife: quickLife}[w.favourite], timing{}
	if err := timeInTurns(1, golly(w.favourite, time.Hour, &r.golly), life("", time.Hour, &r.auto)); err != nil {
		return r, err
	}
	if !strings.Contains(w.file, ".mc") { // QuickLife cannot read macrocell files
		if err := timeInTurns(1, golly(other, r.golly.wall, &rival)); err != nil {
			return r, err
		}
		if !rival.cutOff && rival.wall < r.golly.wall {
			r.gollyAlgorithm, r.golly = other, rival
		}
	}

	commands := []timedCommand{
		life("", time.Hour, &r.auto),
		life("", time.Hour, &r.oneCore, "GOMAXPROCS=1"),
		life("set engine tiles; ", 2*r.auto.wall, &r.tiles),
		life("set engine hashlife; ", 2*r.auto.wall, &r.hashLife),
	}
	if r.golly.wall < slowRun {
		commands = append(commands, golly(r.gollyAlgorithm, time.Hour, &r.golly))
	}
	if err := timeInTurns(b.runs, commands...); err != nil {
		return r, err
	}
	for _, t := range []timing{r.auto, r.oneCore, r.tiles, r.hashLife} {
		if !t.cutOff && t.population != r.golly.population {
			return r, fmt.Errorf("life has %s cells and bgolly %s", t.population, r.golly.population)
		}
	}
	return r, nil
}

// timeInTurns runs the commands in turns, so that a slow spell of the machine hits them all.
func timeInTurns(runs int, commands ...timedCommand) error {
	timings := make([][]timing, len(commands))
	for range runs {
		for i, c := range commands {
			t, err := c.run()
			if err != nil {
				return err
			}
			timings[i] = append(timings[i], t)
		}
	}
	for i, c := range commands {
		slices.SortFunc(timings[i], func(a, b timing) int { return cmp.Compare(a.wall, b.wall) })
		*c.median = timings[i][runs/2]
	}
	return nil
}

func (c timedCommand) run() (timing, error) {
	ctx, cancel := context.WithTimeout(context.Background(), c.limit)
	defer cancel()
	command := exec.CommandContext(ctx, c.arguments[0], c.arguments[1:]...)
	command.Env = append(os.Environ(), c.environment...)
	forgetPeakMemory()
	start := time.Now()
	output, err := command.CombinedOutput()
	wall := time.Since(start)
	if ctx.Err() != nil {
		return timing{wall: c.limit, cutOff: true}, nil
	}
	if err != nil {
		return timing{}, fmt.Errorf("%v: %w\n%s", command, err, output)
	}
	found := regexp.MustCompile(c.population).FindSubmatch(output)
	if found == nil {
		return timing{}, fmt.Errorf("%v printed no population:\n%s", command, output)
	}
	return timing{wall: wall, peak: peakMemory(command.ProcessState), population: strings.ReplaceAll(string(found[1]), ",", "")}, nil
}
