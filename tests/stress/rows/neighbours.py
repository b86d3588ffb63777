"""Other programs want every core: a heavy request gets as much as each of them does."""

import os
import subprocess
from contextlib import ExitStack
from pathlib import Path
from typing import Iterator

from frame import PIERRE, SOLVE, Figure, endless, post_head, receive, serve, within

LIMIT_MS = 2000


def processor_ticks(pid: int) -> int:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) + int(fields[12])


def run() -> Iterator[Figure]:
    with serve() as server, server.connect() as heavy, ExitStack() as stack:
        loops = []
        for _ in os.sched_getaffinity(0):
            loops.append(stack.enter_context(subprocess.Popen(["yes"], stdout=subprocess.DEVNULL)))
            stack.callback(loops[-1].kill)
        heavy.sendall(post_head(SOLVE, len(endless(LIMIT_MS))) + endless(LIMIT_MS))
        cheap = server.median_seconds(SOLVE, PIERRE, count=50)
        receive(heavy)
        share = processor_ticks(server.process.pid) * len(loops) / sum(processor_ticks(loop.pid) for loop in loops)
    yield Figure("A heavy request's processor time, against a busy loop's", f"{share:.0%}", "≥ 45%", share >= 0.45)
    yield within("Pierre's puzzle meanwhile, median", cheap, 0.001)
