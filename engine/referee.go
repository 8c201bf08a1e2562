package engine

import (
	"time"

	"life/engine/internal/quad"
)

const firstStep = 32

type referee struct {
	perGeneration float64
	conversion    float64
	spent, lost   float64
	stake, debt   float64
}

func (j *referee) opening(t quad.Tree, remaining int64) Algorithm {
	leaves := t.CountLeaves()
	if leaves < 20000 {
		return Tiles
	}
	j.perGeneration = leaves * 30e-9
	j.stake = leaves*2e-6 + j.perGeneration*min(float64(remaining)/8, 2048)
	return HashLife
}

func (j *referee) leaveTiles(took time.Duration, generations, remaining int64, tiles int) bool {
	j.spent += took.Seconds()
	j.perGeneration = took.Seconds() / float64(generations)
	ahead := j.perGeneration * float64(remaining)
	stake := min(ahead/8, j.spent/8+min(ahead/16, 2048*j.perGeneration)-j.lost)
	if stake < max(float64(tiles)*4e-6, j.perGeneration*256, j.stake) {
		return false
	}
	j.stake, j.debt = stake, float64(tiles)*2e-6
	return true
}

func (j *referee) abandonStep(took time.Duration, length int64) bool {
	return j.debt+took.Seconds()-j.perGeneration*float64(length) > 2*j.stake
}

func (j *referee) leaveHashLife(took time.Duration, generations, remaining int64) bool {
	j.spent += took.Seconds()
	loss := took.Seconds() - j.perGeneration*float64(generations)
	j.debt = max(0, j.debt+loss)
	if remaining == 0 || j.debt+max(loss, 0) < j.stake {
		return false
	}
	j.lost += j.debt
	return true
}
