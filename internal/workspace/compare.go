package workspace

import "life/internal/world"

// Compare changes the second world, which starts as a copy of the first. While change runs, that is the
// workspace's world. It returns the command that it ran, or "" if it ran none. All of it is one change to undo.
func (w *Workspace) Compare(change func() (command string, err error)) error {
	now, shown := w.Now(), w.shown
	second := world.Second{State: now}
	if now.Second != nil {
		second = world.Second{State: now.Second.State, Change: now.Second.Change + "; "}
	}
	w.Push(second.State)
	command, err := func() (string, error) {
		defer w.Pop()
		command, err := change()
		second.State, second.Change = w.Now(), second.Change+command
		return command, err
	}()
	w.shown = shown
	if err == nil && command != "" {
		w.World.Commit(now.Beside(&second))
	}
	return err
}

// EndComparison drops the second world.
func (w *Workspace) EndComparison() { w.World.Commit(w.Now().Beside(nil)) }
