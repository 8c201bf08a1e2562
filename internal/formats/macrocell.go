package formats

import (
	"cmp"
	"unsafe"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

const leafLevel = 3

// macrocellShift leads from the engine's coordinates, where the root's
// south-east quadrant starts at 0,0, to Golly's, where it starts at 0,1.
var macrocellShift = engine.Point{Y: 1}

// A tree is the nodes of a macrocell file. Files of rules with many states,
// such as LifeHistory, go down to squares of 2×2 cells; the tree gathers those
// into leaves, so its numbers may differ from the engine's.
type tree struct {
	listed  []listedNode  // in the file's order
	nodes   []engine.Node // those of at least leafLevel
	history bool
}

type listedNode struct {
	level int
	value uint64 // the number among nodes or, below leafLevel, cells as in a leaf's top left
	used  bool
}

func (r *reader) readMacrocell(content string) error {
	t, err := r.newTree(content)
	if err != nil {
		return err
	}
	lastLine := 1
	for number, line := range scan.Lines(r.ctx, content) {
		switch line = scan.Unindent(line); {
		case line == "", line[0] == '[' && len(t.listed) == 0:
		case isComment(line):
			if err := r.comment(number, line); err != nil {
				return err
			}
		default:
			t.history, lastLine = r.rule.history, number
			if err := t.add(line); err != nil {
				return scan.At(number, err)
			}
		}
	}
	cells, err := t.grid(r.memory)
	if err != nil {
		return scan.At(lastLine, err)
	}
	return r.place(cells, true)
}

// newTree counts the nodes before it makes room for them.
func (r *reader) newTree(content string) (*tree, error) {
	const nodeSize = int64(unsafe.Sizeof(engine.Node{}) + unsafe.Sizeof(listedNode{}))
	count := int64(0)
	for number, line := range scan.Lines(r.ctx, content) {
		if line != "" && !isComment(scan.Unindent(line)) {
			count++
		}
		// The engine needs as much again.
		if 2*count*nodeSize > cmp.Or(r.memory, engine.DefaultMemory) {
			return nil, scan.At(number, engine.ErrMemory)
		}
	}
	return &tree{listed: make([]listedNode, 0, count), nodes: make([]engine.Node, 0, count)}, nil
}

func (t *tree) add(line string) error {
	if line[0] < '0' || line[0] > '9' {
		bits, err := parseLeaf(line)
		t.append(engine.Node{Level: leafLevel, Bits: bits})
		return err
	}
	const highest = 1 << 10
	numbers, ok := scan.Integers(line, 5, "")
	if !ok || numbers[0] < 1 || numbers[0] > highest {
		return words.Of("macrocell.node", "line", text.Quote(line))
	}
	node := engine.Node{Level: int(numbers[0])}
	for i, number := range numbers[1:] {
		value, err := t.quadrant(node.Level, number)
		if err != nil {
			return err
		}
		if node.Level > leafLevel {
			node.Quadrants[i] = int(value)
		} else {
			node.Bits |= value << ((i/2*8 + i%2) << (node.Level - 1))
		}
	}
	t.append(node)
	return nil
}

func (t *tree) append(node engine.Node) {
	value := node.Bits
	if node.Level >= leafLevel {
		t.nodes = append(t.nodes, node)
		value = uint64(len(t.nodes))
	}
	t.listed = append(t.listed, listedNode{level: node.Level, value: value})
}

// quadrant returns the value of a quadrant of a node with the given level.
func (t *tree) quadrant(level int, number int64) (uint64, error) {
	switch {
	case number == 0:
		return 0, nil
	case level == 1 && number > 1 && !t.history:
		return 0, words.Of("macrocell.state", "state", number)
	case level == 1 && number > 0:
		return uint64(number % 2), nil
	case number < 0 || number > int64(len(t.listed)):
		return 0, words.Of("macrocell.order", "node", number)
	}
	child := &t.listed[number-1]
	if child.level != level-1 {
		return 0, words.Of("macrocell.level", "level", level, "needed", level-1, "node", number, "found", child.level)
	}
	child.used = true
	return child.value, nil
}

func parseLeaf(line string) (bits uint64, err error) {
	x, y := 0, 0
	for i := range len(line) {
		switch c := line[i]; {
		case c == '$':
			x, y = 0, y+1
		case c != '.' && c != '*':
			return 0, words.Of("macrocell.symbol", "place", scan.Unexpected(line, i))
		case x >= 8 || y >= 8:
			return 0, words.Of("macrocell.leaf", "column", i+1)
		default:
			if c == '*' {
				bits |= 1 << (8*y + x)
			}
			x++
		}
	}
	return bits, nil
}

// grid returns the cells of the last node, in Golly's coordinates.
func (t *tree) grid(memory int64) (engine.Grid, error) {
	if len(t.listed) == 0 {
		return engine.Grid{}, nil
	}
	root := t.listed[len(t.listed)-1]
	for _, node := range t.listed[:len(t.listed)-1] {
		// Nothing else marks the end of a file.
		if !node.used && node.level >= root.level {
			return engine.Grid{}, words.Of("macrocell.cut_off")
		}
	}
	if root.level < leafLevel {
		inset := 4 - 1<<(root.level-1)
		t.nodes = []engine.Node{{Level: leafLevel, Bits: root.value << (9 * inset)}}
	}
	cells, err := engine.FromNodes(t.nodes, memory)
	if err != nil {
		return engine.Grid{}, err
	}
	return cells.Translate(macrocellShift)
}
