package judge

import "testing"

const (
	guard    = "0 <= nx < width and 0 <= ny < height"
	store    = "new_grid[x][y] = 1 if alive else 0"
	endRound = "        print(\"cells:\", live)\n"
)

// TestEveryBug has one program for each bug. More styles are behind the tag thorough.
func TestEveryBug(t *testing.T) {
	checkSamples(t, []sample{
		edited("guarded.py", "pass dead"),
		edited("camp.py", "pass border"),
		edited("written.py", "pass wrap"),
		edited("guarded.py", "fail in-place", store, "grid[x][y] = "+store),
		edited("guarded.py", "fail counts-itself", "dx != 0 or dy != 0", "True"),
		edited("guarded.py", "fail four-neighbours", "dx != 0 or dy != 0", "abs(dx) + abs(dy) == 1"),
		edited("guarded.py", "fail short-range", "range(-1, 2)", "range(-1, 1)"),
		edited("guarded.py", "fail wrong-rule", " and grid[x][y] == 1", ""),
		edited("guarded.py", "fail negative-index", guard, "nx < width and ny < height"),
		edited("guarded.py", "fail row-leak", guard, "0 <= nx * height + ny < width * height", "grid[nx][ny]", "grid[nx + ny // height][ny % height]"),
		edited("guarded.py", "fail clamped-edge", "x + dx, y + dy", "min(max(x + dx, 0), width - 1), min(max(y + dy, 0), height - 1)"),
		edited("guarded.py", "fail skips-first", "0 <= n", "0 < n"),
		edited("guarded.py", "crash square-only", "range(height)", "range(width)", "ny < height", "ny < width"),
		edited("guarded.py", "crash swapped-axes", "new_grid[x][y]", "new_grid[y][x]"),
		edited("counter.py", "fail off-by-one-round", "range(r)", "range(r + 1)"),
		edited("counter.py", "fail not-normalized", "    live = set(p or [])", "    if r == 0: return p\n    live = set(p or [])"),
		edited("counter.py", "fail fixed-world", endRound, "        live = {(x, y) for x, y in live if abs(x) < 50 > abs(y)}\n"),
		edited("counter.py", "crash empty-input", "p or []", "p"),
	})
}
