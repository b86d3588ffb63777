"""Heavy clients under `ulimit -v`: some get 503, and GMP never aborts the process."""

import shutil
import time
from collections import Counter
from contextlib import ExitStack
from functools import partial
from typing import Iterator

from frame import MIB, SOLVE, Figure, all_of, at_once, post_head, require, serve
from rows.memory import LARGE, keep_asking

CLIENTS, SECONDS = 16, 3
UPLOADS, UPLOAD_SIZE = 13, 16 * MIB  # unfinished, so that memory is short however slow the machine is
BIG_NUMBERS = ("/v1/passwords/count", b'{"length": 3000, "rules": [{"multiple_of": 99991}]}')


def run() -> Iterator[Figure]:
    limited = [shutil.which("prlimit") or "prlimit", f"--as={512 * MIB}"]
    for memory in "256M", "4G":
        with serve("--max-memory", memory, "--time-limit-ms", "1500", under=limited) as server, ExitStack() as stack:
            for _ in range(UPLOADS):
                stack.enter_context(server.connect()).sendall(post_head(SOLVE, UPLOAD_SIZE) + bytes(UPLOAD_SIZE - 1))
            until = time.monotonic() + SECONDS
            clients = (partial(keep_asking, server, LARGE + [BIG_NUMBERS] * 2, n, until) for n in range(CLIENTS))
            statuses: Counter[int] = sum(at_once(clients), Counter())
            require(statuses[503] > 0, f"the limit was not tried: {statuses}")
        what = f"Answered under `ulimit -v 524288` with `--max-memory {memory}`"
        yield all_of(what, [status in (200, 422, 503) for status in statuses.elements()])
