//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

//go:generate go run -C ../asmgen . -out ../kernel/routines_amd64.s -stubs ../kernel/routines_amd64.go -pkg kernel

func vectorSets() []*Set {
	avx2 := Set{
		"avx2", lifeAVX2, countingAVX2, lookUpByNibbles,
		gatherAVX2, scatterAVX2, joinLeavesAVX2, middleLeafAVX2, populationAVX2,
	}
	avx512 := Set{
		"avx512", lifeAVX512, countingAVX512, lookUpByNibbles,
		gatherAVX512, scatterAVX512, joinLeavesAVX512, middleLeafAVX512, populationAVX2,
	}
	vbmi := avx512
	vbmi.Name, vbmi.lookUp = "avx512vbmi", lookUpWide

	switch x := &cpu.X86; {
	case !x.HasAVX2:
		return nil
	case !x.HasAVX512F:
		return []*Set{&avx2}
	case !x.HasAVX512BW || !x.HasAVX512VBMI:
		return []*Set{&avx512, &avx2}
	}
	return []*Set{&vbmi, &avx512, &avx2}
}
