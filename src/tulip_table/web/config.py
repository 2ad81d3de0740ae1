"""How the host has set the server up, and the addresses that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import ip_address
from urllib.parse import urlsplit

from tulip_table.web.rates import DEFAULT_RATES, Rate

DEFAULT_PORT = 8637
EVERY_ADDRESS = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Config:
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    public_url: str | None = None
    """The address that visitors type, sub-path included, when the server stands behind a proxy."""
    trusted_proxies: tuple[str, ...] = ()
    """The addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    network_address: str | None = None
    """This computer's address on the local network, when the server listens on every address."""
    rates: Mapping[str, Rate] = field(default_factory=DEFAULT_RATES.copy)
    sign_ups_open: bool = True
    passphrase: str | None = field(default=None, repr=False)
    """With one, the site is private."""

    @cached_property
    def base_path(self) -> str:
        """The sub-path, such as "/tulip", or "" for none."""
        return urlsplit(self.public_url or "").path.rstrip("/")

    @cached_property
    def bound_to_loopback(self) -> bool:
        return is_loopback(self.host)

    @cached_property
    def local_url(self) -> str:
        """Where a browser on this computer finds the server itself. No trailing slash."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return self._url_at(host)

    @cached_property
    def invitation_base(self) -> str:
        """The address that friends have the best chance of reaching. No trailing slash."""
        if self.public_url:
            return self.public_url.rstrip("/")
        return self._url_at(self.network_address) if self.network_address else self.local_url

    @cached_property
    def only_this_computer(self) -> bool:
        return self.bound_to_loopback and not self.public_url

    def _url_at(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
