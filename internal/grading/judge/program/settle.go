package program

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"life/internal/grading/judge/calls"
	"life/internal/grading/judge/cases"
	"life/internal/system/text"
	"life/internal/words"
)

// These mark the errors for a program in which nothing can be called, for one whose step
// the teacher must name, and for one that cannot be run whole.
var (
	ErrNoStep = errors.New("no step was found")
	ErrDoubt  = errors.New("the step is in doubt")
	ErrNoMain = errors.New("there is no main program")
)

// A marked error is a sentence that is also one of the errors above.
type marked struct {
	words.Sentence
	mark error
}

func (m marked) Unwrap() []error { return []error{m.Sentence, m.mark} }

func noStep(s words.Sentence) error { return marked{s, ErrNoStep} }

// longShotTime is what a program gets as a kind that it seems not to be. Many a main program never ends.
const longShotTime = 2 * time.Second

// settle builds a program of unknown kind. What the source suggests is only a
// guess, which must prove itself before the program's failures count as its own.
func (p *Program) settle(ctx context.Context, s sources, name string) error {
	source := s.files[0].text
	guess := detect(source, s.language == python)
	if wanted := p.assignment.Function; wanted != "" && wanted != guess.function() || !s.language.hasMain(source) {
		guess = ""
	}
	likely := guess != "" && plausible(guess, s.students())
	if likely {
		return p.buildAs(ctx, guess, s)
	}
	level, stopped := calls.Unfit, false
	var err error
	if guess != "" {
		if err = p.buildAs(ctx, guess, s); err != nil {
			return err
		}
		if level, stopped, err = p.sample(ctx, min(longShotTime, p.assignment.Timeout)); err != nil || level >= calls.Plays {
			return err
		}
	}
	found, err := p.findFunction(ctx, s, name)
	// Golfers name their parameters as they please, and pack their code.
	golf := guess == Golf && regexp.MustCompile(`\bexec\b|\b(def\s+c\s*\(|c\s*=\s*lambda)`).MatchString(source)
	if golf && found < calls.Plays || guess == Step && level == calls.Idle && errors.Is(err, ErrNoStep) {
		return p.buildAs(ctx, guess, s)
	}
	if stopped && errors.Is(err, ErrNoStep) && p.buildAs(ctx, guess, s) == nil {
		if level, _, _ = p.sample(ctx, min(p.assignment.Timeout, 5*longShotTime)); level >= calls.Plays {
			return nil
		}
	}
	return cmp.Or(ctx.Err(), err)
}

// sample says how much like a step the program behaves, and whether it had to be stopped.
func (p *Program) sample(ctx context.Context, limit time.Duration) (level calls.Level, stopped bool, err error) {
	samples := cases.PlaneSamples()
	if p.OnBoard() {
		samples = cases.Samples(calls.SampleSize(p.assignment.Limits))
	}
	var trials []cases.Trial
	for _, c := range samples {
		answer, err := p.Ask(ctx, c, limit)
		if err != nil || answer.Fault != cases.Answered {
			return calls.Crashes, answer.Fault == cases.TimedOut, err
		}
		trials = append(trials, cases.Trial{Case: c, Answer: answer})
	}
	p.Stop()
	return calls.Rate(trials), false, nil
}

// buildWhole builds a program whose kind was given, unless it has no main program to run.
func (p *Program) buildWhole(ctx context.Context, kind Kind, s sources, name string) error {
	noMain, source := marked{words.Of("judge.no_main", "file", name, "kind", string(kind)), ErrNoMain}, s.students()
	if (s.language == golang || s.language == java) && !s.language.hasMain(source) {
		return noMain
	}
	err := p.buildAs(ctx, kind, s)
	missesMain := regexp.MustCompile(`(?i)undefined.*main|"_main", referenced`) // as linkers put it
	if failure, failed := errors.AsType[*BuildError](err); failed && !s.language.hasMain(source) && missesMain.MatchString(failure.Output) {
		return noMain
	}
	if err != nil || s.language.build != nil || regexp.MustCompile(`stdin|input|argv|argparse|read|open\(|exec|eval`).MatchString(source) {
		return err
	}
	// It seems to read nothing. If it prints no cells either, it only defines things.
	answer, err := p.Ask(ctx, cases.Samples(calls.SampleSize(cases.Limits{}))[0], p.assignment.Timeout)
	if err == nil && answer.Fault == cases.Answered && len(answer.Cells) == 0 {
		return noMain
	}
	return err
}

// findFunction builds the program with its adapter, and looks for the step. It returns how well that plays.
func (p *Program) findFunction(ctx context.Context, s sources, name string) (calls.Level, error) {
	if !s.language.hasAdapter() {
		return calls.Unfit, noStep(words.Of("judge.no_step_native", "file", name))
	}
	if err := p.buildAs(ctx, Function, s.withAdapter()); err != nil {
		return calls.Unfit, err
	}
	source := s.students()
	reply, failure, err := p.caller(ctx, max(p.assignment.Timeout, loadTime))(calls.Request{List: true})
	if err != nil {
		return calls.Unfit, err
	}
	if failure.Fault != cases.Answered {
		if !regexp.MustCompile(`\b(def|lambda|function|class|func)\b|=>`).MatchString(source) {
			return calls.Unfit, noStep(words.Of("judge.no_step", "file", name))
		}
		return calls.Unfit, p.broken(failure.Problem, failure.Output)
	}
	listing := reply.Within(source)
	if len(listing.Names()) > calls.MostCallables && p.assignment.Function == "" {
		return calls.Unfit, marked{words.Of("entry.many_functions", "file", name, "most", calls.MostCallables), ErrDoubt}
	}
	query := calls.Query{Source: source, Function: p.assignment.Function, Limits: p.assignment.Limits}
	searching, cancel := context.WithTimeout(ctx, max(searchTime, 6*p.assignment.Timeout))
	defer cancel()
	found, err := calls.Find(p.caller(searching, p.assignment.Timeout), listing, query)
	switch {
	case searching.Err() != nil && ctx.Err() == nil:
		return calls.Unfit, marked{words.Of("judge.no_step_slow", "file", name), ErrDoubt}
	case err != nil:
		return calls.Unfit, err
	case found.Recipe == nil && (found.Nearest != "" || found.MakerLacksModule) && listing.ImportError != "":
		return calls.Unfit, p.broken(crashed, listing.ImportError)
	case found.Recipe == nil:
		return found.Level, p.whyNoStep(found, listing, name)
	}
	p.Stop() // so that nothing is left of the trials
	p.recipe = found.Recipe
	return found.Level, nil
}

// The time that a program has at least to be loaded, and to have its functions tried.
const (
	loadTime   = 20 * time.Second
	searchTime = time.Minute
)

func (p *Program) broken(problem words.Sentence, output string) error {
	return &BuildError{Kind: p.Kind, Problem: problem, Output: p.tidy(output), Interpreter: p.Interpreter()}
}

func (p *Program) whyNoStep(found calls.Finding, listing calls.Listing, name string) error {
	listed := func(names []string) string { return text.OneLine(strings.Join(names[:min(len(names), 12)], ", ")) }
	wanted := text.Quote(p.assignment.Function)
	switch {
	case len(found.Rivals) > 1 && len(slices.Compact(slices.Clone(found.Rivals))) == 1:
		return marked{words.Of("entry.twice", "file", name, "function", listed(found.Rivals[:1])), ErrDoubt}
	case len(found.Rivals) > 1:
		return marked{words.Of("judge.rivals", "file", name, "functions", listed(found.Rivals)), ErrDoubt}
	case p.assignment.Function != "" && len(found.Functions) == 0 && len(listing.Callables) > 0:
		return words.Of("judge.no_such_function", "file", name, "function", wanted, "functions", listed(listing.Names()))
	case found.Nearest != "":
		problem := ErrorLine(p.tidy(found.NearestEnd.Output))
		return noStep(words.Of("judge.no_step_nearest", "file", name, "function", text.OneLine(found.Nearest), "error", strings.TrimRight(problem, ".")))
	}
	return noStep(words.Of("judge.no_step", "file", name))
}

// ErrorLine picks the line of a traceback or a compiler's output that names the error.
func ErrorLine(output string) string {
	lines := strings.Split(output, "\n")
	for _, line := range lines {
		if !strings.HasPrefix(line, " ") && (strings.Contains(line, "rror") || strings.Contains(line, "Exception") || strings.HasPrefix(line, "panic")) {
			return line
		}
	}
	if strings.HasPrefix(output, "Traceback") {
		return lines[len(lines)-1]
	}
	return lines[0]
}

// title returns what an entry's code is called in a message.
func (e Entry) title() string {
	if len(e.Others) > 0 {
		return text.Quote(e.Name)
	}
	return text.Quote(filepath.Base(e.Path))
}
