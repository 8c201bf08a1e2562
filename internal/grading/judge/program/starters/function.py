# Conway's Game of Life: write the step from one generation to the next.
#
# Check it:  life judge --watch function.py
# Watch it:  life, then: set stepper function.py; load glider; run


def next_generation(board: "list[list[int]]") -> "list[list[int]]":
    """Return a new board with the generation that follows this one.

    board[y][x] is 1 for a live cell and 0 for a dead one. All beyond it is dead.
    A dead cell with exactly 3 live neighbours is born. A live cell with 2 or 3
    survives. All other cells are dead.
    """
    new_board = [[0] * len(row) for row in board]
    for y in range(len(board)):
        for x in range(len(board[y])):
            # Your code goes here: count the neighbours, then decide.
            new_board[y][x] = board[y][x]
    return new_board
