// Command asmgen writes the vector routines of package kernel. It is a module
// of its own so that avo is no dependency of the program. Run it with
//
//	go generate ./engine/internal/kernel
//
// Most routines are written once, for vectors of any width, and have a portable
// twin in package kernel that says what they do.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The geometry of package kernel.
const (
	side     = 64
	halo     = 8
	tileSide = side - 2*halo
	rowBytes = 8
)

func main() {
	build.ConstraintExpr("!purego")
	for _, m := range []machine{avx512{}, avx2{}} {
		life(m)
		counting(m)
		gather(m)
		scatter(m)
		joinLeaves(m)
		middleLeaf(m)
	}
	lookUpWide()
	lookUpNibbles()
	population()
	prefetch()
	build.Generate()
}

func begin(m machine, name, parameters string) {
	build.TEXT(name+m.name(), build.NOSPLIT, "func"+parameters)
	build.Pragma("noescape")
}

func end() {
	build.VZEROUPPER()
	build.RET()
}

func parameter(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func pointer(name string) operand.Mem { return operand.Mem{Base: parameter(name)} }

func load(m machine, from operand.Op) vector {
	v := m.vector()
	m.move(from, v)
	return v
}

// apply returns the result of an instruction that writes its last operand.
func apply(m machine, instruction func(...operand.Op), operands ...operand.Op) vector {
	v := m.vector()
	instruction(append(operands, v)...)
	return v
}

// spread returns a vector with the same number in every lane.
func spread(m machine, number reg.Register) vector {
	low := build.XMM()
	build.VMOVQ(number, low)
	return apply(m, build.VPBROADCASTQ, low)
}
