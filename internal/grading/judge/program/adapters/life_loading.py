"""Runs a student's file without the window, the keyboard and the demonstration around it."""

from __future__ import annotations

import _thread
import ast
import builtins
import sys
import time
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any, Iterator

DISPLAY_MODULES = (
    "tkinter _tkinter Tkinter customtkinter turtle pygame pyglet pyxel arcade graphics kivy wx curses "
    "PyQt5 PyQt6 PySide2 PySide6 matplotlib pylab seaborn IPython ipywidgets imageio cv2 colorama termcolor"
).split()
TK_TRUTHS = {"TRUE": 1, "YES": 1, "ON": 1, "FALSE": 0, "NO": 0, "OFF": 0}  # a step may use them for cells
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


class Stopped(BaseException):
    """Code that the judge ran on a guess has not come to an end."""


class Budget:
    """Stops the code within it after some processor time, which a busy machine does not use up."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.over = _thread.allocate_lock()

    def __enter__(self) -> None:
        import signal

        signal.signal(signal.SIGINT, self.stop)
        self.over.acquire()
        _thread.start_new_thread(self.watch, (time.process_time() + self.seconds,))

    def __exit__(self, *error: object) -> None:
        self.over.release()

    def watch(self, end: float) -> None:
        while not self.over.acquire(timeout=0.02):
            if time.process_time() > end:
                _thread.interrupt_main()

    def stop(self, *signal: object) -> None:
        if self.over.locked():
            raise Stopped


class StandInType(type):
    """Is anything from a window toolkit. It is a class, so that one can be derived from it."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__") or cls is not StandIn:
            raise AttributeError(name)
        return cls

    def __call__(cls, *arguments: Any, **options: Any) -> Any:
        if cls is not StandIn:
            return super().__call__(*arguments, **options)
        decorates = len(arguments) == 1 and isinstance(arguments[0], FunctionType)
        return arguments[0] if decorates else cls

    def __iter__(cls) -> Iterator[Any]:
        return iter(())

    def itself(cls, *arguments: Any) -> Any:
        return cls

    __getitem__ = __setitem__ = __add__ = __radd__ = __sub__ = __mul__ = itself
    __or__ = __ror__ = itself


class StandIn(metaclass=StandInType):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn

    def __setitem__(self, name: Any, value: Any) -> None:
        pass


class StandInModules:
    """Answers the import of a window toolkit, whether or not one is installed."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.used = False
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name.split(".")[0] not in self.names:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self.used = True
        vars(module).update(TK_TRUTHS, __all__=list(TK_TRUTHS))
        vars(module).update(__getattr__=lambda name: getattr(StandIn, name))

    def supply(self, statement: ast.stmt, tree: ast.Module, names: dict[str, Any]) -> None:
        """After "from tkinter import *", stands in for all that the file uses and does not define."""
        if not isinstance(statement, ast.ImportFrom) or statement.names[0].name != "*":
            return
        if (statement.module or "").split(".")[0] in self.names:
            for name in used_names(tree) - defined_names(tree):
                names.setdefault(name, StandIn)


def used_names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - set(vars(builtins))


def defined_names(tree: ast.AST) -> set[str]:
    return set(bound_by(ast.walk(tree))) | {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)}


def single_imports(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Splits "import a, b", so that b is there even if a is not."""
    for statement in statements:
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                yield ast.copy_location(ast.Import(names=[alias]), statement)
        else:
            yield statement


def executed(node: ast.AST) -> Iterator[ast.AST]:
    """Yields node and all in it but for the insides of definitions."""
    yield node
    if not isinstance(node, DEFINITIONS):
        for child in ast.iter_child_nodes(node):
            yield from executed(child)


def imports(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.alias) for node in executed(statement))


def bound_by(nodes: Iterator[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.split(".")[0]
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name


def cause_of(error: BaseException, lost: dict[str, BaseException]) -> BaseException:
    """Traces a missing name to the failure of the statement that should have defined it."""
    for name, cause in lost.items():
        if isinstance(error, NameError) and f"name '{name}' is not" in str(error):
            # Raised again and again, it would gather an ever longer traceback.
            return cause.with_traceback(vars(cause).setdefault("first_traceback", cause.__traceback__))
    return error


def compiled_alone(statement: ast.stmt, path: str, flags: int) -> Any:
    module = ast.parse("")
    module.body = [statement]
    return compile(module, path, "exec", flags, dont_inherit=True)
