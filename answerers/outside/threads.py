"""Runs blocking code that may never return."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")
_AT_ONCE = 8
_CHECK_SECONDS = 1
"""How often work that waits for a place checks whether it is still wanted."""


class Threads:
    """One answerer's own threads. If it hangs, it takes no thread from the others and does not hold up the exit."""

    def __init__(self) -> None:
        self._places = threading.Semaphore(_AT_ONCE)

    async def run(self, work: Callable[[], T]) -> T:
        future: Future[T] = Future()
        threading.Thread(target=self._work, args=(work, future), daemon=True).start()
        return await asyncio.wrap_future(future)

    def _work(self, work: Callable[[], T], future: Future[T]) -> None:
        while not self._places.acquire(timeout=_CHECK_SECONDS):
            if future.cancelled():
                return
        try:
            if future.set_running_or_notify_cancel():
                future.set_result(work())
        except BaseException as error:  # even sys.exit() must end only this answer
            stops_the_loop = not isinstance(error, Exception) or isinstance(error, StopIteration)
            if stops_the_loop:
                future.set_exception(RuntimeError().with_traceback(error.__traceback__))
            else:
                future.set_exception(error)
        finally:
            self._places.release()
