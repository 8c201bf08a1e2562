package world

import (
	"context"
	"crypto/sha256"
	"encoding/binary"

	"life/engine"
	"life/internal/words"
)

const largestSoup = 1 << 30

// Soup fills the board at random, less its border where the edges have one.
//
// Users keep seeds, so this must never change: the first eight bytes of the
// seed's SHA-256, big-endian, start a SplitMix64 generator; each cell in reading
// order takes one number, and lives if its top 32 bits are below density·2^32.
func Soup(ctx context.Context, space engine.Space, density float64, seed string, memory int64) (engine.Grid, error) {
	area := space.Board
	if space.Edges == engine.Open || space.Edges == engine.Border {
		area = area.Grow(-engine.Margin)
	}
	switch {
	case area.Empty():
		return engine.Grid{}, words.Of("world.all_border", "side", 2*engine.Margin)
	case area.Width() > largestSoup/area.Height():
		return engine.Grid{}, words.Of("world.soup_too_large", "width", area.Width(), "height", area.Height())
	}
	digest := sha256.Sum256([]byte(seed))
	generator := splitMix64(binary.BigEndian.Uint64(digest[:]))
	threshold := uint64(density * (1 << 32))
	builder := engine.Builder{Memory: memory}
	for y := area.Min.Y; y < area.Max.Y && ctx.Err() == nil; y++ {
		for x := area.Min.X; x < area.Max.X; x += 64 {
			var bits uint64
			for i := range min(64, area.Max.X-x) {
				bits |= (generator.next()>>32 - threshold) >> 63 << i
			}
			if err := builder.AddBits(engine.Point{X: x, Y: y}, bits); err != nil {
				return engine.Grid{}, err
			}
		}
	}
	return builder.Grid(), ctx.Err()
}

type splitMix64 uint64

func (s *splitMix64) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
