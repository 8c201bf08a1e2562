# Conway's Game of Life on the unbounded plane. Any language will do.
#
# Run it:    python3 coords.py --coords 1,2 2,2 -3,2 --rounds 2
# Check it:  life judge coords.py
#
# Print the live cells after that many rounds (0 to 10,000) as pairs, in any
# order. Normalize them: the smallest x and the smallest y must be 0.
# With no live cells, --coords is left out.
import sys


def play(cells: "set[tuple[int, int]]", rounds: int) -> "set[tuple[int, int]]":
    return cells  # Your code goes here.


words = sys.argv[1:]
pairs = [word.split(",") for word in words if "," in word]
print(sorted(play({(int(x), int(y)) for x, y in pairs}, int(words[words.index("--rounds") + 1]))))
