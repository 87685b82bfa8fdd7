"""Long lists, a page at a time. Pages count from 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

T = TypeVar("T")

PAGE_SIZE = 25
LAST_PAGE = 2**24  # so that an offset fits any database's integers


class Query(Protocol):
    def offset(self, offset: int, /) -> Self: ...
    def limit(self, limit: int, /) -> Self: ...


Q = TypeVar("Q", bound=Query)


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    entries: Sequence[T]
    number: int
    more: bool


@dataclass(frozen=True, slots=True)
class Span:
    """Which page is wanted."""

    number: int = 1
    size: int = PAGE_SIZE

    @property
    def start(self) -> int:
        return (min(self.number, LAST_PAGE) - 1) * self.size

    def of(self, query: Q) -> Q:
        """One row too many, which tells `page` that there are more."""
        return query.offset(self.start).limit(self.size + 1)

    def page(self, entries: Sequence[T]) -> Page[T]:
        return Page(entries[: self.size], self.number, len(entries) > self.size)
