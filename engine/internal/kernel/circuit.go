package kernel

import "slices"

// A circuit runs a rule for which it matters where the neighbours are.
//
// It is the rule's binary decision diagram: ask for one cell of the
// neighbourhood, then for the next, sharing the questions that have the same
// answers and leaving out those that make no difference. Each question is a
// gate that chooses between two wires, and a wire carries one bit for every
// cell of a block. The nine inputs are the block itself, shifted.
type circuit struct {
	gates  []gate
	output uint32
	wires  []uint64
}

// A gate is four places in the circuit's wires: out, test, high and low. It sets
// out to high where test is set, and to low elsewhere.
type gate = [4]uint32

// The places of the fixed wires. The block is there three times, moved east,
// unmoved and moved west; the rows above and below are the same words read one
// place earlier or later.
const (
	zeroWire = iota * Side
	westWire
	middleWire
	eastWire
	oneWire
	firstGateWire
)

func newCircuit(rule *Rule) *circuit {
	c := &circuit{}
	known := map[[3]uint32]uint32{}
	// build returns the wire that decides the neighbourhoods which begin like
	// prefix, asking for the cells below the given one.
	var build func(prefix, cell int) uint32
	build = func(prefix, cell int) uint32 {
		if cell == 0 {
			if rule.next(prefix) {
				return oneWire
			}
			return zeroWire
		}
		cell--
		test, high, low := uint32(westWire+cell%3*Side+cell/3-1), build(prefix|1<<cell, cell), build(prefix, cell)
		if high == low {
			return low
		}
		if high == oneWire && low == zeroWire {
			return test
		}
		inputs := [3]uint32{test, high, low}
		if _, ok := known[inputs]; !ok {
			known[inputs] = uint32(firstGateWire + len(c.gates)*Side)
			c.gates = append(c.gates, gate{known[inputs], test, high, low})
		}
		return known[inputs]
	}
	c.output = build(0, 9)
	c.wires = make([]uint64, firstGateWire+len(c.gates)*Side)
	for i := range Side {
		c.wires[oneWire+i] = ^uint64(0)
	}
	return c
}

func (c *circuit) clone() *circuit { return &circuit{c.gates, c.output, slices.Clone(c.wires)} }

func (c *circuit) step(b *Block, set *Set) {
	inputs := (*[oneWire]uint64)(c.wires)
	for y, row := range b {
		inputs[westWire+y], inputs[middleWire+y], inputs[eastWire+y] = row<<1, row, row>>1
	}
	if len(c.gates) > 0 {
		set.gates(c.wires, c.gates)
	}
	*b = Block(c.wires[c.output:])
}
