"""A sequence that never changes, and grows without being copied."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")


class Trail(Generic[Item]):
    """One item or more. Trails that grow from each other share a list, of which each reads its own start."""

    __slots__ = ("_earlier", "_shared", "last")

    def __init__(self, shared: list[Item], earlier: int, last: Item) -> None:
        self._shared, self._earlier, self.last = shared, earlier, last

    @classmethod
    def of(cls, *items: Item) -> Trail[Item]:
        return cls(list(items[:-1]), len(items) - 1, items[-1])

    def then(self, item: Item) -> Trail[Item]:
        """The trail with one more item."""
        shared, earlier = self._shared, self._earlier
        if len(shared) == earlier:
            shared.append(self.last)
        # Another trail may have gone a different way from here, even in another thread just now.
        if shared[earlier] is not self.last:
            shared = list(self)
        return Trail(shared, earlier + 1, item)

    def with_last(self, item: Item) -> Trail[Item]:
        return Trail(self._shared, self._earlier, item)

    def until(self, index: int) -> Trail[Item]:
        """The trail that ends with the item at this index."""
        return Trail(self._shared, range(len(self))[index], self[index])

    def __len__(self) -> int:
        return self._earlier + 1

    def __getitem__(self, index: int) -> Item:
        place = range(self._earlier + 1)[index]
        return self.last if place == self._earlier else self._shared[place]

    def __iter__(self) -> Iterator[Item]:
        return iter([*self._shared[: self._earlier], self.last])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trail) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy leaves behind what other trails have added to the shared list."""
        return Trail.of, tuple(self)

    def __repr__(self) -> str:
        return f"Trail.of({', '.join(map(repr, self))})"
