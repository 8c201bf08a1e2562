package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// plus returns an integer parameter with a constant added.
func plus(name string, constant int) reg.Register {
	r := parameter(name)
	build.LEAQ(operand.Mem{Base: r, Disp: constant}, r)
	return r
}

func gather(m machine) {
	begin(m, "gather", "(b *[64]uint64, tiles *[9]*[48]uint64, westWidth, width, northHeight, height int)")
	block, tiles := pointer("b"), pointer("tiles")
	westShift, eastShift := spread(m, plus("westWidth", -halo)), spread(m, plus("width", halo))

	band := func(to operand.Mem, firstTile int, top reg.Register, rows int) {
		var from [3]operand.Mem
		for i := range from {
			from[i] = operand.Mem{Base: build.GP64()}
			build.MOVQ(tiles.Offset(8*(firstTile+i)), from[i].Base)
			if top != nil {
				from[i] = from[i].Idx(top, rowBytes)
			}
		}
		for at := 0; at < rows*rowBytes; at += m.lanes() * rowBytes {
			west := apply(m, build.VPSRLVQ, westShift, load(m, from[0].Offset(at)))
			middle := apply(m, build.VPSLLQ, operand.U8(halo), load(m, from[1].Offset(at)))
			east := apply(m, build.VPSLLVQ, eastShift, load(m, from[2].Offset(at)))
			m.move(m.or(m.or(west, middle), east), to.Offset(at))
		}
	}
	band(block, 0, plus("northHeight", -halo), halo)
	band(block.Offset(halo*rowBytes), 3, nil, tileSide)
	band(block.Idx(plus("height", halo), rowBytes), 6, nil, halo)
	end()
}

func scatter(m machine) {
	begin(m, "scatter", "(b *[64]uint64, next, previous *[48]uint64, columns uint64) (top, all, bottom uint64)")
	block, next, previous := pointer("b"), pointer("next"), pointer("previous")
	columns := spread(m, parameter("columns"))

	band := func(from, to int) (changes vector) {
		for at := from * rowBytes; at < to*rowBytes; at += m.lanes() * rowBytes {
			rows := m.and(columns, apply(m, build.VPSRLQ, operand.U8(halo), load(m, block.Offset(halo*rowBytes+at))))
			changed := m.xor(rows, load(m, previous.Offset(at)))
			m.move(rows, next.Offset(at))
			if changes != nil {
				changed = m.or(changes, changed)
			}
			changes = changed
		}
		return changes
	}
	top, middle, bottom := band(0, halo), band(halo, tileSide-halo), band(tileSide-halo, tileSide)
	build.Store(m.fold(top), build.Return("top"))
	build.Store(m.fold(m.or(m.or(top, middle), bottom)), build.Return("all"))
	build.Store(m.fold(bottom), build.Return("bottom"))
	end()
}

func joinLeaves(m machine) {
	begin(m, "joinLeaves", "(b *[64]uint64, nw, ne, sw, se *[16]uint64)")
	block := pointer("b")
	for half, names := range [][2]string{{"nw", "ne"}, {"sw", "se"}} {
		west, east := pointer(names[0]), pointer(names[1])
		for y := 0; y < side/2; y += m.lanes() {
			low, high := apply(m, build.VPMOVZXDQ, west.Offset(y*rowBytes/2)), apply(m, build.VPMOVZXDQ, east.Offset(y*rowBytes/2))
			m.move(m.or(low, apply(m, build.VPSLLQ, operand.U8(side/2), high)), block.Offset((half*side/2+y)*rowBytes))
		}
	}
	end()
}

func middleLeaf(m machine) {
	begin(m, "middleLeaf", "(b *[64]uint64, leaf *[16]uint64)")
	block, leaf := pointer("b"), pointer("leaf")
	for y := 0; y < side/2; y += m.lanes() {
		rows := load(m, block.Offset((side/4+y)*rowBytes))
		m.narrow(apply(m, build.VPSRLQ, operand.U8(side/4), rows), leaf.Offset(y*rowBytes/2))
	}
	end()
}

// prefetch needs nothing beyond the base instruction set.
func prefetch() {
	build.TEXT("prefetchLines", build.NOSPLIT, "func(base *byte, size uintptr, places []uint32)")
	build.Pragma("noescape")
	base, size := pointer("base"), parameter("size")
	place := build.Load(build.Param("places").Base(), build.GP64())
	remaining := build.Load(build.Param("places").Len(), build.GP64())

	build.Label("place")
	offset := build.GP64()
	build.MOVL(operand.Mem{Base: place}, offset.As32())
	build.IMULQ(size, offset)
	build.PREFETCHT0(base.Idx(offset, 1))
	build.ADDQ(operand.U8(4), place)
	build.DECQ(remaining)
	build.JG(operand.LabelRef("place"))
	build.RET()
}
