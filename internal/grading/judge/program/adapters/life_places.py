"""A student's fields and globals, by the names that package calls gives them, and their values as JSON."""

from __future__ import annotations

import contextlib
import sys
from collections import defaultdict
from types import SimpleNamespace

from life_loading import StandIn
from life_starting import Scope

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any, Callable, Dict, Iterator

    Message = Dict[str, Any]

MAX_ITEMS = 1 << 20
MAX_DEPTH = 3
MISSING = object()


class Places:
    def __init__(self, paths: list[str], assigned: dict[str, set[str]], scope: Scope) -> None:
        self.paths = paths  # of the student's files
        self.assigned = assigned  # the fields that the code of each class sets
        self.roots: dict[str, Any] = {"global": scope}  # and what "field" and "return" stand for
        self.scope, self.globals = scope, dict(scope.names)
        self.empty = [value for value in self.globals.values() if type(value) is list and not value]
        self.replaced: list[tuple[Any, str, Any]] = [(scope, *item) for item in scope.variables.items()]

    def restore(self) -> None:
        """Takes back what was put or assigned, so that one guess does not spoil the next."""
        for holder, name, old in reversed(self.replaced):
            with contextlib.suppress(Exception):  # the step may have emptied a list
                assign(holder, name, old) if old is not MISSING else delattr(holder, name)
        self.scope.names.clear()
        self.scope.names.update(self.globals)
        for grown in self.empty:
            grown.clear()

    def is_own(self, value: Any) -> bool:
        module = sys.modules.get(type(value).__module__)
        return getattr(module, "__dict__", {}).get("__file__") in self.paths and not is_member(value)

    def parts(self, value: Any) -> dict[str, Any]:
        if isinstance(value, Scope):
            return value.all()
        if self.is_own(value) or isinstance(value, SimpleNamespace):
            slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
            unset = dict.fromkeys(self.assigned.get(type(value).__name__, ()))
            return {**unset, **vars(type(value)), **slots, **getattr(value, "__dict__", {})}
        if type(value) is dict and all(isinstance(key, str) and key.isidentifier() for key in value):
            return value
        if is_list(value) and is_list(value[0]) and is_list(value[0][0]) and len(value[0][0]) > 3:
            return {"-1": value[-1], "0": value[0]} if len(value) == 2 else {"-1": value[-1]}
        return {}

    def values(self, place: str, value: Any, around: tuple[Any, ...] = ()) -> Iterator[tuple[str, Any]]:
        """Yields a place and those within it."""
        if is_collection(value) or value is None or value is StandIn or type(value) in (int, bool):
            yield place, value
        for name, state in self.parts(first_cell(value)).items():
            if (isinstance(state, (int, str)) or is_member(state)) and not name.startswith("__"):
                yield f"{place}/{name}", self.get(f"{place}/{name}")
        inside = len(around) < MAX_DEPTH and not any(value is outer for outer in around)
        for name, part in self.parts(value).items() if inside else ():
            if not name.startswith("__") and f"{place}.{name}" not in ("return.-1", "return.0"):
                yield from self.values(f"{place}.{name}", part, (*around, value))

    def get(self, place: str) -> Any:
        path, _, of_cell = place.partition("/")
        kind, *names = path.split(".")
        value = self.roots[kind]
        for name in names:
            value = part_of(value, name)
        return each_cell(value, lambda cell: part_of(cell, of_cell, None)) if of_cell else value

    def put(self, place: str, value: Any) -> None:
        path, _, of_cell = place.partition("/")
        if of_cell:
            return put_cells(self.get(path), of_cell, value)
        outer, _, name = path.rpartition(".")
        holder = self.get(outer)
        old = part_of(holder, name, MISSING)
        if isinstance(old, defaultdict) and isinstance(value, dict):
            value = defaultdict(old.default_factory, value)
        # Two names for one board stay so, as that is a common bug.
        twins = [other for other, part in self.parts(holder).items() if part is old and is_list(old)]
        for each in {name, *twins}:
            assign(holder, each, value)
            self.replaced.append((holder, each, old))


def part_of(holder: Any, name: str, default: Any = None) -> Any:
    if isinstance(holder, (Scope, dict)):
        return (holder.all() if isinstance(holder, Scope) else holder).get(name, default)
    return getattr(holder, name, default) if name.isidentifier() else holder[int(name)]


def assign(holder: Any, name: str, value: Any) -> None:
    if isinstance(holder, (Scope, dict)):
        holder[name] = value
    elif name.isidentifier():
        setattr(holder, name, value)
    else:
        holder[int(name)] = value


def first_cell(board: Any) -> Any:
    if isinstance(board, dict):
        return next((cell for key, cell in board.items() if pair_of(key)), None) if len(board) > 9 else None
    return (board[0][0] if is_list(board[0]) else board[0]) if is_list(board) else None


def each_cell(board: Any, read: Callable[[Any], Any]) -> Any:
    if isinstance(board, dict):
        return {key: read(cell) for key, cell in board.items()}
    return [[read(cell) for cell in item] if is_list(item) else read(item) for item in board]


def put_cells(board: Any, name: str, states: Any) -> None:
    if isinstance(board, dict):
        for key, cell in board.items():
            assign(cell, name, states[pair_of(key)])
        return
    for item, state in zip(board, states):
        put_cells(item, name, state) if is_list(item) else assign(item, name, state)


def pair_of(key: Any) -> Any:
    """Returns x and y, if a key is a pair or a point of the student's."""
    if isinstance(key, tuple):
        return key if len(key) == 2 else None
    return (key.x, key.y) if isinstance(getattr(key, "x", None), int) and hasattr(key, "y") else None


def is_member(value: Any) -> bool:
    """Reports whether a value belongs to an Enum whose members are no numbers or strings themselves."""
    return "_member_map_" in vars(type(value)) and not isinstance(value, (int, str))


def is_list(value: Any) -> bool:
    is_array = type(value).__name__ == "ndarray" and value.ndim > 0
    return (isinstance(value, list) or is_array) and len(value) > 0


def is_collection(value: Any) -> bool:
    kind = type(value)
    return issubclass(kind, (list, tuple, set, frozenset, dict)) or kind.__name__ in ("ndarray", "generator")


def is_point(kind: Any) -> bool:
    """Reports whether something is a named tuple or a dataclass of two numbers."""
    members: Any = vars(kind) if isinstance(kind, type) else {}
    names = members.get("_fields") or members.get("__dataclass_fields__", ())
    return [name[0] for name in names] in (["x", "y"], ["r", "c"])


def value_of(value: Message, members: dict[str, Any], point: Any) -> Any:
    kind, data = value["as"], value["data"]
    if kind == "numpy":
        return sys.modules["numpy"].array(data)
    if kind in ("set", "pairs"):
        return (set if kind == "set" else list)(point(*pair) if point else tuple(pair) for pair in data)
    if kind == "dict":
        return {(x, y): state for x, y, state in data}
    if members and isinstance(data, list):
        return each_cell(data, lambda cell: members.get(cell, cell))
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
        if depth == 0 and all(map(pair_of, dict.keys(value))):
            return {"entries": data_of([(*pair_of(key), state) for key, state in dict.items(value)])}
    elif depth < 2 and is_collection(value):
        items = zip(value, range(MAX_ITEMS if type(value).__name__ != "generator" or depth else 10_000))
        return [item if type(item) is int else data_of(item, depth + 1) for item, _ in items]
    if depth == 1 and is_point(type(value)):
        return list(vars(value).values())
    if is_member(value):
        return f"{type(value).__name__}.{value.name}"
    return None if value is StandIn else {"type": type(value).__name__}
