"""What every row uses: a server of its own on loopback, requests to it, and figures."""

import http.client
import json
import os
import resource
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator, Sequence, TypeVar

HOST = "127.0.0.1"
PATIENCE = 60  # seconds; it only ends a hung row
MIB = 2**20

PIERRE = b"5726 7358 1191 7628 4882 9307"
SOLVE = "/v1/pin/solve"

T = TypeVar("T")


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str
    met: bool


def all_of(what: str, outcomes: Sequence[bool]) -> Figure:
    return Figure(what, f"{sum(outcomes):,} of {len(outcomes):,}", "all", bool(outcomes) and all(outcomes))


def within(what: str, seconds: float, most: float) -> Figure:
    return Figure(what, milliseconds(seconds), f"≤ {milliseconds(most)}", seconds <= most)


def fits(what: str, size: int, most: int) -> Figure:
    return Figure(what, f"{size / MIB:,.1f} MiB", f"≤ {most / MIB:,.0f} MiB", size <= most)


def least_of_three(measure: Callable[[], float], enough: float) -> float:
    """Repeats an overrun, since a fault in the program recurs and a busy machine's delay does not."""
    least = measure()
    for _ in range(2):
        least = least if least <= enough else min(least, measure())
    return least


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.{0 if seconds >= 0.01 else 2}f} ms"


def endless(time_limit_ms: int) -> bytes:
    """A request to SOLVE with 10^14 codes to test, which uses all of its time."""
    puzzle = {"guesses": ["12345678901234"], "distinct": False, "method": "brute_force"}
    return json.dumps({**puzzle, "time_limit_ms": time_limit_ms}).encode()


def post_head(path: str, size: int) -> bytes:
    return f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {size}\r\n\r\n".encode()


@dataclass(frozen=True)
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes
    first_byte_seconds: float
    seconds: float

    def field(self, name: str) -> Any:
        return json.loads(self.body).get(name)


def receive(connection: socket.socket, since: float = 0) -> Reply:
    with closing(http.client.HTTPResponse(connection)) as response:
        response.begin()
        begun = time.monotonic()
        body = response.read()
        return Reply(response.status, response.headers, body, begun - since, time.monotonic() - since)


def ask(connection: socket.socket, path: str, body: bytes | None = None) -> Reply:
    """A GET if there is no body. The clock starts once the request has been sent."""
    if body is None:
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\n\r\n".encode())
    else:
        connection.sendall(post_head(path, len(body)) + body)
    return receive(connection, time.monotonic())


@dataclass(frozen=True)
class Server:
    process: "subprocess.Popen[bytes]"
    port: int

    def url(self, path: str) -> str:
        return f"http://{HOST}:{self.port}{path}"

    def connect(self) -> socket.socket:
        connection = socket.create_connection((HOST, self.port), PATIENCE)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def ask(self, path: str, body: bytes | None = None) -> Reply:
        with self.connect() as connection:
            return ask(connection, path, body)

    def median_seconds(self, path: str, body: bytes | None = None, count: int = 200) -> float:
        with self.connect() as connection:
            replies = [ask(connection, path, body) for _ in range(count)]
        require(all(reply.status == 200 for reply in replies), f"{path} was not served")
        return sorted(reply.seconds for reply in replies)[count // 2]

    def metrics(self) -> dict[str, float]:
        lines = self.ask("/metrics").body.decode().splitlines()
        samples = (line.split() for line in lines if not line.startswith("#"))
        return {name.removeprefix("pinsmith_"): float(value) for name, value in samples}

    def wait_for(self, metric: str, value: float) -> float:
        """Returns the seconds that it took."""
        started = time.monotonic()
        while self.metrics()[metric] != value:
            require(time.monotonic() - started < PATIENCE, f"{metric} never reached {value}")
            time.sleep(0.002)
        return time.monotonic() - started

    def memory(self, field: str = "VmRSS") -> int:
        """Resident bytes, by the kernel's count. The field VmHWM is their peak."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) * 1024

    def descriptors(self) -> int:
        return len(os.listdir(f"/proc/{self.process.pid}/fd"))


@contextmanager
def serve(*flags: str, under: Sequence[str] = ()) -> Iterator[Server]:
    """Sized as on two cores, so that a row means the same on any machine. It must exit with 0."""
    binary = os.environ.get("PINSMITH_BINARY", "build/pinsmith")
    command = [*under, binary, "--host", HOST, "--port", "0", "--io-threads", "2", "--workers", "8", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env={}) as process:
        try:
            ready = process.stdout.readline() if process.stdout else b""
            require(ready.startswith(b"listening"), f"cannot start {' '.join(command)}")
            yield Server(process, int(ready.rsplit(b":", 1)[1]))
            process.terminate()
            require(process.wait(PATIENCE) == 0, f"the server exited with {process.returncode}")
        finally:
            process.kill()


def at_once(jobs: Iterable[Callable[[], T]]) -> list[T]:
    listed = list(jobs)
    with ThreadPoolExecutor(len(listed)) as pool:
        return [future.result() for future in [pool.submit(job) for job in listed]]


def allow_open_files(count: int) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    require(most >= count, f"raise the hard limit on open files (ulimit -Hn) to {count}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


class Failure(Exception):
    """A row could not get as far as its figures."""


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)
