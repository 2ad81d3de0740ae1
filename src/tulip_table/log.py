"""The host's log, on standard error, as lines of text or JSON. It holds no cookie, link or hand."""

import json
import logging
import os
import re
import sqlite3
import sys
import threading
import traceback
from datetime import UTC, datetime
from enum import StrEnum
from types import TracebackType

LEVEL_SETTING, FORMAT_SETTING = "TULIP_LOG_LEVEL", "TULIP_LOG_FORMAT"
FIELDS = ("event", "address", "method", "route", "status", "rate")
"""What a line may be given as `extra`."""

_OURS = "tulip_table"
# The ids of tables, challenges, imports and players, and the tokens of cookies and links.
_SECRET = re.compile(r"[0-9a-f]{24,}|import\.[\w-]{22}|(?<![\w-])[\w-]{43}(?![\w-])", re.ASCII)
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# These speak of the machine. Any other error's text may quote a hand, or the values of a query.
_SAFE_TO_QUOTE = (OSError, ImportError, MemoryError, sqlite3.Error)


class Level(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def start_log(level: Level, form: Format) -> None:
    """For this process, and through the environment for those that it starts."""
    os.environ.update({LEVEL_SETTING: level, FORMAT_SETTING: form})
    number = logging.getLevelNamesMapping()[level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if form is Format.JSON else TextLines())
    # Below a warning, libraries tell of paths, headers and queries.
    logging.basicConfig(level=max(number, logging.WARNING), handlers=[handler])
    logging.getLogger(_OURS).setLevel(number)
    logging.captureWarnings(True)
    sys.excepthook = _uncaught
    threading.excepthook = lambda fault: _uncaught(fault.exc_type, fault.exc_value, fault.exc_traceback)


def continue_log() -> None:
    """For a process that a server has started."""
    level, form = os.environ.get(LEVEL_SETTING) or "info", os.environ.get(FORMAT_SETTING) or "text"
    start_log(Level(level.lower()), Format(form.lower()))


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_parts_of(record))


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        parts = _parts_of(record)
        fields = [f"{name}={parts[name]}" for name in FIELDS if name in parts]
        line = " ".join([str(parts["time"]), record.levelname, str(parts["message"]), *fields])
        trace = str(parts.get("traceback", "")).splitlines()
        return "\n  ".join(map(_printable, [line, *trace]))


def _parts_of(record: logging.LogRecord) -> dict[str, object]:
    parts: dict[str, object] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "message": _SECRET.sub("[hidden]", _message_of(record)),
    }
    parts |= {name: value for name in FIELDS if (value := getattr(record, name, None)) is not None}
    if record.exc_info and (error := record.exc_info[1]):
        parts["traceback"] = _SECRET.sub("[hidden]", _trace_of(error, set()))
    return parts


def _message_of(record: logging.LogRecord) -> str:
    """asyncio goes on to quote a task's error, or a callback's arguments."""
    message = record.getMessage().strip()
    return re.split(r"[(\n]", message)[0] if record.name == "asyncio" else message


def _trace_of(error: BaseException, told: set[int]) -> str:
    """Where an error arose and of what kind it is, after those that led to it."""
    told.add(id(error))
    causes = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    earlier = (*causes, error.__cause__ or error.__context__)
    traces = "".join(f"{_trace_of(cause, told)}\n" for cause in earlier if cause and id(cause) not in told)
    frames = "".join(traceback.format_tb(error.__traceback__))
    text = f": {error}" if isinstance(error, _SAFE_TO_QUOTE) else ""
    return f"{traces}Traceback (most recent call last):\n{frames}{type(error).__name__}{text}"


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def _uncaught(_kind: type[BaseException], error: BaseException | None, _frames: TracebackType | None) -> None:
    logging.getLogger(_OURS).error("Nothing caught this error.", exc_info=error)
