"""The decorator that turns a Python function into machine code, cached in the user's cache folder."""

from __future__ import annotations

import hashlib
import inspect
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import numba
import numpy
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime.nrt import rtsys
from numba.core.serialize import dumps

from tulip_table.games import cache
from tulip_table.games.code_digest import code_digest

Function = TypeVar("Function", bound=Callable[..., Any])


@overload
def kernel(function: Function, /) -> Function: ...
@overload
def kernel(**options: Any) -> Callable[[Function], Function]: ...
def kernel(function: Function | None = None, /, **options: Any) -> Function | Callable[[Function], Function]:
    """Compile on first use, and run without the GIL. Options go to `numba.njit`."""

    def compiled(function: Function) -> Function:
        dispatcher = numba.njit(nogil=True, **options)(function)
        dispatcher._cache = _KernelCache(function)
        return cast(Function, dispatcher)

    return compiled if function is None else compiled(function)


class _KernelCache(NullCache):
    """Stands in for Numba's own cache.

    That one writes beside the source, fails on a damaged file or a full disk, and keeps stale code when a
    kernel or a constant from another file changes.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.name = f"{function.__module__.removeprefix('tulip_table.games.')}.{function.__name__}"
        # Taken now, since an upgrade may replace the source while this process still runs the old code.
        self.digests = code_digest(Path(inspect.getfile(function))), code_digest(Path(__file__))

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        content = cache.fetch(self.file_name(sig, target_context))
        if content is None:
            return None
        # Machine code needs only the runtime. Numba's cache loads the whole compiler too, which is 40 MB.
        rtsys.initialize(target_context)
        return CompileResult._rebuild(target_context, *pickle.loads(content))  # type: ignore[no-untyped-call]

    def save_overload(self, sig: Any, cres: Any) -> None:
        # Code that holds an address in this process is of no use to another.
        if not cres.library.has_dynamic_globals:
            content = dumps(cres._reduce())  # type: ignore[no-untyped-call]
            cache.keep(self.file_name(sig, cres.target_context), content)

    def file_name(self, signature: Any, context: Any) -> str:
        processor = context.codegen().magic_tuple()
        settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
        key = self.digests, signature, processor, settings, numba.__version__, numpy.__version__, sys.version
        return f"{self.name}-{hashlib.sha256(repr(key).encode()).hexdigest()[:16]}"
