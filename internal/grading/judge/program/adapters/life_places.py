"""A student's fields and globals, by the names that package calls gives them, and their values as JSON."""

from __future__ import annotations

import contextlib
import sys
from collections import defaultdict

from life_loading import StandIn

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any, Dict, Iterator

    Message = Dict[str, Any]

MAX_ITEMS = 1 << 20


class Places:
    def __init__(self, classes: set[type], roots: dict[str, Any]) -> None:
        self.classes = classes  # the student's own
        self.roots = roots  # what "global", "field" and "return" stand for

    def values(self) -> Iterator[tuple[str, Any]]:
        for kind, root in self.roots.items():
            for name, value in fields(root):
                inner = fields(value) if type(value) in self.classes else ()
                outer = f"{kind}.{name}"
                for place, held in [(outer, value), *((f"{outer}.{n}", v) for n, v in inner)]:
                    if is_collection(held) or held is None or type(held) is int:
                        yield place, held
                        yield from self.of_cells(place, held)

    def of_cells(self, place: str, rows: Any) -> Iterator[tuple[str, Any]]:
        """If a place has rows of objects, yields the rows of each plain field of theirs."""
        if not (is_list(rows) and is_list(rows[0]) and type(rows[0][0]) in self.classes):
            return
        for name, value in fields(rows[0][0]):
            if isinstance(value, (int, str)) and not name.endswith("_"):  # as those of an Enum do
                states = [[getattr(cell, name, None) for cell in row] for row in rows if is_list(row)]
                yield f"{place}/{name}", states

    def put(self, place: str, value: Any) -> None:
        path, _, of_cell = place.partition("/")
        kind, *objects, name = path.split(".")
        holder = self.roots[kind]
        for inner in objects:
            holder = getattr(holder, inner)
        old = getattr(holder, name, None)
        if of_cell:
            for cells, row in zip(getattr(holder, name), value):
                for cell, state in zip(cells, row):
                    setattr(cell, of_cell, state)
        elif isinstance(old, defaultdict) and isinstance(value, dict):
            setattr(holder, name, defaultdict(old.default_factory, value))
        else:
            setattr(holder, name, value)

    def set_all(self, values: Message) -> None:
        for place, value in values.items():
            with contextlib.suppress(KeyError, AttributeError):
                self.put(place, value_of(value))


def fields(thing: Any) -> Iterator[tuple[str, Any]]:
    if hasattr(thing, "__dict__") and not isinstance(thing, type):
        members = {**vars(type(thing)), **vars(thing)}
        yield from ((name, v) for name, v in members.items() if not name.startswith("__"))


def is_list(value: Any) -> bool:
    is_array = type(value).__name__ == "ndarray" and value.ndim > 0
    return (isinstance(value, list) or is_array) and len(value) > 0


def is_collection(value: Any) -> bool:
    kind = type(value)
    return issubclass(kind, (list, tuple, set, frozenset, dict)) or kind.__name__ in ("ndarray", "generator")


def value_of(value: Message) -> Any:
    kind, data = value["as"], value["data"]
    if kind == "numpy":
        return sys.modules["numpy"].array(data)
    if kind in ("set", "pairs"):
        return (set if kind == "set" else list)(map(tuple, data))
    if kind == "dict":
        return {(x, y): state for x, y, state in data}
    return StandIn if kind == "stand-in" else data


def data_of(value: Any, depth: int = 0) -> Any:
    """Returns what JSON can hold of a value, down to the cells of a board."""
    if type(value).__module__ == "numpy" and getattr(value, "ndim", 3) > 2:
        return {"type": "ndarray"}
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if value is None or isinstance(value, (str, int)) or isinstance(value, float) and abs(value) < 1e18:
        return value
    if isinstance(value, dict):
        if depth == 0 and all(isinstance(key, tuple) and len(key) == 2 for key in value):
            return {"entries": data_of([(*key, state) for key, state in value.items()])}
    elif depth < 2 and is_collection(value):
        items = zip(value, range(MAX_ITEMS if type(value).__name__ != "generator" or depth else 10_000))
        return [item if type(item) is int else data_of(item, depth + 1) for item, _ in items]
    return {"type": type(value).__name__}
