# Conway's Game of Life: write the step from one generation to the next.
#
# Check it:  life judge step.py
# Watch it:  life, then: set stepper step.py; load glider; run

# The size of the board. The judge tries other sizes too.
width = 40
height = 30


def step(grid: "list[list[int]]", new_grid: "list[list[int]]") -> None:
    """Write the generation that follows grid into new_grid.

    grid[x][y] is 1 for a live cell and 0 for a dead one. new_grid starts all 0.
    A dead cell with exactly 3 live neighbours is born. A live cell with 2 or 3
    survives. All other cells are dead.
    """
    # These loops leave out the outermost ring, so every cell has 8 neighbours.
    for x in range(1, width - 1):
        for y in range(1, height - 1):
            # Your code goes here: count the neighbours, then decide.
            new_grid[x][y] = grid[x][y]
