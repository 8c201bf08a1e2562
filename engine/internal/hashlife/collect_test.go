package hashlife

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"life/engine/internal/kernel"
	"life/engine/internal/quad"
)

func TestAStepGoesOnAcrossCollections(t *testing.T) {
	var life kernel.Rule
	for n := range uint(512) {
		if bits.OnesCount(n) == 3 || bits.OnesCount(n&^(1<<4)) == 3 {
			life[n/64] |= 1 << (n % 64)
		}
	}
	random := rand.NewPCG(1, 1)
	var canvas quad.Canvas
	for i := range int64(256 * 4) {
		canvas.AddRow(i%4*64, i/4, random.Uint64())
	}
	soup, goOn := canvas.Tree(), func() error { return nil }

	const generations = 1 << 20
	run := func(memory int64) (result quad.Tree, collections int) {
		u := New(kernel.Sets()[0].NewStepper(life), memory)
		defer u.Release()
		err, done := u.Load(soup, goOn), int64(0)
		for collections = -1; err == nil && done == 0; collections++ {
			done, err = u.Step(generations, goOn)
		}
		if err == nil {
			result, _, err = u.Tree()
		}
		if err != nil || done != generations {
			t.Fatalf("in %d bytes, the step was %d generations long: %v", memory, done, err)
		}
		return result, collections
	}
	want, none := run(1 << 30)
	got, several := run(1 << 20)
	if none != 0 || several < 2 || !got.Equal(want) {
		t.Errorf("%v cells after %d collections, and %v after %d", got.Population(), several, want.Population(), none)
	}
}
