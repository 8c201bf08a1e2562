"""Lists a student's functions, and calls them as the judge asks. Package calls has the protocol."""

from __future__ import annotations

import __future__
import ast
import builtins
import contextlib
import importlib
import importlib.util
import inspect
import os
import sys
import time
from importlib.machinery import SourceFileLoader
from types import FunctionType, ModuleType

from life_loading import (
    DISPLAY_MODULES, Budget, StandIn, StandInModules, Stopped,
    bound_by, cause_of, compiled_alone, defined_names, executed, imports, single_imports, used_names,
)

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any, Dict, Iterator

    Message = Dict[str, Any]

# These only speed up or adorn a program, so it is the same without them.
OPTIONAL_MODULES = ["numba", "tqdm", "PIL", "rich", "keyboard", "pytest"]
LEETCODE_MODULES = ["typing", "collections", "itertools", "functools", "copy", "math", "heapq", "operator"]
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
STATEMENT_SECONDS, GUESS_SECONDS = 0.2, 1.0
GUESS_WAITS = 20
MAX_ITEMS = 1 << 20


class Functions:
    """A student's files, as modules of one package."""

    def __init__(self, root: str, paths: list[str]) -> None:
        self.root, self.paths = root, paths
        self.modules: dict[str, ModuleType] = {}
        self.trees: dict[str, ast.Module] = {}  # by path
        self.sources: dict[tuple[str, int], str] = {}  # of functions, by path and first line
        self.lost: dict[str, BaseException] = {}  # names whose statements failed
        self.callables: dict[str, tuple[ModuleType, Any, str]] = {}  # module, class and name
        self.loaded = False
        self.waits_left = 0.0
        absent = [name for name in OPTIONAL_MODULES if not importlib.util.find_spec(name)]
        own = [os.path.splitext(os.path.basename(path))[0] for path in paths[1:]]
        self.stand_ins = StandInModules([name for name in DISPLAY_MODULES + absent if name not in own])

    def load(self, request: Message) -> None:
        if self.loaded:
            return
        usual = SourceFileLoader.exec_module

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            return self.run(loader.path, module) if loader.path in self.paths else usual(loader, module)

        setattr(SourceFileLoader, "exec_module", exec_module)
        setattr(os, "system", lambda command: 0)  # which clears the screen
        setattr(time, "sleep", self.wait)
        setattr(builtins, "input", self.wait)
        package = sys.modules["handed_in"] = ModuleType("handed_in")
        package.__path__ = [self.root]
        for path in self.paths:
            name = os.path.relpath(path, self.root).rsplit(".", 1)[0].replace(os.sep, ".")
            spec: Any = importlib.util.spec_from_loader("handed_in." + name, SourceFileLoader("", path))
            module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
            module.__file__ = path
            try:
                self.run(path, module)
            except SyntaxError:
                if path == self.paths[0]:
                    raise
            self.modules[name] = module
        self.register()
        self.loaded = True

    def wait(self, *arguments: object) -> str:
        """Stands in for sleep and input. Code that waits again and again is a main loop."""
        self.waits_left -= 1
        if self.waits_left < 0:
            raise Stopped
        return ""

    def run(self, path: str, module: ModuleType) -> None:
        """Runs a file a statement at a time, and passes over those that fail or go on and on."""
        with open(path, "rb") as file:
            source = file.read()
        compile(source, path, "exec", dont_inherit=True)  # some errors show only in the whole
        tree = self.trees[path] = ast.parse(source, path)
        self.note_sources(path, source.decode(errors="replace").split("\n"))
        names = vars(module)
        if "Solution" in defined_names(tree):
            names.update(leetcode_names(used_names(tree)))
        for statement in single_imports(list(without_main(tree.body))):
            try:
                with budget(STATEMENT_SECONDS, applies=not imports(statement)):
                    exec(compiled_alone(statement, path, LAZY_ANNOTATIONS), names)
                self.stand_ins.supply(statement, tree, names)
            except (Exception, SystemExit, Stopped) as error:
                self.lost.update(dict.fromkeys(bound_by(executed(statement)), cause_of(error, self.lost)))

    def note_sources(self, path: str, lines: list[str]) -> None:
        for node in ast.walk(self.trees[path]):
            if isinstance(node, (ast.FunctionDef, ast.Lambda)):
                numbers = [getattr(part, "lineno", node.lineno) for part in ast.walk(node)]
                self.sources.setdefault((path, min(numbers)), "\n".join(lines[node.lineno - 1:max(numbers)]))

    def register(self) -> None:
        for prefix, module in self.modules.items():
            defined = defined_names(self.trees.get(str(module.__file__), ast.parse("")))
            seen: list[object] = []
            for name, value in list(vars(module).items()):
                if name not in defined or not isinstance(value, type) and not plain(value):
                    continue
                if value.__module__ != module.__name__ or any(value is other for other in seen):
                    continue
                seen.append(value)
                if not isinstance(value, type):
                    self.callables[f"{prefix}:{name}"] = module, None, name
                    continue
                self.callables[f"{prefix}:{name}"] = module, value, "__init__"
                for member in dir(value):
                    function = plain(inspect.getattr_static(value, member, None))
                    if function and function.__code__.co_filename in self.paths and member != "__init__":
                        if not member.startswith("__") or member in ("__next__", "__call__"):
                            self.callables[f"{prefix}:{name}.{member}"] = module, value, member

    def listing(self) -> Message:
        values = {name: value for module in self.modules.values() for name, value in vars(module).items()}
        for _, owner, _ in self.callables.values():
            values.update(vars(owner) if owner else {})
        used = {name for tree in self.trees.values() for name in used_names(tree)}
        missing = [error for error in self.lost.values() if isinstance(error, ModuleNotFoundError)]
        return {
            "callables": [self.describe(key) for key in self.callables],
            "numbers": {name: n for name, n in values.items() if type(n) is int and abs(n) < MAX_ITEMS},
            "undefined": sorted(used - set(values)),
            "importError": next((f"ModuleNotFoundError: {e}" for e in missing), ""),
            "dynamic": True,
            "pairs": True,
            "numpy": "numpy" in sys.modules,
        }

    def describe(self, key: str) -> Message:
        module, owner, name = self.callables[key]
        member = inspect.getattr_static(owner, name) if owner else vars(module)[name]
        function = plain(member)
        params = list(inspect.signature(function).parameters.values()) if function else []
        bound = owner is not None and not isinstance(member, staticmethod)
        makes = name == "__init__"
        makes |= isinstance(member, classmethod) and name.startswith("from")
        code = function.__code__ if function else None
        return {
            "id": key,
            "name": name if name != "__init__" else "",
            "class": owner.__name__ if owner else "",
            "method": bound and not makes and not isinstance(member, classmethod),
            "makes": makes,
            "params": [
                {"name": p.name, "optional": p.default is not p.empty}
                for p in params[bound:] if p.kind <= p.POSITIONAL_OR_KEYWORD
            ],
            "source": self.sources.get((code.co_filename, code.co_firstlineno), "") if code else "",
        }

    def answer(self, request: Message) -> Message:
        if request["list"]:
            return self.listing()
        self.waits_left = GUESS_WAITS if request["trying"] else float("inf")
        try:
            with budget(GUESS_SECONDS, applies=request["trying"]):
                return {"places": self.call(request)}
        except NameError as error:
            raise cause_of(error, self.lost) from None
        except Stopped:
            return {"crash": True, "endless": True}

    def call(self, request: Message) -> Message:
        module, owner, name = self.callables[request["call"]]
        vars(module).update(request["globals"])
        made = None
        if request["make"]:
            _, owner, maker = self.callables[request["make"]]
            make = owner if maker == "__init__" else getattr(owner, maker)
            made = invoke(make, [value_of(value) for value in request["makeWith"]], request["makeWith"])
        if request["put"]:
            kind, place = request["put"].split(".", 1)
            setattr(made if kind == "field" else module, place, value_of(request["board"]))
        arguments = [value_of(value) for value in request["callWith"]]
        holder = made if request["make"] else owner or module
        result = None
        for _ in range(request["times"]):
            result = invoke(getattr(holder, name), arguments, request["callWith"])

        places = {"return": result}
        if isinstance(result, tuple) and result:
            places["return.0"] = result[0]
        places.update((f"argument.{i}", argument) for i, argument in enumerate(arguments))
        for kind, thing in ("return", result), ("field", made), ("global", module):
            places.update((f"{kind}.{field}", value) for field, value in fields(thing))
        if request["show"] in places:
            return {request["show"]: data_of(places[request["show"]])}
        shown = {place: data_of(value) for place, value in places.items() if is_collection(value)}
        for getter in request["getters"]:
            with contextlib.nullcontext() if request["show"] else contextlib.suppress(Exception):
                shown["getter." + getter] = data_of(getattr(made, self.callables[getter][2])())
        return shown


def budget(seconds: float, applies: bool) -> Any:
    return Budget(seconds) if applies else contextlib.nullcontext()


def without_main(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Leaves out the main loop. Of what only a main program runs, it keeps the settings."""
    for statement in statements:
        if isinstance(statement, ast.If) and "__name__" in ast.dump(statement.test):
            settings = ast.Assign, ast.FunctionDef
            yield from (s for s in statement.body if isinstance(s, settings) or imports(s))
        elif not isinstance(statement, ast.While):
            yield statement


def leetcode_names(wanted: set[str]) -> Iterator[tuple[str, Any]]:
    """Yields what LeetCode imports for its users. The name copy is the module there."""
    for name in LEETCODE_MODULES:
        module = importlib.import_module(name)
        yield from ((member, getattr(module, member)) for member in wanted if hasattr(module, member))
        yield name, module


def plain(value: Any) -> FunctionType | None:
    """Returns the function behind a decorator, if value is a function at all."""
    if isinstance(value, (staticmethod, classmethod)):
        value = value.__func__
    if callable(value) and not isinstance(value, type):
        value = inspect.unwrap(value)
    return value if isinstance(value, FunctionType) else None


def invoke(function: Any, arguments: list[Any], values: list[Message]) -> Any:
    """Calls a function. After an argument that is left to its default, the others go by name."""
    given = [value["as"] != "default" for value in values]
    if all(given):
        return function(*arguments)
    names = inspect.signature(function).parameters
    return function(**{name: argument for name, argument, use in zip(names, arguments, given) if use})


def value_of(value: Message) -> Any:
    kind, data = value["as"], value["data"]
    if kind == "numpy":
        return sys.modules["numpy"].array(data)
    if kind in ("set", "pairs"):
        return (set if kind == "set" else list)(map(tuple, data))
    return StandIn if kind == "stand-in" else data


def fields(thing: Any) -> Iterator[tuple[str, Any]]:
    if thing is not None and not isinstance(thing, type):
        names = [*getattr(type(thing), "__dict__", ()), *vars(thing)] if hasattr(thing, "__dict__") else []
        for name in names:
            value = inspect.getattr_static(thing, name, None)
            if not name.startswith("__") and is_collection(value):
                yield name, value


def is_collection(value: Any) -> bool:
    kind = type(value)
    return issubclass(kind, (list, tuple, set, frozenset)) or kind.__name__ in ("ndarray", "generator")


def data_of(value: Any, depth: int = 0) -> Any:
    """Returns what JSON can hold of a value, down to the cells of a board."""
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if value is None or isinstance(value, (str, int)) or isinstance(value, float) and abs(value) < 1e18:
        return value
    if depth < 2 and is_collection(value):
        items = zip(value, range(MAX_ITEMS if type(value).__name__ != "generator" or depth else 10_000))
        return [item if type(item) is int else data_of(item, depth + 1) for item, _ in items]
    return {"type": type(value).__name__}
