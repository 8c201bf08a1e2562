package calls

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// What is read from the source here only suggests what to try.

// symbolsIn returns the commonest short strings, which may stand for cells.
func symbolsIn(source string) []string {
	const most = 6
	weight := map[string]int{}
	for _, match := range regexp.MustCompile(`(=\s*)?(?:"([^"\\\n])"|'([^'\\\n])')`).FindAllStringSubmatch(source, -1) {
		weight[match[2]+match[3]] += 1 + 3*min(len(match[1]), 1) // one that is assigned or compared is likelier
	}
	// A longer one must be compared with a cell, or be named after one.
	for _, match := range regexp.MustCompile(`(?i)(?:\]\s*(?:[=!]=+|\.equals\()|\b(?:a?live|dead)\w*\s*=)\s*(?:"([^"\\\n]{2,6})"|'([^'\\\n]{2,6})')`).FindAllStringSubmatch(source, -1) {
		weight[match[1]+match[2]] += 4
	}
	symbols := slices.SortedFunc(maps.Keys(weight), func(a, b string) int { return cmp.Or(weight[b]-weight[a], strings.Compare(a, b)) })
	return symbols[:min(len(symbols), most)]
}

// comparedWith returns the first few strings that the code compares something with.
func comparedWith(source string) []string {
	const most = 6
	var all []string
	for _, match := range regexp.MustCompile(`(?:[=!]=|\.equals\()\s*["']([^"'\\\n]{1,12})["']`).FindAllStringSubmatch(source, -1) {
		if len(all) < most && !slices.Contains(all, match[1]) {
			all = append(all, match[1])
		}
	}
	return all
}

// textOf returns the text of a callable, less its comments.
func textOf(c Callable, source string) string {
	if c.Source == "" {
		return withoutComments(bodyOf(c.Name, source))
	}
	return withoutComments(c.Source)
}

func withoutComments(code string) string { return commentPattern().ReplaceAllString(code, "") }

// bodyOf returns the text of the functions with a name, in a language with braces.
func bodyOf(name, source string) string {
	var bodies strings.Builder
	for _, at := range regexp.MustCompile(`[^.\w]`+regexp.QuoteMeta(name)+`\s*\([^(){};]*\)[\w\s,.*\[\]()]*\{`).FindAllStringIndex(source, -1) {
		end := at[1]
		for depth := 1; depth > 0 && end < len(source); end++ {
			switch source[end] {
			case '{':
				depth++
			case '}':
				depth--
			}
		}
		bodies.WriteString(source[at[0]:end])
	}
	return bodies.String()
}

// A reach is the words and numbers in a function and in all that it calls.
type reach map[string]bool

// These marks are in a reach too.
const (
	indexedTwice = "[][]"   // follows a name
	cellObjects  = ".alive" // something other than the object itself is asked whether it lives
	testsForTwo  = "== 2"   // as a rule does that has lost its 3
)

func wordsIn(source string) []string {
	all := append(wordPattern().FindAllString(source, -1), literalSides(source)...)
	for _, match := range indexPattern().FindAllStringSubmatch(source, -1) {
		all = append(all, match[1]+indexedTwice)
	}
	if twoPattern().MatchString(source) {
		all = append(all, testsForTwo)
	}
	if slices.ContainsFunc(statePattern().FindAllStringSubmatch(source, -1), func(m []string) bool { return m[1] != "self" && m[1] != "this" }) {
		all = append(all, cellObjects)
	}
	return all
}

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	commentPattern = pattern(`(?m)(^|\s)(#|// ).*|(?s:""".*?"""|/\*.*?\*/)`)
	indexPattern   = pattern(`(\w+)\[[^\[\]\n]*(?:\]\[|,)`)
	twoPattern     = pattern(`(==|<)\s*2\b`)
	statePattern   = pattern(`(\w+|[\])])\.(?:is_?|get_?)?(?:[aA]?[lL]ive|[lL]iving|[dD]ead|[sS]tate|[sS]tatus)\b`)
	wordPattern    = pattern(`[\pL\pN_]+`)
	boardPattern   = pattern(`(?:([\[{](?:\s*[01]\s*,){3,}\s*[01]\s*[\]}])\s*,?\s*){4,}`)
)

// literalSides returns the widths and heights of the boards that are written out in a source.
func literalSides(source string) []string {
	var sides []string
	for _, match := range boardPattern().FindAllStringSubmatch(source, -1) {
		sides = append(sides, strconv.Itoa(strings.Count(match[1], ",")+1), strconv.Itoa(strings.Count(match[0], match[1][:1])))
	}
	return sides
}

// reaches returns the reach of each callable, by its ID.
func reaches(callables []Callable, source string) map[string]reach {
	own, byName := map[string][]string{}, map[string][]string{}
	for _, c := range callables {
		own[c.ID] = wordsIn(textOf(c, source))
		if !c.Makes {
			byName[c.Name] = append(byName[c.Name], own[c.ID]...)
		}
	}
	all := map[string]reach{}
	for id, pending := range own {
		all[id] = reach{}
		for i := 0; i < len(pending); i++ {
			if word := pending[i]; !all[id][word] {
				all[id][word] = true
				pending = append(pending, byName[word]...)
			}
		}
	}
	return all
}

// displays reports whether the code prints, draws or waits.
func (r reach) displays() bool {
	return slices.ContainsFunc(strings.Fields("print println printf Print Println Printf console sleep Sleep input plt pygame canvas screen draw display after yield"),
		func(word string) bool { return r[word] })
}

// counts reports whether the code has the number that no rule of Life does without.
func (r reach) counts() bool { return r["3"] }

func threesIn(source string) []string {
	var names []string
	for _, match := range regexp.MustCompile(`(\w+)\s*[=:]\s*[\[({]?\s*(?:2\s*,\s*)?3\b`).FindAllStringSubmatch(source, -1) {
		names = append(names, match[1])
	}
	return names
}

// Sizes returns the sizes of board that a whole source may be written for, the smallest first.
func Sizes(source string) []engine.Point {
	all := reach{}
	for _, word := range wordsIn(source) {
		all[word] = true
	}
	return all.sizes(constantsIn(source))
}

func constantsIn(source string) map[string]int64 {
	constants := map[string]int64{}
	for _, match := range regexp.MustCompile(`(?:(\w+)(?: int)?\s*:?=|#define\s+(\w+))\s*(\d{1,4})\b`).FindAllStringSubmatch(source, -1) {
		constants[match[1]+match[2]], _ = strconv.ParseInt(match[3], 10, 64) // four digits fit
	}
	for _, match := range regexp.MustCompile(`(\w+)(?: int)?\s*:?=\s*\(?(\w+)\s*//?\s*(\w+)`).FindAllStringSubmatch(source, -1) {
		number := func(word string) int64 {
			n, _ := strconv.ParseInt(word, 10, 64) // or else it is a name
			return cmp.Or(n, constants[word])
		}
		if number(match[2]) > 0 && number(match[3]) > 0 {
			constants[match[1]] = number(match[2]) / number(match[3])
		}
	}
	return constants
}

// sizes returns the sizes that the named numbers make, then those of the bare
// ones, and then those in which they are the last row or column.
func (r reach) sizes(constants map[string]int64) []engine.Point {
	const mostNumbers = 6
	var named, bare, pastLast []int64
	for word := range r {
		if n, err := strconv.ParseInt(word, 10, 64); err == nil && n > cases.SmallestSide {
			bare, pastLast = append(bare, n), append(pastLast, n+1)
		}
		named, pastLast = append(named, constants[word]), append(pastLast, constants[word]+1)
	}
	var all []engine.Point
	for _, numbers := range [][]int64{named, slices.Concat(named, bare), pastLast} {
		numbers = slices.DeleteFunc(slices.Clone(numbers), func(n int64) bool { return n <= cases.SmallestSide || n > cases.LargestSide })
		numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
		numbers = numbers[max(0, len(numbers)-mostNumbers):]
		known := len(all)
		for _, width := range numbers {
			for _, height := range numbers {
				if size := (engine.Point{X: width, Y: height}); !slices.Contains(all, size) {
					all = append(all, size)
				}
			}
		}
		slices.SortStableFunc(all[known:], func(a, b engine.Point) int { return cmp.Compare(a.X*a.Y, b.X*b.Y) })
	}
	return all
}
