package kernel

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

func ruleOf(next func(neighbourhood int) bool) Rule {
	var r Rule
	for n := range 512 {
		if next(n) {
			r[n/64] |= 1 << (n % 64)
		}
	}
	return r
}

func countingRule(birth, survival int) Rule {
	return ruleOf(func(n int) bool {
		return [2]int{birth, survival}[n/centre&1]>>bits.OnesCount(uint(n&^centre))&1 != 0
	})
}

func randomBlock(random *rand.Rand) *Block {
	var b Block
	thinning := random.IntN(4)
	for y := range b {
		b[y] = random.Uint64()
		switch thinning {
		case 0:
			b[y] &= random.Uint64() & random.Uint64()
		case 1:
			b[y] |= random.Uint64()
		case 2:
			b[y] *= uint64(y / 20 % 2)
		}
	}
	return &b
}

// stepByCell looks each cell up in the rule.
func stepByCell(b *Block, rule Rule) {
	before := *b
	for y := 1; y < Side-1; y++ {
		b[y] = 0
		for x := range Side - 2 {
			if rule.next(int(before[y-1]>>x&7 | before[y]>>x&7<<3 | before[y+1]>>x&7<<6)) {
				b[y] |= 2 << x
			}
		}
	}
}

func TestStep(t *testing.T) {
	for _, set := range Sets() {
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 150 {
			rule := []Rule{
				countingRule(1<<3, 1<<2|1<<3),
				countingRule(random.IntN(512), random.IntN(512)),
				ruleOf(func(int) bool { return random.IntN(2) == 0 }),
				countingRule(-(i / 5 % 2), -(i / 10 % 2)),
				ruleOf(func(n int) bool { return n>>(i/5%9)&1 != 0 }), // copies one neighbour
			}[i%5]
			got, generations := randomBlock(random), 1+random.IntN(16)
			want := *got
			set.NewStepper(rule).Clone().Step(got, generations)
			for range generations {
				stepByCell(&want, rule)
			}
			for y := generations; y < Side-generations; y++ {
				if (got[y]^want[y])>>generations<<(2*generations) != 0 {
					t.Fatalf("%s, rule %x, %d generations: row %d is %x, want %x", set.Name, rule, generations, y, got[y], want[y])
				}
			}
		}
	}
}

func TestPopulation(t *testing.T) {
	for _, set := range Sets() {
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 50 {
			rows, columns, want := (*Tile)(randomBlock(random)[:]), random.Uint64(), 0
			if i == 0 { // the most that can be counted
				columns = ^uint64(0)
				for y := range rows {
					rows[y] = columns
				}
			}
			for cell := range TileSide * Side {
				want += int(rows[cell/Side] & columns >> (cell % Side) & 1)
			}
			if got := set.Population(rows, columns); got != want {
				t.Fatalf("%s: %d cells, want %d", set.Name, got, want)
			}
		}
	}
}

func BenchmarkStep(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, set := range Sets() {
		for _, c := range []struct {
			name string
			rule Rule
		}{
			{"life", countingRule(1<<3, 1<<2|1<<3)},
			{"counting", countingRule(0b111001000, 0b111011000)},
			{"table", ruleOf(func(int) bool { return random.IntN(2) == 0 })},
		} {
			b.Run(set.Name+"/"+c.name, func(b *testing.B) {
				stepper, start, block := set.NewStepper(c.rule), randomBlock(rand.New(rand.NewPCG(1, 3))), new(Block)
				for b.Loop() {
					*block = *start
					stepper.Step(block, Halo)
				}
				b.ReportMetric(float64(b.N)*Halo*TileSide*TileSide/float64(b.Elapsed().Nanoseconds()), "cells/ns")
			})
		}
	}
}
