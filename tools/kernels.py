"""Prepares the kernels for Cython, so that each import and constant is written only once.

A kernel is an ordinary Python module that imports `cython`, with a .pxd file of C types beside it.
Cython wants imports and constants in that header, so this derives two files from the module:

- NAME.pxi, which the header includes. It has a `cimport` for each imported name that another
  header declares, and an enum of the module's whole-number constants, imported ones too.
- A copy of the module under build/, without those lines and without its `zeros(...)` arrays, which
  the header declares. Every other line keeps its number.

A module with a header that does not import `cython` is a twin: interpreted kernels use the module,
and compiled ones use the inline C of its header. Only the standard library is needed here.
"""

import ast
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

PACKAGES = ("ai", "game", "plugins")
STAGE = Path("build", "kernels")
INT_RANGE = range(-(2**31), 2**31)

_CIMPORT = re.compile(r"^\s*(?:from +([\w.]+) +cimport|cimport +([\w.]+))", re.MULTILINE)
_C_HEADER = re.compile(r'cdef extern from "([\w/]+\.h)"')
_ARITHMETIC = (ast.Constant, ast.Name, ast.Load, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator)


class KernelError(Exception):
    """A module and its header disagree."""


class Project:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._modules: dict[str, Module] = {}

    def module(self, name: str) -> "Module":
        if name not in self._modules:
            self._modules[name] = Module(self, name)
        return self._modules[name]

    def headed(self) -> list["Module"]:
        """The kernels and the twins."""
        headers = sorted(path for each in PACKAGES for path in (self.root / each).rglob("*.pxd"))
        names = (".".join(path.relative_to(self.root).with_suffix("").parts) for path in headers)
        return [self.module(name) for name in names]

    def kernels(self) -> list["Module"]:
        return [module for module in self.headed() if module.is_kernel]

    def prepare(self) -> None:
        for module in self.headed():
            _write(self.root / module.path.with_suffix(".pxi"), module.include)
            if module.is_kernel:
                _write(self.root / STAGE / module.path, module.staged)


class Module:
    def __init__(self, project: Project, name: str) -> None:
        self._project, self.name = project, name
        self.path = Path(*name.split(".")).with_suffix(".py")
        self.source = _read(project.root / self.path)
        self.header = _read(project.root / self.path.with_suffix(".pxd"))

    @property
    def is_kernel(self) -> bool:
        return bool(self.header and re.search(r"^import cython\b", self.source, re.MULTILINE))

    @cached_property
    def _tree(self) -> ast.Module:
        return ast.parse(self.source, self.path)

    @cached_property
    def declared(self) -> set[str]:
        """The classes, types, functions and variables that the header has at its top level."""
        names, is_extern = set(), False
        for line in filter(str.strip, re.sub(r"#.*", "", self.header).splitlines()):
            if line[0] != " ":
                is_extern = line.startswith("cdef extern")
            if is_extern == (line[0] == " ") and not line.startswith(("include", "from", "cimp")):
                bare = re.sub(r'\(.*|\[.*?\]|".*?"|:', "", line)
                names |= {part.split()[-1] for part in bare.split(",")}
        return names

    def _imports(self) -> Iterator[tuple[ast.ImportFrom, "Module"]]:
        for node in self._tree.body:
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(PACKAGES):
                yield node, self._project.module(node.module or "")

    @cached_property
    def _imported_constants(self) -> dict[str, int]:
        return {
            alias.name: other.constants[alias.name]
            for node, other in self._imports()
            for alias in node.names
            if alias.name.isupper() and alias.asname in (None, alias.name)
            if alias.name in other.constants
        }

    @cached_property
    def _own_constants(self) -> dict[ast.Assign, dict[str, int]]:
        known, found = dict(self._imported_constants), {}
        for node in self._tree.body:
            if isinstance(node, ast.Assign) and (values := _constants_of(node, known)):
                known |= values
                if not values.keys() & self.declared:
                    found[node] = values
        return found

    @cached_property
    def constants(self) -> dict[str, int]:
        own = {name: value for each in self._own_constants.values() for name, value in each.items()}
        return self._imported_constants | own

    @cached_property
    def include(self) -> str:
        lines = [f"# Derived from {self.path.name} by tools/kernels.py. Edits here are lost."]
        for node, other in self._imports():
            if names := [alias.name for alias in node.names if alias.name in other.declared]:
                lines.append(f"from {other.name} cimport {', '.join(names)}")
        for name, value in self.constants.items():
            is_exported = self.is_kernel and name not in self._imported_constants
            lines.append(f"{'cpdef' if is_exported else 'cdef'} enum:\n    {name} = {value}")
        return "\n".join(lines) + "\n"

    @cached_property
    def staged(self) -> str:
        lines = self.source.split("\n")

        def replace(node: ast.stmt, text: str) -> None:
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            lines[first:last] = [" " * node.col_offset + text] + [""] * (last - first - 1)

        for node, other in self._imports():
            derived = other.declared | self._imported_constants.keys()
            left = [ast.unparse(alias) for alias in node.names if alias.name not in derived]
            replace(node, f"from {other.name} import {', '.join(left)}" if left else "")
        for each in ast.walk(self._tree):
            if isinstance(each, ast.Assign) and self._is_left_to_header(each):
                replace(each, "pass")
        return "\n".join(lines)

    def _is_left_to_header(self, node: ast.Assign) -> bool:
        name = ast.unparse(node.targets[0]).rpartition(".")[2]
        match node.value:
            case ast.Call(func=ast.Name("zeros"), args=sizes):
                array = name + "".join(f"[{ast.unparse(size)}]" for size in sizes)
                if f" {array}" not in self.header:
                    raise KernelError(f"{self.path}:{node.lineno}: its header has no {array}")
                return True
            case ast.Name("int"):
                return name in self.declared  # a ctypedef
        return node in self._own_constants

    def ingredients(self) -> list[str]:
        """Every text that goes into the compiled module."""
        texts, waiting, seen = [self.staged], [self], {self.name}
        while waiting:
            module = waiting.pop()
            texts += [module.header, module.include]
            texts += [_read(self._project.root / name) for name in _C_HEADER.findall(module.header)]
            names = {"".join(each) for each in _CIMPORT.findall(module.header + module.include)}
            waiting += [self._project.module(name) for name in sorted(names - seen)]
            seen |= names
        return texts


def _constants_of(node: ast.Assign, known: dict[str, int]) -> dict[str, int]:
    """What a line such as `A = 2 * B`, `A, B = 0, 1` or `A, B = range(2)` sets, if it is one."""
    match node.value:
        case ast.Call(func=ast.Name("range"), args=[ast.Constant()]):
            pass
        case value if not all(isinstance(n, (*_ARITHMETIC, ast.unaryop)) for n in ast.walk(value)):
            return {}
    values: dict[str, int] = {}
    try:
        exec(ast.unparse(node), {"__builtins__": {"range": range}, **known}, values)
    except NameError:
        return {}
    fits = all(k.isupper() and type(v) is int and v in INT_RANGE for k, v in values.items())
    return values if fits else {}


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
