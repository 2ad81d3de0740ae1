"""An event loop for Windows that outlives a failed accept.

asyncio's own closes the listening socket for good when a caller hangs up while being accepted
(https://github.com/python/cpython/issues/93821). Its selector loop does not, but holds only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

Accepted = TypeVar("Accepted")

# Keeps a lasting cause, such as a lack of buffers, from taking the whole loop.
PAUSE_SECONDS = 0.01


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    """The next connection that can be accepted. It fails only once the listener is closed."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(PAUSE_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[tuple[socket.socket, object]]:
            return asyncio.create_task(accept_next(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
