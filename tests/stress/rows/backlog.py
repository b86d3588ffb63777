"""A whole queue falls due at once, and each request is still answered on time."""

import time
from contextlib import ExitStack
from functools import partial
from typing import Iterator

from frame import SOLVE, Figure, Server, endless, least_of_three, post_head, receive, require, serve, within

REQUESTS, LIMIT_MS = 30, 200
MOST_SECONDS = 0.25
BODIES = {"small": endless(LIMIT_MS), "60 kB": endless(LIMIT_MS) + b" " * 60_000}


def seconds_to_last(server: Server, body: bytes) -> float:
    with ExitStack() as stack:
        connections = [stack.enter_context(server.connect()) for _ in range(REQUESTS)]
        for connection in connections:
            connection.sendall(post_head(SOLVE, len(body)) + body)
        sent = time.monotonic()
        replies = [receive(connection, sent) for connection in connections]
    require(all(reply.status in (200, 422) for reply in replies), "a request was not admitted")
    return replies[-1].seconds


def run() -> Iterator[Figure]:
    with serve() as server:
        for name, body in BODIES.items():
            seconds = least_of_three(partial(seconds_to_last, server, body), MOST_SECONDS)
            yield within(f"Last of {REQUESTS} {name} requests, limit {LIMIT_MS} ms", seconds, MOST_SECONDS)
