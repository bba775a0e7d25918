"""A mapping that can be part of a frozen value."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(dict[K, V]):
    """A dict that nobody changes, so that a position which holds one can be the key of a memo."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def with_item(self, key: K, value: V) -> "FrozenMap[K, V]":
        return FrozenMap({**self, key: value})
