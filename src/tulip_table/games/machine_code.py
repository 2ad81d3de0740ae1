"""Has Numba turn a kernel into machine code, which is cached in the user's cache folder."""

from __future__ import annotations

import hashlib
import inspect
import os
import pickle
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import numba
import numpy
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime.nrt import rtsys
from numba.core.serialize import dumps

from tulip_table.games import cache
from tulip_table.games.code_digest import code_digest, sources


def dispatcher_for(function: Callable[..., Any], options: dict[str, Any], loaded_at: float) -> Any:
    options, modules = dict(options), [Path(inspect.getfile(function))]
    if needed := options.pop("needs", None):
        modules.append(Path(inspect.getfile(import_module(needed))))
    dispatcher = numba.njit(nogil=True, **options)(function)
    cache_of_code = _KernelCache(function, modules)
    if not any(_changed_since(loaded_at, module) for module in modules):
        dispatcher._cache = cache_of_code
    return dispatcher


def _changed_since(moment: float, module: Path) -> bool:
    """After an upgrade under a running process, the source's digest is not that of the code in memory."""
    return any(moment < source.stat().st_mtime <= time.time() for source in sources(module))


class _KernelCache(NullCache):
    """Stands in for Numba's own cache.

    That one writes beside the source, fails on a damaged file or a full disk, and keeps stale code when a
    kernel or a constant from another file changes.
    """

    def __init__(self, function: Callable[..., Any], modules: list[Path]) -> None:
        self.name = f"{function.__module__.removeprefix('tulip_table.games.')}.{function.__name__}"
        self.digests = [code_digest(module) for module in (*modules, Path(__file__))]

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
