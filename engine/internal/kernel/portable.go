package kernel

import "math/bits"

func portable() *Set {
	return &Set{
		"portable", lifePortable, countingPortable, lookUpBySquares,
		gatherPortable, scatterPortable, joinLeavesPortable, middleLeafPortable, populationPortable,
	}
}

// add returns the two bits of a+b+c, for 64 sums at once.
func add(a, b, c uint64) (ones, twos uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// choose returns high where test is set and low elsewhere.
func choose(test, high, low uint64) uint64 { return low ^ test&(high^low) }

// occupied returns the rows from top to bottom narrowed to those that are, or
// are next to, a row with a live cell.
func occupied(b *Block, top, bottom int) (int, int) {
	for top <= bottom && b[top-1]|b[top]|b[top+1] == 0 {
		top++
	}
	for top <= bottom && b[bottom-1]|b[bottom]|b[bottom+1] == 0 {
		bottom--
	}
	return top, bottom
}

// grayAcross adds each cell to those on its left and right. It says where the sum
// is odd and where it is one or two, which takes fewer gates than its two bits.
func grayAcross(row uint64) (odd, mixed uint64) {
	westDiffers := row<<1 ^ row
	eastDiffers := westDiffers >> 1
	return row<<1 ^ eastDiffers, westDiffers | eastDiffers
}

// lifePortable takes rows in pairs, which see each other and so share six gates;
// each needs ten more for the third row that it sees. The circuit was found by a
// search, and its inner wires mean no more than their names hint.
func lifePortable(b *Block, generations int) {
	for spoilt := 1; spoilt <= generations; spoilt++ {
		top, bottom := occupied(b, spoilt, Side-1-spoilt)
		aboveOdd, aboveMixed := grayAcross(b[top-1])
		upperOdd, upperMixed := grayAcross(b[top])
		for y := top; y <= bottom; y += 2 {
			upper, lower := &b[y&(Side-1)], &b[(y+1)&(Side-1)]
			lowerOdd, lowerMixed := grayAcross(*lower)
			odd, upperTwos := upperOdd^lowerOdd, upperOdd^upperMixed
			parity, bothTwos := upperTwos^lowerMixed, upperTwos&(lowerOdd^lowerMixed)
			next := func(cell, thirdOdd, thirdMixed uint64) uint64 {
				differ := thirdOdd ^ lowerOdd
				oddTwos := thirdMixed ^ parity ^ odd&^differ
				threeOrFour := ((odd | parity | differ) ^ bothTwos) &^ oddTwos
				// The nine cells add up to three, or to four with the middle one alive.
				return threeOrFour & ((odd ^ thirdOdd) | cell)
			}
			*upper = next(*upper, aboveOdd, aboveMixed)
			aboveOdd, aboveMixed = lowerOdd, lowerMixed
			upperOdd, upperMixed = grayAcross(b[(y+2)&(Side-1)])
			*lower = next(*lower, upperOdd, upperMixed)
		}
	}
}

func countingPortable(b *Block, generations int, table *countTable, _ *fateVectors) {
	for spoilt := 1; spoilt <= generations; spoilt++ {
		top, bottom := spoilt, Side-1-spoilt
		if table[0]&born == 0 {
			top, bottom = occupied(b, top, bottom)
		}
		above1, above2 := add(b[top-1]<<1, b[top-1], b[top-1]>>1)
		row := b[top]
		level1, level2 := add(row<<1, row, row>>1)
		for y := top; y <= bottom; y++ {
			next := b[y+1]
			below1, below2 := add(next<<1, next, next>>1)
			ones, carry := add(above1, level1, below1)
			twos, fours := add(above2, level2, below2)
			twos, carry = twos^carry, twos&carry
			fours, eights := fours^carry, fours&carry
			fates := [4]uint64{born: ^row, survives: row, born | survives: ^uint64(0)}
			pair := func(count int) uint64 { return choose(ones, fates[table[count+1]%4], fates[table[count]%4]) }
			b[y] = choose(eights, pair(8), choose(fours, choose(twos, pair(6), pair(4)), choose(twos, pair(2), pair(0))))
			above1, above2, level1, level2, row = level1, level2, below1, below2, next
		}
	}
}

func gatherPortable(b *Block, tiles *[9]*Tile, westWidth, width, northHeight, height int) {
	westShift, eastShift := uint(westWidth-Halo)%Side, uint(width+Halo)%Side
	band := func(rows []uint64, from []*Tile, top int) {
		west, middle, east := from[0][top:][:len(rows)], from[1][top:][:len(rows)], from[2][top:][:len(rows)]
		for y := range rows {
			rows[y] = west[y]>>westShift | middle[y]<<Halo | east[y]<<eastShift
		}
	}
	band(b[:Halo], tiles[0:], northHeight-Halo)
	band(b[Halo:][:TileSide], tiles[3:], 0)
	band(b[Halo+height:][:Halo], tiles[6:], 0)
}

func scatterPortable(b *Block, next, previous *Tile, columns uint64) (top, all, bottom uint64) {
	band := func(from, to int) (changes uint64) {
		for y := from; y < to; y++ {
			next[y] = b[y+Halo] >> Halo & columns
			changes |= next[y] ^ previous[y]
		}
		return changes
	}
	top, bottom = band(0, Halo), band(TileSide-Halo, TileSide)
	return top, top | band(Halo, TileSide-Halo) | bottom, bottom
}

const lowHalf = 1<<32 - 1

func joinLeavesPortable(b *Block, nw, ne, sw, se *Leaf) {
	for i := range nw {
		b[2*i], b[2*i+1] = nw[i]&lowHalf|ne[i]<<32, nw[i]>>32|ne[i]&^lowHalf
		b[Side/2+2*i], b[Side/2+2*i+1] = sw[i]&lowHalf|se[i]<<32, sw[i]>>32|se[i]&^lowHalf
	}
}

func middleLeafPortable(b *Block, leaf *Leaf) {
	for i := range leaf {
		leaf[i] = b[Side/4+2*i]>>16&lowHalf | b[Side/4+2*i+1]>>16<<32
	}
}

func populationPortable(rows *Tile, columns uint64) (count int) {
	for _, row := range rows {
		count += bits.OnesCount64(row & columns)
	}
	return count
}
