"""10,000 idle connections, and clients that move a byte a second: others are served, and the
slow are cut off."""

import select
import socket
import time
from contextlib import ExitStack
from functools import partial
from typing import Iterator

from frame import (
    HOST, PIERRE, SOLVE, Figure, Server, allow_open_files, ask, at_once, milliseconds, post_head, serve, within,
)

IDLE, TIMEOUT = 10_000, 3
BYTES_EACH = 24 * 1024  # as docs/operations.md states it
READER_BUFFER = 32 * 1024  # what it takes counts as read
LARGE_REPLY = b'{"length": 2000, "limit": 10000}'


def idle_connections() -> Iterator[Figure]:
    with serve("--client-timeout-ms", "60000") as server, ExitStack() as stack:
        alone = server.median_seconds(SOLVE, PIERRE)
        before = server.memory()
        for _ in range(IDLE):  # used once, so that its buffers are resident
            ask(stack.enter_context(server.connect()), "/healthz")
        server.wait_for("connections", IDLE + 1)
        what = f"Pierre's puzzle beside {IDLE:,} idle connections, median ({milliseconds(alone)} alone)"
        yield within(what, server.median_seconds(SOLVE, PIERRE), 2 * alone + 0.0002)
        each = (server.memory() - before) / IDLE
        yield Figure("Memory for each", f"{each / 1024:.1f} KiB", f"≤ {BYTES_EACH // 1024} KiB", each <= BYTES_EACH)


def seconds_until_cut(server: Server, opening: bytes, drip: str) -> float:
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, READER_BUFFER)
        connection.connect((HOST, server.port))
        started = time.monotonic()
        connection.sendall(opening)
        ending = select.poll()
        ending.register(connection, select.POLLRDHUP)
        while not ending.poll(1000) and time.monotonic() - started < 5 * TIMEOUT:
            try:
                if drip == "send":
                    connection.send(b"1")
                elif drip == "read":
                    connection.recv(1, socket.MSG_WAITALL)
            except ConnectionError:
                break
        return time.monotonic() - started


def slow_clients() -> Iterator[Figure]:
    # A reader's first period counts what the sockets' buffers took, so it gets a second one.
    kinds = [
        ("silent", b"", "", 1),
        ("sending a header byte a second", b"GET /healthz HTTP/1.1\r\nX-Slow: ", "send", 1),
        ("sending a body byte a second", post_head(SOLVE, 1000), "send", 1),
        ("reading a byte a second", post_head("/v1/passwords/list", len(LARGE_REPLY)) + LARGE_REPLY, "read", 2),
    ]
    with serve("--client-timeout-ms", str(TIMEOUT * 1000)) as server:
        waits = at_once(partial(seconds_until_cut, server, opening, drip) for _, opening, drip, _ in kinds)
    for (name, _, _, periods), seconds in zip(kinds, waits):
        yield within(f"Cut off when {name}, time-out {TIMEOUT} s", seconds, periods * TIMEOUT + 1.5)


def run() -> Iterator[Figure]:
    allow_open_files(IDLE + 100)
    yield from idle_connections()
    yield from slow_clients()
