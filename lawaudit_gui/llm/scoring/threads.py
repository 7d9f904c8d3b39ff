"""Sharing a loop of small operations among the processor's cores.

torch spreads each operation over all its threads. One that takes some tens of microseconds is then mostly
set-up and waiting, so it is quicker to give each core a share of the loop.
"""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache

import torch


def _limit_threads(count: int) -> None:
    # A thread's first call into torch would overwrite the number.
    torch.get_num_threads()
    torch.set_num_threads(count)


@cache
def _workers(count: int, threads: int) -> list[ThreadPoolExecutor]:
    """This many, which divide torch's threads among them."""
    workers = [ThreadPoolExecutor(1, "lawaudit-share") for _ in range(count)]
    for worker in workers:
        worker.submit(_limit_threads, threads // count).result()
    # The number is each thread's own, but the last one to be set is also what a new thread starts with.
    torch.set_num_threads(threads)
    return workers


def in_shares(count: int, work: Callable[[slice], None]) -> None:
    """Call `work` side by side on equal parts of `range(count)`, in inference mode."""
    threads = torch.get_num_threads()
    parts = math.gcd(count, threads)
    if parts == 1:
        work(slice(count))
        return
    size, own = count // parts, torch.inference_mode()(work)
    shares = [
        worker.submit(own, slice(index * size, (index + 1) * size))
        for index, worker in enumerate(_workers(parts, threads))
    ]
    wait(shares)
    for share in shares:
        share.result()
