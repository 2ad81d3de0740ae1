"""The names that this server answers to, and the other sites that it will not act for."""

from functools import lru_cache
from urllib.parse import quote, urlsplit

from starlette.exceptions import HTTPException

from tulip_table.web.config import Config, is_loopback
from tulip_table.web.request_head import RequestHead
from tulip_table.words import Message

HOME = "127.0.0.1"
_DEFAULT_PORTS = {"http": 80, "https": 443}
_is_loopback = lru_cache(maxsize=64)(is_loopback)


class Sites:
    def __init__(self, config: Config) -> None:
        self._public = _origin(config.public_url) if config.public_url else None
        self._any_name = not config.bound_to_loopback
        self._has_home = self._public is None and config.host in (HOME, "localhost", "0.0.0.0")

    def check(self, head: RequestHead) -> None:
        self._check_host(head.header(b"host"))
        if not head.only_reads and not self._is_own(head):
            raise HTTPException(
                403, Message("This request comes from a page of another site, so it is refused.")
            )

    def may_start_guest(self, head: RequestHead) -> bool:
        """Whether a browser that sent no cookie truly has none.

        It keeps its cookie from another site's frames, images and scripts, and from a manifest.
        A new one set then would replace it. A followed link always carries the cookie.
        """
        purpose = head.header(b"sec-fetch-dest")
        if head.header(b"sec-fetch-site") == "cross-site":
            return head.only_reads and purpose in ("document", "") and self._is_own(head)
        return purpose not in ("manifest", "iframe", "frame") and self._is_own(head)

    def home_address(self, head: RequestHead) -> str | None:
        """Where to send a page visit so that this computer's names all share one cookie."""
        if not (self._has_home and head.wants_page):
            return None
        _, name, port = _origin(f"http://{head.header(b'host')}")
        if name not in ("localhost", "0.0.0.0", "::1"):
            return None
        address = f"{head.scope['scheme']}://{HOME}:{port}{quote(head.scope['path'])}"
        query = quote(head.scope["query_string"], safe="%&=+")
        return f"{address}?{query}" if query else address

    def _check_host(self, host: str) -> None:
        """Any site can point a name of its own at 127.0.0.1, and would then pass for this one."""
        name = _origin(f"http://{host}")[1]
        if not (self._any_name or _is_loopback(name) or (self._public and name == self._public[1])):
            raise HTTPException(
                400, "This server does not answer to that name, unless --public-url gives it."
            )

    def _is_own(self, head: RequestHead) -> bool:
        """A request with no Origin is a script's, or a browser's plain visit."""
        if not (header := head.header(b"origin")):
            return True
        scheme, name, _ = origin = _origin(header)
        if self._public and name == self._public[1] and not _is_loopback(name):
            return origin == self._public
        return origin == self._public or (
            bool(name) and origin == _origin(f"{scheme}://{head.header(b'host')}")
        )


@lru_cache(maxsize=64)
def _origin(url: str) -> tuple[str, str, int | None]:
    """Scheme, host name and port. The name is empty for what is no URL."""
    try:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname or "", parts.port or _DEFAULT_PORTS.get(parts.scheme)
    except ValueError:
        return "", "", None
