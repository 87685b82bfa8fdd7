"""Tells those who follow a table that it has changed. It carries no state, so a slow follower costs no memory."""

import asyncio
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

S = TypeVar("S")

MOST_SIGNALS = 16


class Subscription(Generic[S]):
    def __init__(self) -> None:
        self._woken = asyncio.Event()
        self._signals: deque[S] = deque(maxlen=MOST_SIGNALS)

    async def wait(self) -> list[S]:
        """Return once anything has happened since the last call, with the newest signals. Safe to cancel."""
        await self._woken.wait()
        self._woken.clear()
        signals = list(self._signals)
        self._signals.clear()
        return signals

    def wake(self, *signals: S) -> None:
        self._signals.extend(signals)
        self._woken.set()


class Feed(Generic[S]):
    """Generic in its signals: passing things that are never stored, such as a ping."""

    def __init__(self) -> None:
        self._subscriptions: dict[str, list[Subscription[S]]] = {}

    @property
    def followed(self) -> Collection[str]:
        return self._subscriptions.keys()

    @contextmanager
    def subscribe(self, table_id: str) -> Iterator[Subscription[S]]:
        """Subscribe first and read the table after, and no change can fall between the two."""
        subscription = Subscription[S]()
        followers = self._subscriptions.setdefault(table_id, [])
        followers.append(subscription)
        try:
            yield subscription
        finally:
            followers.remove(subscription)
            if not followers:
                del self._subscriptions[table_id]

    def publish(self, table_id: str, *signals: S) -> None:
        for subscription in self._subscriptions.get(table_id, ()):
            subscription.wake(*signals)

    def wake_all(self) -> None:
        for table_id in self._subscriptions:
            self.publish(table_id)
