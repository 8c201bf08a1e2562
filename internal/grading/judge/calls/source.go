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

func wordsIn(source string) []string {
	return append(wordPattern().FindAllString(source, -1), literalSides(source)...)
}

var (
	wordPattern  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN_]+`) })
	boardPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:([\[{](?:\s*[01]\s*,){3,}\s*[01]\s*[\]}])\s*,?\s*){4,}`)
	})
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
	comments := regexp.MustCompile(`(?m)(^|\s)(#|// ).*|(?s:""".*?"""|/\*.*?\*/)`)
	for _, c := range callables {
		body := c.Source
		if body == "" {
			body = bodyOf(c.Name, source)
		}
		own[c.ID] = wordsIn(comments.ReplaceAllString(body, ""))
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
	return constants
}

// sizes returns the sizes that the named numbers make, then those of the bare
// ones, and then those in which the bare ones are the last row or column.
func (r reach) sizes(constants map[string]int64) []engine.Point {
	const mostNumbers = 6
	var named, bare, pastLast []int64
	for word := range r {
		if n, err := strconv.ParseInt(word, 10, 64); err == nil && n > cases.SmallestSide {
			bare, pastLast = append(bare, n), append(pastLast, n+1)
		}
		named = append(named, constants[word])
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
