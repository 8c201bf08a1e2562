// Command benchmark times life against Golly's bgolly, checks that both reach
// the same population, and prints the tables of docs/performance.md. Run it
// from the project's folder, on a machine that is otherwise idle:
//
//	go run ./internal/benchmark
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

func main() {
	var b bench
	only := flag.String("rows", "", "run only the rows whose name matches this `regexp`")
	flag.StringVar(&b.life, "life", "", "the `program` to time (default: build it)")
	flag.StringVar(&b.patterns, "patterns", "/usr/share/golly/Patterns", "Golly's pattern `folder`")
	flag.IntVar(&b.runs, "runs", 5, "time each command this often, and take the median")
	flag.Parse()
	if err := b.compare(*only); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

// A bench is the setting of one comparison.
type bench struct {
	life, patterns, scratch string
	runs                    int
}

func (b *bench) compare(only string) (err error) {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if b.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	if _, err := exec.LookPath("bgolly"); err != nil {
		return fmt.Errorf("%w; Debian has it in the package golly", err)
	}
	if b.scratch, err = os.MkdirTemp("", "life-benchmark"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if b.life == "" {
		b.life = filepath.Join(b.scratch, "life.exe")
		if output, err := exec.Command("go", "build", "-o", b.life, "life").CombinedOutput(); err != nil {
			return fmt.Errorf("go build: %w\n%s", err, output)
		}
	}

	var results []result
	for _, w := range workloads() {
		if !wanted.MatchString(w.String()) {
			continue
		}
		fmt.Fprintln(os.Stderr, w)
		r, err := b.measure(w)
		if err != nil {
			return fmt.Errorf("%v: %w", w, err)
		}
		results = append(results, r)
	}
	if len(results) == 0 {
		return fmt.Errorf("no row matches %q", only)
	}
	report(os.Stdout, results)
	return nil
}
