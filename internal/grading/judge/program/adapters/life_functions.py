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
    DISPLAY_MODULES, Budget, StandIn, StandInModules, Stopped,
    bound_by, cause_of, compiled_alone, defined_names, executed, imports, single_imports, used_names,
)
from life_places import MAX_ITEMS, Places, data_of, is_collection, is_member, is_point, value_of
from life_starting import Scope, Witness, forgive_constructors, make_stand_ins_count, with_main

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any, Dict, Iterator

    Message = Dict[str, Any]

# These only speed up or adorn a program, so it is the same without them.
OPTIONAL_MODULES = ["numba", "tqdm", "PIL", "rich", "keyboard", "pytest"]
MAKERS = ["create", "make", "new", "random", "empty"]  # class methods
LEETCODE_MODULES = ["typing", "collections", "itertools", "functools", "copy", "math", "heapq", "operator"]
EXEC_MODULE = SourceFileLoader.exec_module
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
STATEMENT_SECONDS, START_SECONDS, GUESS_SECONDS = 0.2, 0.5, 1.0
GUESS_WAITS = 20
OFFERED = 14  # is typed whenever a started program asks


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
        self.fields: dict[str, set[str]] = {}  # that the code assigns, by class, and by "" anywhere
        self.scopes: dict[ModuleType, Scope] = {}
        self.members: dict[str, Any] = {}  # of Enums, by the strings that stand for them
        self.point: Any = None  # the class of a started program's pairs
        self.witness: Witness | None = None  # once the program is started
        self.loaded = False
        self.waits_left = 0.0
        absent = [name for name in OPTIONAL_MODULES if not importlib.util.find_spec(name)]
        own = [os.path.splitext(os.path.basename(path))[0] for path in paths[1:]]
        self.stand_ins = StandInModules([name for name in DISPLAY_MODULES + absent if name not in own])

    def load(self, request: Message) -> None:
        if request.get("started") and not self.witness:
            self.witness, self.loaded = Witness(self.paths), False
            self.modules, self.scopes, self.callables = {}, {}, {}
            self.objects, self.lost = {}, {}
            make_stand_ins_count(OFFERED)
            for name, imported in list(sys.modules.items()):
                if getattr(imported, "__dict__", {}).get("__file__") in self.paths:
                    del sys.modules[name]
        if self.loaded:
            return

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            return self.run(loader.path, module) if loader.path in self.paths else EXEC_MODULE(loader, module)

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
        return str(OFFERED) if self.witness else ""

    def run(self, path: str, module: ModuleType) -> None:
        """Runs a file a statement at a time, and passes over those that fail or go on and on."""
        with open(path, "rb") as file:
            source = file.read()
        compile(source, path, "exec", dont_inherit=True)  # some errors show only in the whole
        tree = self.trees[path] = ast.parse(source, path)
        self.note_sources(path, source.decode(errors="replace").split("\n"))
        self.globals[path] = globals_in(symtable.symtable(importlib.util.decode_source(source), path, "exec"))
        self.fields.setdefault("", set()).update(assigned_in(tree))
        classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
        self.fields.update((node.name, assigned_in(node, "self")) for node in classes)
        names = vars(module)
        if "Solution" in defined_names(tree):
            names.update(leetcode_names(used_names(tree)))
        if self.witness:
            forgive_constructors(tree)
        for statement in single_imports(list((with_main if self.witness else without_main)(tree.body))):
            try:
                (self.start if self.witness else self.execute)(statement, path, names)
                self.stand_ins.supply(statement, tree, names)
            except (Exception, SystemExit, Stopped) as error:
                self.lost.update(dict.fromkeys(bound_by(executed(statement)), cause_of(error, self.lost)))

    def execute(self, statement: ast.stmt, path: str, names: dict[str, Any]) -> None:
        with budget(START_SECONDS if self.witness else STATEMENT_SECONDS, applies=not imports(statement)):
            exec(compiled_alone(statement, path, LAZY_ANNOTATIONS), names)

    def start(self, statement: ast.stmt, path: str, names: dict[str, Any]) -> None:
        """Executes a statement before the witness. A module that is missing is taken for a window's."""
        self.waits_left = GUESS_WAITS
        sys.setprofile(None if imports(statement) else self.witness)
        try:
            self.execute(statement, path, names)
        except ModuleNotFoundError as error:
            self.stand_ins.names.append(str(error.name))
            self.execute(statement, path, names)
        finally:
            sys.setprofile(None)

    def note_sources(self, path: str, lines: list[str]) -> None:
        for node in ast.walk(self.trees[path]):
            if isinstance(node, (ast.FunctionDef, ast.Lambda)):
                numbers = [getattr(part, "lineno", node.lineno) for part in ast.walk(node)]
                self.sources.setdefault((path, min(numbers)), "\n".join(lines[node.lineno - 1:max(numbers)]))

    def register(self) -> None:
        for prefix, module in self.modules.items():
            defined = defined_names(self.trees.get(str(module.__file__), ast.parse("")))
            seen: list[object] = []
            variables = self.witness.variables_in(str(module.__file__)) if self.witness else {}
            self.scopes[module] = Scope(vars(module), variables)
            values = self.scopes[module].all()
            # After "board = board()", only the object knows its class.
            hidden = {name: type(value) for name, value in values.items() if name == type(value).__name__}
            for name, value in {**values, **hidden}.items():
                if name not in defined or not isinstance(value, type) and not plain(value):
                    continue
                if value.__module__ != module.__name__ or any(value is other for other in seen):
                    continue
                seen.append(value)
                if not isinstance(value, type):
                    self.callables[f"{prefix}:{name}"] = module, None, name
                    continue
                members = filter(is_member, vars(value).get("_member_map_", {}).values())
                self.members.update((data_of(member), member) for member in members)
                self.callables[f"{prefix}:{name}"] = module, value, "__init__"
                for member in dir(value):
                    function = plain(inspect.getattr_static(value, member, None))
                    if function and function.__code__.co_filename in self.paths and member != "__init__":
                        if not member.startswith("__") or member in ("__next__", "__call__"):
                            self.callables[f"{prefix}:{name}.{member}"] = module, value, member
        classes = {owner for _, owner, _ in self.callables.values()}
        if self.witness:
            inner = (value for owner in classes if owner for value in vars(owner).values())
            self.point = next(filter(is_point, [*self.variables().values(), *inner]), None)
        made = [*(self.witness.objects() if self.witness else ()), *self.variables().values()]
        for own in (value for value in made if type(value) in classes):
            with contextlib.suppress(Exception):  # not all can be copied
                self.objects["copy of " + type(own).__name__] = copy.copy(own)

    def variables(self) -> dict[str, Any]:
        return {name: value for scope in self.scopes.values() for name, value in scope.all().items()}

    def listing(self) -> Message:
        values = self.variables()
        for _, owner, _ in self.callables.values():
            values.update(vars(owner) if owner else {})
        nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        missing = [error for error in self.lost.values() if isinstance(error, ModuleNotFoundError)]
        enums = dict.fromkeys(map(type, self.members.values()))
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
            "enums": [[n for n, m in self.members.items() if type(m) is enum] for enum in enums],
            "offered": OFFERED,
        }

    def member(self, key: str) -> Any:
        module, owner, name = self.callables[key]
        return inspect.getattr_static(owner, name) if owner else self.scopes[module].all()[name]

    def describe(self, key: str) -> Message:
        (_, owner, name), member = self.callables[key], self.member(key)
        function = plain(member)
        params = list(inspect.signature(function).parameters.values()) if function else []
        bound = owner is not None and not isinstance(member, staticmethod)
        makes = name == "__init__"
        makes |= isinstance(member, classmethod) and (name.startswith("from") or name in MAKERS)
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
        places = Places(self.paths, self.fields, self.scopes[self.callables[request["call"]][0]])
        try:
            with budget(GUESS_SECONDS, applies=request["trying"]):
                self.play(request, places)
                return {"places": self.show(request, places)}
        except NameError as error:
            if request["trying"] and isinstance(cause_of(error, self.lost), Stopped):
                return {"crash": True, "unfit": True}  # it lacks what was to come from the keyboard
            raise cause_of(error, self.lost) from None
        except Stopped:
            return {"crash": True, "endless": True}
        finally:
            places.restore()

    def value(self, value: Message, key: str, places: Places) -> Any:
        """Returns an argument for a callable."""
        if value["as"] == "place":
            return places.get(value["data"])
        if value["as"] != "own":
            return value_of(value, self.members, self.point)
        code = getattr(plain(self.member(key)), "__code__", None)
        given = self.witness.arguments.get(code, {}) if self.witness and code else {}
        name, known = value["data"], {**places.scope.all(), **given}
        return known.get(name, known.get(name.upper(), StandIn))

    def prepared(self, key: str, values: list[Message], places: Places) -> tuple[Any, list[Any]]:
        """Returns a function that makes a call, and its arguments."""
        _, owner, name = self.callables[key]
        made = places.roots.get("field")
        if not owner or name == "__init__":
            function = owner or self.member(key)
        else:
            function = getattr(made if isinstance(made, owner) else owner, name)
        arguments = [self.value(value, key, places) for value in values]
        return lambda: invoke(function, arguments, values), arguments

    def play(self, request: Message, places: Places) -> None:
        def set_all() -> None:
            for place, value in request["set"].items():
                with contextlib.suppress(Exception):
                    places.put(place, self.value(value, "", places))

        def run(calls: list[Message]) -> None:
            for call in calls:
                self.prepared(call["id"], call["with"], places)[0]()

        set_all()
        if request["make"] in self.objects:
            places.roots["field"] = copy.copy(self.objects[request["make"]])
        elif request["make"]:
            places.roots["field"] = self.prepared(request["make"], request["makeWith"], places)[0]()
        if request["prepare"]:
            set_all()
            with contextlib.suppress(Exception):
                run(request["prepare"])
        set_all()
        if request["put"]:
            places.put(request["put"], self.value(request["board"], "", places))
        result, printed = None, io.StringIO()
        step, arguments = self.prepared(request["call"], request["callWith"], places)
        afresh = any(value["as"] == "place" for value in request["callWith"])  # the step may replace that
        with contextlib.redirect_stdout(printed if request["show"] == "printed" else sys.stdout):
            for _ in range(request["times"]):
                run(request["ahead"])
                if afresh:
                    step = self.prepared(request["call"], request["callWith"], places)[0]
                result = step()
                run(request["after"])
        places.roots.update({"return": result, "printed": printed.getvalue(), "argument": arguments})

    def show(self, request: Message, places: Places) -> Message:
        wanted, result, made = request["show"], places.roots["return"], places.roots.get("field")
        shown = {}
        for getter in request["getters"]:
            with contextlib.nullcontext() if wanted else contextlib.suppress(Exception):
                shown["getter." + getter] = data_of(self.prepared(getter, [], places)[0]())
        if wanted:
            with contextlib.suppress(KeyError, TypeError):  # there is no such place this time
                shown[wanted] = data_of(places.get(wanted))
            return shown
        roots = ((kind, places.roots[kind]) for kind in ("global", "field", "return") if kind in places.roots)
        found = dict(item for root in roots for item in places.values(*root))
        found.update((f"return.{i}", v) for i, v in enumerate(result[:3] if type(result) is tuple else ()))
        found.update((f"argument.{i}", argument) for i, argument in enumerate(places.roots["argument"]))
        if not request["times"]:
            unset = self.globals[places.scope.names["__file__"]] - set(places.scope.all())
            shown.update(("global." + name, None) for name in unset)
            if places.is_own(made):
                shown.update(("field." + name, None) for name in self.fields[""] if not hasattr(made, name))
        shown.update((p, data_of(v)) for p, v in found.items() if is_collection(v) or not request["times"])
        return shown


def assigned_in(tree: ast.AST, owner: str = "") -> set[str]:
    targets = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    return {target.attr for target in targets if owner in ("", getattr(target.value, "id", ""))}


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
