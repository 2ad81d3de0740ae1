"""Gathers every message into locales/messages.pot. With --check, says whether that file is current.

Babel's own readers pass over a call inside an f-string, and in JavaScript one inside another call. So Python
and JavaScript are read here, and a message that is not written out in its call is an error.
"""

import ast
import io
import re
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po
from jinja2 import Environment, nodes

from tulip_table.words.template import on_one_line

PACKAGE = Path(__file__).resolve().parents[1] / "src" / "tulip_table"
TEMPLATE = PACKAGE / "locales" / "messages.pot"
NOTE = "Translators:"

# By function, the arguments that are the message, as xgettext counts them.
ONE, FORMS, IN_CONTEXT = (1,), (1, 2), ((1, "c"), 2)
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(["Message", "t", "rich"], ONE),
    **dict.fromkeys(["plural", "richPlural"], FORMS),
    **dict.fromkeys(["in_context", "inContext"], IN_CONTEXT),
}

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_SCRIPT_CALL = re.compile(
    rf"(?<![\w$])(?<![^.]\.)({'|'.join(KEYWORDS)})\(\s*(?:({_STRING})\s*(?=[,)])(?:,\s*({_STRING})\s*(?=[,)]))?)?"
)
_SCRIPT_COMMENT = re.compile(r"/\*\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)

Call = tuple[int, str, Sequence[object]]
"""A line, a function, and its first arguments: the text of each that is a literal."""


class NotWrittenOut(Exception):
    """A message that is only known when the code runs cannot be found for translators."""


def calls_in_python(source: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(source)):
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in KEYWORDS):
            continue
        # `words` itself makes messages from a Source.
        if not (node.args and ast.unparse(node.args[0]).startswith("Source(")):
            literals = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            yield node.lineno, node.func.id, literals


def calls_in_script(source: str) -> Iterator[Call]:
    code = _SCRIPT_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    for call in _SCRIPT_CALL.finditer(code):
        literals = [ast.literal_eval(each) for each in call.groups()[1:] if each]
        yield code.count("\n", 0, call.start()) + 1, call[1], literals


def calls_in_page(source: str) -> Iterator[Call]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in KEYWORDS:
            literals = [each.value if isinstance(each, nodes.Const) else None for each in call.args]
            yield call.lineno, call.node.name, [on_one_line(s) if isinstance(s, str) else s for s in literals]


READERS = {".py": calls_in_python, ".js": calls_in_script, ".html": calls_in_page, ".svg": calls_in_page}


def messages_in(path: Path) -> list[Any]:
    """Babel's tuples of line, message, notes and context."""

    def read(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, str, Any, list[str]]]:
        source = file.read().decode()
        lines = source.splitlines()
        for line, function, arguments in sorted(READERS[path.suffix](source), key=lambda call: call[0]):
            wanted = len(KEYWORDS[function])
            texts = tuple(each for each in arguments[:wanted] if isinstance(each, str))
            if len(texts) < wanted:
                raise NotWrittenOut(f"{path}:{line}: the message of {function}() must be a plain string")
            note = lines[max(0, line - 2)].partition(NOTE)[2].removesuffix("#}").strip()
            yield line, function, texts, [note] if note else []

    with path.open("rb") as file:
        return list(extract(read, file, KEYWORDS))  # type: ignore[arg-type]


def gather(package: Path = PACKAGE) -> Catalog:
    # A fixed date and no line numbers, so that the file changes only when a message does.
    catalog = Catalog(
        project="Tulip Table",
        version=version("tulip-table"),
        header_comment="# The messages of Tulip Table. scripts/messages.py writes this file.",
        creation_date=datetime(2026, 1, 1, tzinfo=UTC),
    )
    for path in sorted(path for path in package.rglob("*") if path.suffix in READERS):
        place = [(path.relative_to(package).as_posix(), None)]
        for _, text, notes, context in messages_in(path):
            catalog.add(text, locations=place, auto_comments=notes, context=context)  # type: ignore[arg-type]
    return catalog


def written(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "50% of" for a printf placeholder.
    file = io.BytesIO()
    write_po(file, catalog, width=110, include_lineno=False)
    return re.sub(rb'"Generated-By: .*\n', b"", file.getvalue()).rstrip() + b"\n"


def main() -> None:
    try:
        current = written(gather())
    except NotWrittenOut as error:
        sys.exit(str(error))
    if sys.argv[1:] != ["--check"]:
        TEMPLATE.write_bytes(current)
    elif TEMPLATE.read_bytes() != current:
        sys.exit(f"{TEMPLATE.name} is out of date. Run: .venv/bin/python scripts/messages.py")


if __name__ == "__main__":
    main()
