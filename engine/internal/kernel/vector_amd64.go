//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

//go:generate go run -C ../asmgen . -out ../kernel/routines_amd64.s -stubs ../kernel/routines_amd64.go -pkg kernel

func vectorSets() []*Set {
	var sets []*Set
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX2 {
		sets = append(sets, &Set{
			"avx512", lifeAVX512, countingAVX512, gatesAVX512,
			gatherAVX512, scatterAVX512, joinLeavesAVX512, middleLeafAVX512,
		})
	}
	if cpu.X86.HasAVX2 {
		sets = append(sets, &Set{
			"avx2", lifeAVX2, countingAVX2, gatesAVX2,
			gatherAVX2, scatterAVX2, joinLeavesAVX2, middleLeafAVX2,
		})
	}
	return sets
}
