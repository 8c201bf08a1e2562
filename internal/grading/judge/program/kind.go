// Package program builds a student's program and puts questions to it in the
// sandbox, whatever its kind and language.
package program

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"life/internal/system/text"
)

// A Kind is a way of calling a program. The zero Kind is not yet known.
type Kind string

// The kinds.
const (
	Step   Kind = "step"   // Python's step(grid, new_grid)
	Golf   Kind = "golf"   // Python's c(p, r)
	Coords Kind = "coords" // called with --coords x,y … --rounds N
	Filter Kind = "filter" // reads a board and prints the next

	Function Kind = "function" // any other function or method, which is found by trying
)

// Kinds returns the names of all kinds.
func Kinds() []string {
	return []string{string(Step), string(Golf), string(Coords), string(Filter), string(Function)}
}

// ParseKind returns the kind with the given name, in any letter case.
func ParseKind(name string) (Kind, error) {
	if lower := strings.ToLower(name); slices.Contains(Kinds(), lower) {
		return Kind(lower), nil
	}
	return "", fmt.Errorf("%s is not a kind of program (%s)%s", text.Quote(name), text.List(Kinds(), "or"), text.DidYouMean(name, Kinds()))
}

// function returns the name that the kind prescribes for its function, if it does.
func (k Kind) function() string { return map[Kind]string{Step: "step", Golf: "c"}[k] }

// isFunction reports whether the kind is one of the two prescribed Python functions.
func (k Kind) isFunction() bool { return k == Step || k == Golf }

// plausible reports whether more than a word in the source speaks for the kind that detect has told.
func plausible(kind Kind, source string) bool {
	has := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(source) }
	asks := has(`\binput\(\s*f?["']|\bint\(\s*input|nextInt\(\s*\)|(?i)"[^"\n]*\b(enter|press|choose|how many|please|usage|eingeben|bitte)\b`)
	switch kind {
	case Step:
		return has(`(?m)^def\s+step\s*\(\s*grid\b(\s*:.*)?\s*,\s*new_grid\b(\s*:[^,\n]*)?\s*(\)|,[^,)]*=)`)
	case Golf:
		return has(`\b(def\s+c\s*\(|c\s*=\s*lambda)\s*p\b.*,\s*r\b`)
	case Coords:
		return has(`--coords`) || !asks && has(`argv\[|Args\[|args\[|argv\.slice`) && has(`%l*d,%l*d|(?i)split\(.{0,20}["'],["']`) && !has(`open\(|File`)
	}
	onlyWaits := has(`\binput\(`) && !has(`stdin|EOFError`)
	return !asks && !onlyWaits && has(`["'][.O]*O[.O]*["']`) && !has(`(?i)random|\brand\(`)
}

// detect tells the kind of a program from its source, or returns "".
func detect(source string, python bool) Kind {
	comments := `(?m)^\s*//.*|(?s:/\*.*?\*/)`
	if python {
		comments = `(?m)(^|\s)#.*|^\s*(?s:""".*?"""|'''.*?''')`
	}
	code := regexp.MustCompile(comments).ReplaceAllString(source, "")
	has := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(code) }

	var called Kind // as a whole program
	readsInput := has(`\b(stdin|Stdin|STDIN_FILENO|fileinput|cin|getchar|scanf|Scan(ln|f)?)\b|System\.in\b|\b(open|read|readFileSync)\(\s*0\b`)
	switch {
	case has(`--coords|--rounds`):
		called = Coords
	case readsInput, python && has(`\binput\b`):
		called = Filter
	case has(`\b(argv|argparse|os\.Args|args\b[\[.)])`):
		called = Coords
	}
	if !python {
		return called
	}

	// A whole program may have helpers called step or c. They are the entry itself
	// only if their parameters have the usual names too.
	switch {
	case has(`(?m)^def\s+step\s*\(\s*grid\b[^)]*,\s*new_grid\b`) && !readsInput && !has(`--coords|--rounds`):
		return Step
	case has(`(?m)^(def\s+c\s*\(|c\s*=\s*lambda)\s*p\b.*,\s*r\b`) && has(`__name__\s*==`):
		return Golf
	case has(`(?m)^def\s+c\s*\([^)]*[,*]|(^|;)c\s*=\s*lambda\b[^:]*[,*]`) && called == "":
		return Golf
	case has(`(?m)^def\s+step\s*\([^)]*,`) && (called == "" || has(`(?i)\btkinter\b`)):
		return Step
	case called != "":
		return called
	case has(`(?m)^(def\s+c\b|c\s*=)`):
		return Golf
	case has(`(?m)^(def\s+step\b|step\s*=)`):
		return Step
	case has(`\bexec\b`): // golfers pack their code
		return Golf
	}
	return ""
}
