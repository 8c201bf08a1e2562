"""Lists a student's functions, and calls them as the judge asks. Package calls has the protocol."""

from __future__ import annotations

import __future__
import ast
import builtins
import contextlib
import copy
import importlib
import importlib.util
import inspect
import io
import os
import symtable
import sys
import time
from importlib.machinery import SourceFileLoader
from types import FunctionType, ModuleType

from life_loading import (
    DISPLAY_MODULES, Budget, StandInModules, Stopped,
    bound_by, cause_of, compiled_alone, defined_names, executed, imports, single_imports, used_names,
)
from life_places import MAX_ITEMS, Places, data_of, is_collection, value_of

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


class Functions:
    """A student's files, as modules of one package."""

    def __init__(self, root: str, paths: list[str]) -> None:
        self.root, self.paths = root, paths
        self.modules: dict[str, ModuleType] = {}
        self.trees: dict[str, ast.Module] = {}  # by path
        self.sources: dict[tuple[str, int], str] = {}  # of functions, by path and first line
        self.lost: dict[str, BaseException] = {}  # names whose statements failed
        self.callables: dict[str, tuple[ModuleType, Any, str]] = {}  # module, class and name
        self.objects: dict[str, Any] = {}  # that the program made of its own classes, as it left them
        self.globals: dict[str, set[str]] = {}  # the names that each file uses so, by path
        self.fields: set[str] = set()  # that the code assigns anywhere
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
        self.globals[path] = globals_in(symtable.symtable(importlib.util.decode_source(source), path, "exec"))
        attributes = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute))
        self.fields.update(n.attr for n in attributes if isinstance(n.ctx, ast.Store))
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
        classes = {owner for _, owner, _ in self.callables.values()}
        for own in (v for m in self.modules.values() for v in vars(m).values() if type(v) in classes):
            with contextlib.suppress(Exception):  # not all can be copied
                self.objects["copy of " + type(own).__name__] = copy.copy(own)

    def listing(self) -> Message:
        values = {name: value for module in self.modules.values() for name, value in vars(module).items()}
        for _, owner, _ in self.callables.values():
            values.update(vars(owner) if owner else {})
        nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        missing = [error for error in self.lost.values() if isinstance(error, ModuleNotFoundError)]
        copiers = [
            {"id": key, "class": type(own).__name__, "makes": True, "bypasses": True}
            for key, own in self.objects.items()
        ]
        return {
            "callables": [self.describe(key) for key in self.callables] + copiers,
            "numbers": {name: n for name, n in values.items() if type(n) is int and abs(n) < MAX_ITEMS},
            "importError": next((f"ModuleNotFoundError: {e}" for e in missing), ""),
            "dynamic": True,
            "pairs": True,
            "dicts": any(
                isinstance(n, (ast.Dict, ast.DictComp)) or getattr(n, "id", "").endswith("dict")
                for n in nodes
            ),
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
        as_written = name.replace(f"_{owner.__name__}__", "__") if owner else name
        return {
            "id": key,
            "name": "" if name == "__init__" else as_written,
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

    def make(self, request: Message) -> Any:
        if request["make"] in self.objects:
            return copy.copy(self.objects[request["make"]])
        _, owner, name = self.callables[request["make"]]
        values = request["makeWith"]
        maker = owner if name == "__init__" else getattr(owner, name)
        return invoke(maker, [value_of(value) for value in values], values)

    def call(self, request: Message) -> Message:
        module, owner, name = self.callables[request["call"]]
        places = Places({owner for _, owner, _ in self.callables.values()}, {"global": module})
        places.set_all(request["set"])
        if request["make"]:
            places.roots["field"] = self.make(request)
            places.set_all(request["set"])
        if request["put"]:
            places.put(request["put"], value_of(request["board"]))
        arguments = [value_of(value) for value in request["callWith"]]
        holder = places.roots.get("field", owner or module)
        result, printed = None, io.StringIO()
        with contextlib.redirect_stdout(printed if request["show"] == "printed" else sys.stdout):
            for _ in range(request["times"]):
                result = invoke(getattr(holder, name), arguments, request["callWith"])

        places.roots["return"] = result
        found = {"return": result, "printed": printed.getvalue(), **dict(places.values())}
        if isinstance(result, tuple) and result:
            found["return.0"] = result[0]
        found.update((f"argument.{i}", argument) for i, argument in enumerate(arguments))
        if request["show"] in found:
            return {request["show"]: data_of(found[request["show"]])}
        shown = {place: data_of(v) for place, v in found.items() if is_collection(v) or not request["times"]}
        if not request["times"]:
            unset = self.globals[str(module.__file__)] - set(vars(module))
            shown.update(("global." + name, None) for name in unset)
            if request["make"]:
                shown.update(("field." + name, None) for name in self.fields if not hasattr(holder, name))
        for getter in request["getters"]:
            with contextlib.nullcontext() if request["show"] else contextlib.suppress(Exception):
                shown["getter." + getter] = data_of(getattr(holder, self.callables[getter][2])())
        return shown


def globals_in(table: symtable.SymbolTable) -> set[str]:
    own = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return own.union(*map(globals_in, table.get_children())) - set(vars(builtins))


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
    names = list(inspect.signature(function).parameters)
    if isinstance(function, type):  # its metaclass may have a signature of its own
        names = list(inspect.signature(getattr(function, "__init__")).parameters)[1:]
    return function(**{name: argument for name, argument, use in zip(names, arguments, given) if use})
