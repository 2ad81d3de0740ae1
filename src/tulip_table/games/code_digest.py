"""Tells one version of some code from another, so that the cache never serves what older code made."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path


@cache
def code_digest(module: Path) -> str:
    """It changes whenever one of the module's `sources` does."""
    digest = hashlib.sha256()
    for source in sources(module):
        digest.update(_text(source))
    return digest.hexdigest()[:16]


def sources(module: Path) -> list[Path]:
    """A module, and every module of its top-level package that it imports, directly or not."""
    found = [module]
    for source in found:
        found += [imported for imported in _imported_by(source) if imported not in found]
    return found


@cache
def _text(source: Path) -> bytes:
    """Read once, since an upgrade may replace the file while this process still runs the old code."""
    return source.read_bytes()


@cache
def _imported_by(source: Path) -> tuple[Path, ...]:
    """A package's `__init__` counts only if a name is taken from it, or else each module would reach all."""
    root = next(folder for folder in source.parents if not (folder / "__init__.py").is_file())
    package = root / source.relative_to(root).parts[0]
    files = []
    for statement in _imports(ast.parse(_text(source))):
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                places = [_place(root, alias.name)]
            else:
                start = source.parents[statement.level - 1] if statement.level else root
                origin = _place(start, statement.module or "")
                places = [origin / alias.name, origin]
            if places[0].is_relative_to(package):
                files.append(next(filter(None, map(_file_of, places)), None))
    return tuple(dict.fromkeys(filter(None, files)))


def _imports(node: ast.AST) -> Iterator[ast.Import | ast.ImportFrom]:
    """Those that run when the module is loaded."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield child
        elif not (isinstance(child, ast.FunctionDef | ast.expr) or _is_for_types(child)):
            yield from _imports(child)


def _is_for_types(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse


def _place(folder: Path, dotted_name: str) -> Path:
    return folder.joinpath(*dotted_name.split("."))


def _file_of(place: Path) -> Path | None:
    """Windows and macOS would find `solver.py` for the class `Solver`, so the spelling is compared."""
    if not place.parent.is_dir():
        return None
    names = {entry.name for entry in place.parent.iterdir()}
    if place.name in names and (place / "__init__.py").is_file():
        return place / "__init__.py"
    return place.with_name(f"{place.name}.py") if f"{place.name}.py" in names else None
