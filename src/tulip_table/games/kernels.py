"""A kernel is one Python function in two forms: machine code, and itself for where Numba is not to be had."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cached_property, update_wrapper
from types import FunctionType
from typing import Any, TypeVar, cast, overload

Function = TypeVar("Function", bound=Callable[..., Any])


@overload
def kernel(function: Function, /) -> Function: ...
@overload
def kernel(**options: Any) -> Callable[[Function], Function]: ...
def kernel(function: Function | None = None, /, **options: Any) -> Function | Callable[[Function], Function]:
    """Compile on first use, and run without the GIL. Options go to `numba.njit`.

    The exception is `needs`, which names a module that extends Numba, and is imported first.
    """

    def marked(function: Function) -> Function:
        return cast(Function, _Kernel(function, options))

    return marked if function is None else marked(function)


def uncompiled(function: Function) -> Function:
    """A kernel as ordinary Python, along with every kernel that it calls."""
    return cast(Function, cast(_Kernel, function).uncompiled)


class _Kernel:
    """Numba is imported only when one of these is called."""

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        update_wrapper(self, function)
        self._function = function
        self._options = options
        self._loaded_at = time.time()

    def __call__(self, *arguments: Any) -> Any:
        return self.compiled(*arguments)

    @cached_property
    def compiled(self) -> Any:
        from tulip_table.games.machine_code import dispatcher_for

        # Numba holds a dispatcher weakly, so two threads that race here must end with the same one.
        return vars(self).setdefault(
            "compiled", dispatcher_for(self._function, self._options, self._loaded_at)
        )

    @property
    def _numba_type_(self) -> Any:
        """Numba asks for this when it compiles a kernel that calls this one."""
        return self.compiled._numba_type_

    @cached_property
    def uncompiled(self) -> Callable[..., Any]:
        code, names = self._function.__code__, self._function.__globals__
        called = {
            name: names[name].uncompiled for name in code.co_names if isinstance(names.get(name), _Kernel)
        }
        return FunctionType(code, names | called)
