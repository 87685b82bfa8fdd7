"""The net under every other limit on a stranger's file."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from app.kernel import Words
from app.services.errors import TooLarge


class _OutOfTime(BaseException):
    """No Exception, or the readers and the rules would take it for a fault of their own."""


def _time_is_up(*_signal: object) -> None:
    raise _OutOfTime


@contextmanager
def within(seconds: float, refusal: Words) -> Iterator[None]:
    """Of the processor, or TooLarge. Windows has no such timer, and a thread gets no signals."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGPROF, _time_is_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    except _OutOfTime:
        raise TooLarge(refusal) from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
