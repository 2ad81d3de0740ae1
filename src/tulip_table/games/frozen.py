"""Quick ways to make frozen dataclasses, whose own `__init__` sets each field by a slow call.

They suit a class that has neither slots nor a `__post_init__`.
"""

from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["made", "replace"]

Frozen = TypeVar("Frozen")

_new, _set = object.__new__, object.__setattr__


def made(kind: type[Frozen], fields: dict[str, Any]) -> Frozen:
    """As `kind(**fields)`."""
    frozen = _new(kind)
    _set(frozen, "__dict__", fields)
    return frozen


if TYPE_CHECKING:
    # So that the changes are checked against the fields.
    from dataclasses import replace
else:

    def replace(frozen, /, **changes):
        """As `dataclasses.replace`, for a class with no cached property."""
        copy = _new(type(frozen))
        _set(copy, "__dict__", frozen.__dict__ | changes)
        return copy
