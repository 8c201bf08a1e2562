package headless

import (
	"context"
	"errors"
	"fmt"

	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/words"
	"life/shell"
)

// A Play is one variant of a lesson, in a session of its own.
type Play struct {
	*player.Player
	Unseeded func() bool // whether it has made a soup with no seed
	Close    func()
}

// VerifyVariants proves each variant of a lesson sound, and returns the exercises of the last.
// Of the faults at one place it returns the first. Each play picks from the variants that start is given.
func VerifyVariants(ctx context.Context, variants *lesson.Variants, start func(*lesson.Variants) Play, progress func(done, total int64)) (exercises []*lesson.Exercise, faults []error) {
	places := map[string]bool{}
	for variants.Next() && ctx.Err() == nil {
		progress(int64(variants.Played()), lesson.MostVariants)
		var found []error
		exercises, found = verifyVariant(ctx, variants, start)
		for _, fault := range found {
			place := fault.Error()
			if located, ok := errors.AsType[*shell.Error](fault); ok && variants.String() != "" {
				place = fmt.Sprint(located.Script.Name, located.Line)
				located.Err = words.Of("sheet.with", "error", located.Err, "variants", variants.String())
			}
			if !places[place] {
				faults, places[place] = append(faults, fault), true
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, []error{err}
	}
	return exercises, faults
}

func verifyVariant(ctx context.Context, variants *lesson.Variants, start func(*lesson.Variants) Play) ([]*lesson.Exercise, []error) {
	unplayed := *variants
	play := start(variants)
	defer play.Close()
	faults := Verify(ctx, play.Player)
	if play.Unseeded() {
		first, second := start(new(unplayed)), start(new(unplayed))
		defer first.Close()
		defer second.Close()
		faults = append(faults, unrepeatable(ctx, first.Player, second.Player)...)
	}
	return play.Exercises(), faults
}
