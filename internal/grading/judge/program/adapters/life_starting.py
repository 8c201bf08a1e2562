"""Lets a student's main program run for a moment, and notes what it has made by then."""

from __future__ import annotations

import ast
from inspect import CO_OPTIMIZED
from types import CodeType, FrameType, FunctionType

from life_loading import StandInType

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any, Iterator


class Witness:
    """Is a profiler that keeps the arguments of each function's first call, and the variables of main."""

    def __init__(self, paths: list[str]) -> None:
        self.paths = set(paths)
        self.arguments: dict[CodeType, dict[str, Any]] = {}
        self.mains: list[FrameType] = []

    def __call__(self, frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if event != "call" or code in self.arguments or code.co_filename not in self.paths:
            return
        self.arguments[code] = dict(frame.f_locals)
        caller = frame.f_back.f_code.co_name if frame.f_back else ""
        if caller in ("<module>", "main") and code.co_flags & CO_OPTIMIZED and code.co_name[0] != "<":
            self.mains.append(frame)  # which keeps its variables when it ends

    def variables_in(self, path: str) -> dict[str, Any]:
        frames = sorted(self.mains, key=lambda frame: frame.f_code.co_name == "main")
        own = (frame.f_locals for frame in frames if frame.f_code.co_filename == path)
        return {name: value for names in own for name, value in names.items() if name != "self"}

    def objects(self) -> Iterator[Any]:
        return (given["self"] for given in self.arguments.values() if "self" in given)


class Scope:
    """The globals of a module, and beside them the variables of its main function."""

    def __init__(self, names: dict[str, Any], variables: dict[str, Any]) -> None:
        self.names, self.variables = names, variables
        inner = (value for value in variables.values() if isinstance(value, FunctionType))
        self.cells = {n: c for f in inner for n, c in zip(f.__code__.co_freevars, f.__closure__ or ())}

    def all(self) -> dict[str, Any]:
        shared = {name: cell.cell_contents for name, cell in self.cells.items() if name in self.variables}
        return {**self.variables, **self.names, **shared}

    def __setitem__(self, name: str, value: Any) -> None:
        if name in self.cells:
            self.cells[name].cell_contents = value
        if name in self.variables:
            self.variables[name] = value
        if name not in self.cells:  # it may be a global too, that main has yet to set
            self.names[name] = value


def make_stand_ins_count(number: int) -> None:
    """Lets a program reckon with what it reads from its window, such as a slider's value."""
    for name in ("truediv", "floordiv", "rtruediv", "rfloordiv", "rsub", "rmul"):
        setattr(StandInType, f"__{name}__", StandInType.itself)
    setattr(StandInType, "__int__", lambda cls: number)
    setattr(StandInType, "__float__", lambda cls: float(number))


def with_main(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Yields what a main program runs, less its loop."""
    for statement in statements:
        if isinstance(statement, ast.If) and "__name__" in ast.dump(statement.test):
            yield from with_main(statement.body)
        elif not isinstance(statement, ast.While):
            yield statement


def forgive_constructors(tree: ast.Module) -> None:
    """Lets each go on after a statement that fails, as one may for want of a window or a file."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            for i, statement in enumerate(node.body):
                attempt: Any = ast.parse("try: pass\nexcept Exception: pass").body[0]
                for part in ast.walk(attempt):
                    ast.copy_location(part, statement)
                attempt.body, node.body[i] = [statement], attempt
