# Conway's Game of Life: read a board, print its next generation. Any language
# will do. A board is rows of . (dead) and O (alive), all of the same length.
#
# Check it:  life judge filter.py
import sys

rows = sys.stdin.read().split()
height, width = len(rows), len(rows[0])


def lives_on(x: int, y: int) -> bool:
    """Say whether the cell at rows[y][x] is alive in the next generation."""
    return rows[y][x] == "O"  # Your code goes here.


for y in range(height):
    print("".join("O" if lives_on(x, y) else "." for x in range(width)))
