"""A million mixed requests: memory and descriptors stay flat, and /metrics stays well formed."""

import re
import subprocess
import time
from collections import Counter
from functools import partial
from typing import Iterator

from frame import MIB, PIERRE, SOLVE, Figure, Server, at_once, fits, post_head, require, serve

TOTAL, WARM_UP, CLIENTS = 1_000_000, 100_000, 2

# How many of each a connection sends, with the status that each must get.
MIX = [
    (20, SOLVE, PIERRE, 200),
    (20, "/v1/passwords/solve", b"172930-683082", 200),
    (20, "/v1/scratchcards/solve", b"Card 1: 41 48 | 48 6\nCard 2: 1 | 2", 200),
    (15, "/v1/pin/score", b'{"secret": "1234", "guess": "1243"}', 200),
    (2, "/v1/passwords/count", b'{"length": 4, "rules": [{"max_run": 2}]}', 200),
    (1, "/v1/passwords/sample", b'{"length": 6, "size": 3}', 200),
    (1, SOLVE, PIERRE + b" " * 66_000, 200),  # large enough to go to a worker
    (6, SOLVE, b'{"guesses": [', 400),
    (5, SOLVE, b'{"lenght": 4}', 422),
    (5, "/v1/nothing", b"", 404),
    (4, "/healthz", b"", 405),
]
LAST = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
BATCH = b"".join((post_head(path, len(body)) + body) * count for count, path, body, _ in MIX) + LAST
STATUSES = [b"%d" % status for count, _, _, status in MIX for _ in range(count)] + [b"200"]


def send_batches(server: Server, count: int) -> Counter[bool]:
    """Each batch is pipelined on a connection of its own, or Python would take many minutes."""
    right: Counter[bool] = Counter()
    for _ in range(count):
        with server.connect() as connection, connection.makefile("rb") as replies:
            connection.sendall(BATCH)
            right[re.findall(rb"HTTP/1\.1 (\d+)", replies.read()) == STATUSES] += len(STATUSES)
    return right


def load(server: Server, requests: int) -> int:
    """Returns how many came in batches whose every status was right."""
    batches = requests // len(STATUSES) // CLIENTS
    counts = at_once([partial(send_batches, server, batches)] * CLIENTS)
    server.wait_for("connections", 1)
    return sum(count[True] for count in counts)


def settled_descriptors(server: Server) -> int:
    """A connection that has just ended lingers until the watchdog's next round."""
    time.sleep(2)
    return server.descriptors()


def run() -> Iterator[Figure]:
    with serve() as server:
        descriptors = settled_descriptors(server)
        require(load(server, WARM_UP) == WARM_UP, "a wrong status while warming up")
        memory = server.memory()
        right = load(server, TOTAL)
        yield Figure("Mixed requests with the right status", f"{right:,}", f"{TOTAL:,}", right == TOTAL)
        what = f"Growth of the resident size, from {memory / MIB:.1f} MiB"
        yield fits(what, server.memory() - memory, 4 * MIB)
        more = settled_descriptors(server) - descriptors
        yield Figure(f"Growth in descriptors, from {descriptors}", str(more), "0", more == 0)
        check = subprocess.run(["promtool", "check", "metrics"], input=server.ask("/metrics").body, check=False)
        yield Figure("`promtool check metrics` exits with", str(check.returncode), "0", check.returncode == 0)
