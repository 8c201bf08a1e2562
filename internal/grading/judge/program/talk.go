package program

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/system/text"
	"life/internal/words"
)

var crashed = words.Of("problem.crashed")

func unreadable(problem words.Sentence, output string) cases.Answer {
	return cases.Answer{Fault: cases.Unreadable, Problem: problem, Output: output}
}

// writeBoard returns a board as Plaintext at its plainest: full rows, no comments.
func writeBoard(c cases.Case) string {
	width, height := c.Size()
	board := bytes.Repeat([]byte(strings.Repeat(".", int(width))+"\n"), int(height))
	for _, p := range c.Cells {
		board[p.Y*(width+1)+p.X] = 'O'
	}
	return string(board)
}

// readBoard reads what a filter printed. Unlike in a pattern file, an empty line
// at the start is a row here: the board's size is known, and places matter.
func readBoard(output string, c cases.Case) cases.Answer {
	var answer cases.Answer
	width, height := c.Size()
	var y int64
	for n, line := range strings.Split(strings.TrimPrefix(output, "\ufeff"), "\n") {
		line = strings.TrimRight(line, " \t\r")
		if strings.HasPrefix(line, "!") {
			continue
		}
		for x, mark := range line {
			if strings.ContainsRune("Oo*Xx", mark) {
				answer.Cells = append(answer.Cells, engine.Point{X: int64(x), Y: y})
			} else if mark != '.' {
				return unreadable(words.Of("problem.not_a_board", "line", n+1, "mark", text.Quote(string(mark)), "column", x+1), output)
			}
		}
		answer.Excess = answer.Excess || line != "" && (y >= height || int64(len(line)) > width)
		y++
	}
	return answer
}

var (
	// What languages print around pairs, or for none.
	wrapping = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\bSet\(\d+\)|\b[A-Za-z][\w.]*[(\[{]|\b(None|null|nil|[xyXY])\b|[\s()\[\]{},;:="']`)
	})
	wholeNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(-?\d{1,18})(\.0+)?$`) })
)

// readPairs reads what a coords program printed: pairs of whole numbers, in any
// language's brackets or none.
func readPairs(output string) cases.Answer {
	var numbers []int64
	for word := range strings.FieldsSeq(wrapping().ReplaceAllString(output, " ")) {
		digits := wholeNumber().FindStringSubmatch(word)
		if digits == nil {
			return unreadable(words.Of("problem.not_pairs", "word", text.Quote(word)), output)
		}
		n, _ := strconv.ParseInt(digits[1], 10, 64) // 18 digits always fit
		numbers = append(numbers, n)
	}
	if len(numbers)%2 != 0 {
		return unreadable(words.Of("problem.odd_number"), output)
	}
	return paired(numbers)
}

func paired(numbers []int64) cases.Answer {
	cells := make([]engine.Point, len(numbers)/2)
	for i := range cells {
		cells[i] = engine.Point{X: numbers[2*i], Y: numbers[2*i+1]}
	}
	sorted := cases.Sorted(cells)
	return cases.Answer{Cells: sorted, Excess: len(sorted) < len(cells)}
}

// readReply reads a line from the adapter. The student's code runs in the same
// process, so the line is trusted no more than any other output.
func readReply(line []byte, readPrinted func(string) cases.Answer) cases.Answer {
	var reply struct {
		Cells                  []int64
		Printed                *string
		Crash, Broken, Flooded bool
		Unreadable             *complaint
		Output, Remark         string
	}
	if json.Unmarshal(line, &reply) != nil {
		return unreadable(words.Of("problem.channel"), string(line))
	}
	answer := paired(reply.Cells)
	switch {
	case reply.Printed != nil:
		answer = readPrinted(*reply.Printed)
	case reply.Flooded:
		answer = cases.Answer{Fault: cases.Crashed, Stopped: true, Problem: words.Of("problem.flooded")}
	case reply.Crash:
		answer = cases.Answer{Fault: cases.Crashed, Problem: crashed, Output: reply.Output}
	case reply.Unreadable != nil:
		answer = unreadable(reply.Unreadable.sentence(), reply.Output)
	case reply.Remark == "returned":
		answer.Remark = words.Of("problem.returned")
	case reply.Remark == "changed-grid":
		answer.Remark = words.Of("problem.changed_grid")
	}
	answer.Broken = reply.Broken && answer.Fault != cases.Answered
	return answer
}

// A complaint is why the adapter could not read what a function made.
type complaint struct {
	Kind, Signature string
	X, Y            int64
}

func (c complaint) sentence() words.Sentence {
	switch c.Kind {
	case "no_function":
		return words.Of("problem.no_function", "signature", text.Printable(c.Signature))
	case "not_a_list":
		return words.Of("problem.not_a_list")
	case "too_many_cells":
		return words.Of("problem.too_many_cells")
	case "not_a_pair":
		return words.Of("problem.not_a_pair")
	case "resized":
		return words.Of("problem.resized", "width", c.X, "height", c.Y)
	case "not_a_cell":
		return words.Of("problem.not_a_cell", "x", c.X, "y", c.Y)
	}
	return words.Of("problem.channel")
}
