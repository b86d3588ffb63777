"""A reply arrives whole for a steady slow reader, and at a stop with a request left unread."""

import signal
import socket
import time
from typing import Iterator

from frame import Figure, all_of, post_head, receive, serve

LIST = "/v1/passwords/list"
RATE, SECONDS = 17_000, 12


def request(length: int) -> bytes:
    body = b'{"length": %d, "limit": 10000}' % length
    return post_head(LIST, len(body)) + body


def slow_reader_is_served() -> bool:
    with serve("--client-timeout-ms", "1000") as server, server.connect() as connection:
        connection.sendall(request(1000))
        started, read = time.monotonic(), 0
        while (elapsed := time.monotonic() - started) < SECONDS:
            read += len(connection.recv(max(int(elapsed * RATE) - read, 1)))
            time.sleep(0.05)
        while read < 10_000_000 and (piece := connection.recv(2**20)):
            read += len(piece)
        return read >= 10_000_000


def reply_survives(stop: signal.Signals, length: int) -> bool:
    with serve() as server, server.connect() as connection:
        connection.sendall(request(length))
        connection.recv(1, socket.MSG_PEEK)
        server.process.send_signal(stop)
        time.sleep(0.1)
        connection.sendall(request(1))
        time.sleep(0.1)
        return len(receive(connection).field("codes")) == 10_000


def run() -> Iterator[Figure]:
    yield all_of(f"Whole after {SECONDS} s at {RATE // 1000} kB/s, time-out 1 s", [slow_reader_is_served()])
    stops = [reply_survives(stop, length) for stop in (signal.SIGTERM, signal.SIGHUP) for length in (50, 200, 1000)]
    yield all_of("Whole after SIGTERM or SIGHUP with a pipelined request", stops)
