"""A page's request, the answer to it, and the table of routes between them."""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote

from tulip_table.tables.refusals import Unplayable
from tulip_table.words import Message


@dataclass(frozen=True)
class Request:
    """`path` runs from the site's base. `server` says whether the site has one, in reach or not."""

    method: str
    path: str
    query: str = ""
    base_path: str = ""
    server: bool = False
    settings: dict[str, Any] = field(default_factory=dict)
    body: bytes = b""
    languages: str = "en"
    """The browser's, as in Accept-Language."""

    def parameter(self, name: str) -> str | None:
        return dict(parse_qsl(self.query)).get(name)

    def json(self) -> dict[str, Any]:
        try:
            body = json.loads(self.body or b"{}")
        except ValueError:
            body = None
        if not isinstance(body, dict):
            raise Unplayable(Message("The request's body is not valid JSON."))
        return body


class Json(NamedTuple):
    """Its messages are worded on the way out."""

    body: Any
    status: int = 200


class Page(NamedTuple):
    template: str
    context: dict[str, Any]
    status: int = 200


class File(NamedTuple):
    name: str
    content_type: str
    text: str


Reply = Json | Page | File
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Reply]])


class Routes:
    def __init__(self) -> None:
        self._routes: list[tuple[re.Pattern[str], Callable[..., Awaitable[Reply]]]] = []

    def add(self, call: str) -> Callable[[Handler], Handler]:
        """`call` is a method and a path, in which each * stands for a part that the handler is given."""

        def added(handler: Handler) -> Handler:
            self._routes.append((re.compile(re.escape(call).replace(r"\*", "([^/]+)")), handler))
            return handler

        return added

    def find(self, request: Request) -> tuple[Callable[..., Awaitable[Reply]], list[str]] | None:
        for pattern, handler in self._routes:
            if found := pattern.fullmatch(f"{request.method} /{request.path}"):
                return handler, [unquote(part) for part in found.groups()]
        return None


def as_json(tree: Any) -> str:
    return json.dumps(tree, default=asdict, separators=(",", ":"))
