"""Lets the judge call a student's Python, one case a line.

Usage: adapter.py step|golf|coords|filter|function FOLDER FILE...

Each line of standard input is a JSON request: "cells" (x, y, x, y, ...),
"width", "height" and "rounds" for a function, or "arguments" and "input" for a
script. Each reply is a line with "cells" or "printed", or else with "crash" or
"unreadable" and the "output" that shows it. What a function prints goes to
standard error. The first FILE is the main one. The kind "function" has its own
requests: see life_functions.py. This runs on Python 3.7 and later.
"""

from __future__ import annotations

import __future__
import ast
import builtins
import gc
import json
import os
import sys
import time
from types import CodeType, ModuleType

from life_loading import (
    DISPLAY_MODULES, Budget, StandInModules, Stopped,
    bound_by, cause_of, compiled_alone, executed, imports, single_imports,
)

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any, Dict, Iterator

    Message = Dict[str, Any]

CAMP_SIZE = {"width": 40, "height": 30}
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
WINDOW_SECONDS = 1.0  # of processor time, for a statement that may be a main loop
MAX_CELLS = 1 << 20
MAX_PRINTED = 16 << 20


class Unreadable(Exception):
    """The student's code ran, but what it left is no answer."""

    def __init__(self, problem: dict[str, object], *values: object) -> None:
        import reprlib

        self.problem = problem
        self.output = "".join(reprlib.repr(value) for value in values)


def parse(path: str) -> ast.Module:
    with open(path, "rb") as file:
        return ast.parse(file.read(), path)


def new_module(path: str, name: str = "student") -> dict[str, Any]:
    """Returns the globals of a new module."""
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    return vars(module)


def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        code: CodeType = compile(file.read(), path, "exec", dont_inherit=True)
    return code


def function(names: dict[str, Any], name: str, signature: str) -> Any:
    if not callable(names.get(name)):
        raise Unreadable({"kind": "no_function", "signature": signature})
    return names[name]


class Golf:
    """A module with c(p, r), imported as the contest's main program does."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.c: Any = None

    def load(self, request: Message) -> None:
        if self.c is None:
            names = new_module(self.path)
            exec(compiled(self.path), names)
            self.c = function(names, "c", "c(p, r)")

    def answer(self, request: Message) -> Message:
        result = self.c(pairs(request["cells"]) or None, request["rounds"])
        if result is None:
            return {"cells": []}
        if isinstance(result, (str, bytes)) or not hasattr(result, "__iter__"):
            raise Unreadable({"kind": "not_a_list"}, result)
        cells: list[int] = []
        for cell in result:
            cells += whole_pair(cell)
            if len(cells) > 2 * MAX_CELLS:
                raise Unreadable({"kind": "too_many_cells"})
        return {"cells": cells}


def pairs(numbers: list[int]) -> list[tuple[int, int]]:
    return list(zip(numbers[::2], numbers[1::2]))


def whole_pair(cell: Any) -> list[int]:
    """Takes any two values that equal whole numbers, such as 1.0 or numpy's."""
    try:
        x, y = cell
        if x == int(x) and y == int(y) and max(abs(int(x)), abs(int(y))) < 1 << 62:
            return [int(x), int(y)]
    except (TypeError, ValueError, OverflowError):
        pass
    raise Unreadable({"kind": "not_a_pair"}, cell)


class Step:
    """A file with step(grid, new_grid), which may be a whole Tk application.

    Its statements run one at a time. The window toolkit is a stand-in, and
    whatever fails for want of the application around step is passed over, so
    all that the student wrote for step stays as it is. The file runs again for
    each size of board, because constants may be derived from width and height.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self.size: dict[str, int] = {}
        self.names: dict[str, Any] = {}
        self.lost: dict[str, BaseException] = {}  # names whose statements failed
        self.endless: set[int] = set()  # the lines of statements that had to be stopped
        self.stand_ins = StandInModules(DISPLAY_MODULES)

    def load(self, request: Message) -> None:
        size = {"width": request["width"], "height": request["height"]}
        if size == self.size:
            return
        if not self.size:
            self.run(CAMP_SIZE, as_written=True)
        self.size = {}  # in case the run fails
        self.run(size, as_written=False)
        self.size = size

    def run(self, size: dict[str, int], as_written: bool) -> None:
        """Runs the file. Only with its own width and height is an error the student's:
        a start pattern, say, need not fit the judge's boards."""
        self.names, self.lost = new_module(self.path), {}
        self.names.update(size)
        compiled(self.path)  # some errors show only in the whole
        tree = parse(self.path)
        players = callers_of_step(tree.body)
        to_blame = as_written  # until something is passed over
        for statement in single_imports(tree.body):
            if plays(statement, players) or statement.lineno in self.endless:
                to_blame = False
                continue
            try:
                self.execute(statement, tree)
            except (Exception, SystemExit, Stopped) as error:
                if to_blame and not self.stand_ins.used and not wants_surroundings(statement, error):
                    raise
                to_blame = False
                self.lost.update(dict.fromkeys(bound_by(executed(statement)), cause_of(error, self.lost)))
                if isinstance(error, Stopped):
                    self.endless.add(statement.lineno)
            if not as_written:
                self.names.update(size)
        if "step" in self.lost and "step" not in self.names:
            raise self.lost["step"]
        function(self.names, "step", "step(grid, new_grid)")

    def execute(self, statement: ast.stmt, tree: ast.Module) -> None:
        code = compiled_alone(statement, self.path, LAZY_ANNOTATIONS)
        if imports(statement) or not self.stand_ins.used:
            exec(code, self.names)
            return self.stand_ins.supply(statement, tree, self.names)
        # No one can close a window that is a stand-in, so its loop would never end.
        sleep = time.sleep
        setattr(time, "sleep", lambda seconds: None)
        try:
            with Budget(WINDOW_SECONDS):
                exec(code, self.names)
        finally:
            setattr(time, "sleep", sleep)

    def answer(self, request: Message) -> Message:
        width, height = self.size["width"], self.size["height"]
        grid = [[0] * height for _ in range(width)]
        new_grid = [[0] * height for _ in range(width)]
        for x, y in pairs(request["cells"]):
            grid[x][y] = 1
        before = [column[:] for column in grid]
        self.names.update(self.size)
        try:
            result = self.names["step"](grid, new_grid)
        except NameError as error:
            raise cause_of(error, self.lost) from None
        cells = live_cells(new_grid, width, height)
        if not cells and result is not None:
            return {"cells": [], "remark": "returned"}
        if not cells and repr(grid) != repr(before):
            return {"cells": [], "remark": "changed-grid"}
        return {"cells": cells}


def live_cells(grid: list[Any], width: int, height: int) -> list[int]:
    if len(grid) != width or any(not hasattr(c, "__len__") or len(c) != height for c in grid):
        raise Unreadable({"kind": "resized", "x": width, "y": height}, grid)
    cells: list[int] = []
    for x, column in enumerate(grid):
        for y, value in enumerate(column):
            if hasattr(value, "__len__") or value not in (0, 1):
                raise Unreadable({"kind": "not_a_cell", "x": x, "y": y}, value)
            if value:
                cells += (x, y)
    return cells


def wants_surroundings(statement: ast.stmt, error: BaseException) -> bool:
    """Reports whether a statement failed for want of a module, a file, a keyboard or arguments."""
    names = {getattr(node, field, "") for node in executed(statement) for field in ("attr", "id")}
    return "argv" in names or isinstance(error, (ImportError, EOFError, OSError, SystemExit))


def called(nodes: Iterator[ast.AST]) -> set[str]:
    return {n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)}


def callers_of_step(statements: list[ast.stmt]) -> set[str]:
    """Returns step, and the functions and classes that call it directly or through others."""
    definitions = [s for s in statements if isinstance(s, (ast.FunctionDef, ast.ClassDef))]
    calls = {definition.name: called(ast.walk(definition)) for definition in definitions}
    callers = {"step"}
    for _ in calls:
        callers |= {name for name, callees in calls.items() if callees & callers}
    return callers


def plays(statement: ast.stmt, players: set[str]) -> bool:
    """Reports whether a statement plays the game itself, which it may do for ever."""
    return bool(called(executed(statement)) & players) and "step" not in bound_by(executed(statement))


class Script:
    """A whole program. Each case gets a fork, which is as fresh as a new Python
    and many times quicker. Its three streams are files in the scratch folder."""

    STREAMS = (".stdin", ".stdout", ".stderr")

    def __init__(self, root: str, paths: list[str]) -> None:
        self.root, self.path, self.others = root, paths[0], paths[1:]
        self.code: Any = None
        self.lost: dict[str, BaseException] = {}  # a student's names whose statements failed

    def load(self, request: Message) -> None:
        if self.code is not None:
            return
        if os.path.basename(self.path) == "life_harness.py":
            self.load_student()
        self.code = compiled(self.path)
        for node in parse(self.path).body:  # importing numpy once is enough
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                exec(compiled_alone(node, self.path, 0), {})
        gc.freeze()  # or each fork would copy every page as it ends

    def load_student(self) -> None:
        """Gives a harness the module student, without its window and its demonstration."""
        from life_functions import Functions

        main = os.path.join(os.path.dirname(self.path), "student.py")
        functions, keyboard = Functions(self.root, [main, *self.others]), input
        functions.load({})
        functions.waits_left, self.lost = float("inf"), functions.lost
        sys.modules["student"] = next(iter(functions.modules.values()))
        setattr(builtins, "input", keyboard)
        sys.stdout.flush()  # or each fork would print it again

    def answer(self, request: Message) -> Message:
        for name, content in zip(self.STREAMS, (request["input"], "", "")):
            with open(name, "w") as file:
                file.write(content)
        child = os.fork()
        if child == 0:
            return {"forked": True}
        status = os.waitpid(child, 0)[1]
        if os.path.getsize(".stdout") > MAX_PRINTED or status and os.path.getsize(".stderr") > MAX_PRINTED:
            return {"flooded": True}
        with open(".stderr" if status else ".stdout", errors="replace") as file:
            said = file.read()
        if status == 0:
            return {"printed": said}
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
        return {"crash": True, "output": said[-4096:] or f"exit status {code}"}

    def run(self, arguments: list[str]) -> None:
        """Runs the script in the fork, which then ends as any Python does."""
        for number, name in enumerate(self.STREAMS):
            os.dup2(os.open(name, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY), number)
        sys.argv[1:] = arguments
        sys.excepthook = lambda _, error, __: print(traceback_of(cause_of(error, self.lost)), file=sys.stderr)
        exec(self.code, new_module(self.path, "__main__"))


def traceback_of(error: BaseException) -> str:
    """Returns the traceback that the student would see: without the adapter in it."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    ours = os.path.dirname(__file__)
    report.stack[:] = [
        frame for frame in report.stack
        if os.path.dirname(frame.filename) != ours
        and not frame.filename.startswith((ast.__file__, "<frozen"))
    ]
    lines = list(report.format(chain=False))
    return "".join(lines if report.stack else report.format_exception_only())


def reply_to(student: Any, request: Message) -> Message:
    loaded = False
    try:
        student.load(request)
        loaded = True
        reply: Message = student.answer(request)
        return reply
    except Unreadable as error:
        return {"unreadable": error.problem, "output": error.output, "broken": not loaded}
    except BaseException as error:  # exit() too
        return {"crash": True, "output": traceback_of(error), "broken": not loaded}


def main() -> None:
    kind, root, *paths = sys.argv[1:]
    path = paths[0]
    sys.argv = [path]
    if len(paths) > 1:  # last, so that a file's name cannot hide one of Python's modules
        sys.path += dict.fromkeys([root] + [os.path.dirname(path) for path in paths])
    # The student's code gets other streams, so that it cannot garble the talk.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    student: Any
    if kind == "function":
        from life_functions import Functions

        student = Functions(root, paths)
    else:
        student = Step(path) if kind == "step" else Golf(path) if kind == "golf" else Script(root, paths)
    for line in requests:
        request = json.loads(line)
        reply = reply_to(student, request)
        if isinstance(student, Script) and "forked" in reply:
            return student.run(request["arguments"])
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
