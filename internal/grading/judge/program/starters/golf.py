# Conway's Game of Life on the unbounded plane. Make it right, then make it short.
#
# Check it:  life judge golf.py


def c(p: "list[tuple[int, int]] | None", r: int) -> "list[tuple[int, int]]":
    """Return the live cells after r rounds (0 to 10,000), in any order.

    p lists the live cells as (x, y), anywhere in the plane. It is None if there
    are none. Normalize the result: its smallest x and smallest y must be 0.
    """
    cells = set(p or [])
    for _ in range(r):
        pass  # Your code goes here: replace cells by the next generation.
    return list(cells)
