"""docs/deploy/nginx.conf in front of two replicas, which are restarted in turn under load.

Alone: PINSMITH_BINARY=build/pinsmith python3 tests/stress/replicas.py
"""

import http.client
import itertools
import json
import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Callable, Iterator

from frame import HOST, MIB, PATIENCE, PIERRE, SOLVE, Figure, Reply, Server
from frame import all_of, ask, endless, post_head, receive, require

CONFIGURATION = Path(__file__).parents[2] / "docs/deploy/nginx.conf"
RANGE, CARDS, MAX_BODY = "/v1/passwords/solve", "/v1/scratchcards/solve", 16 * MIB
SAMPLE = "/v1/passwords/sample"
SIGNALS = [signal.SIGTERM] * 4 + [signal.SIGKILL] * 2

Load = tuple[str, bytes, Callable[[Reply], bool]]
CHEAP: Load = (RANGE, b"172930-683082", lambda reply: reply.field("part1") == "1675")
SLOW: Load = (SOLVE, endless(150), lambda reply: reply.field("complete") is False)
# More than nginx keeps in memory, so a second try reads it back from a file.
LARGE: Load = (CARDS, b"".join(b"Card %d: 1 | 2\n" % card for card in range(1, 20001)),
               lambda reply: reply.field("part2") == "20000")


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def start(command: list[str], port: int, cleanup: ExitStack, log: Any = subprocess.DEVNULL, **options: Any) -> Server:
    process = subprocess.Popen(command, stdout=log, stderr=log, env={}, **options)
    cleanup.callback(process.wait, PATIENCE)
    cleanup.callback(process.terminate)
    server, deadline = Server(process, port), time.monotonic() + PATIENCE
    while True:
        try:
            server.connect().close()
            return server
        except ConnectionError:
            require(process.poll() is None and time.monotonic() < deadline, f"cannot start {command[0]}")
            time.sleep(0.01)


def start_replica(port: int, cleanup: ExitStack) -> Server:
    binary = os.environ.get("PINSMITH_BINARY", "build/pinsmith")
    return start([binary, "--host", HOST, "--port", str(port), "--workers", "8"], port, cleanup)


def start_nginx(replicas: list[Server], cleanup: ExitStack, **options: Any) -> Server:
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(nginx is not None, "install nginx")
    folder, port = Path(cleanup.enter_context(tempfile.TemporaryDirectory())), free_port()
    folder.chmod(0o755)  # under root, nginx's workers are another user
    changes = {"/tmp/": f"{folder}/", "listen 8080": f"listen {HOST}:{port}"}
    changes |= {f"pinsmith-{i + 1}:8080": f"{HOST}:{replica.port}" for i, replica in enumerate(replicas)}
    text = CONFIGURATION.read_text()
    for old, new in changes.items():
        require(old in text, f"nginx.conf no longer has {old}")
        text = text.replace(old, new)
    (folder / "nginx.conf").write_text(text)
    command = [str(nginx), "-e", "stderr", "-c", f"{folder}/nginx.conf", "-g", "daemon off;"]
    return start(command, port, cleanup, **options)


@contextmanager
def under_load(front: Server, outcomes: list[bool]) -> Iterator[None]:
    """No client tries again, so any error is a lost request."""
    done = threading.Event()

    def client(load: Load) -> None:
        path, body, is_right = load
        while not done.is_set():
            try:
                with front.connect() as connection:
                    for _ in itertools.takewhile(lambda _: not done.is_set(), range(100)):
                        reply = ask(connection, path, body)
                        outcomes.append(reply.status == 200 and is_right(reply))
            except (OSError, http.client.HTTPException):
                outcomes.append(False)

    loads = [CHEAP] * 4 + [SLOW] * 3 + [LARGE]
    with ThreadPoolExecutor(len(loads)) as pool:
        clients = [pool.submit(client, load) for load in loads]
        try:
            yield
        finally:
            done.set()
        for each in clients:
            each.result()


def wait_until_working(replica: Server) -> None:
    deadline = time.monotonic() + PATIENCE
    while not replica.metrics()["workers_busy"]:
        require(time.monotonic() < deadline, "nginx sends a replica no work")
        time.sleep(0.005)


def restart_in_turn(replicas: list[Server], cleanup: ExitStack) -> None:
    for turn, stop_signal in enumerate(SIGNALS):
        time.sleep(0.3)
        replica = replicas[turn % 2]
        wait_until_working(replica)
        replica.process.send_signal(stop_signal)
        status = replica.process.wait(PATIENCE)
        require(status == 0 or stop_signal == signal.SIGKILL, f"a replica exited with {status}")
        time.sleep(0.1)
        replicas[turn % 2] = start_replica(replica.port, cleanup)


def ask_with(server: Server, method: str, path: str, header: str) -> Reply:
    with server.connect() as connection:
        connection.sendall(f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\n{header}\r\n\r\n".encode())
        return receive(connection)


def ids_of_reply(front: Server, offered: str) -> list[str]:
    return ask_with(front, "GET", "/healthz", f"X-Request-Id: {offered}").headers.get_all("X-Request-Id", [])


def seen_by_a_page(server: Server) -> list[Any]:
    """What decides whether a page on another origin may send a request, and read its reply."""
    preflight, reply = (ask_with(server, method, RANGE, "Origin: https://a.example") for method in ("OPTIONS", "POST"))
    return [preflight.status,
            *(preflight.headers[f"Access-Control-Allow-{name}"] for name in ("Origin", "Methods", "Headers")),
            *(reply.headers[f"Access-Control-{name}"] for name in ("Allow-Origin", "Expose-Headers"))]


def is_overloaded(reply: Reply) -> bool:
    return reply.status == 503 and "Retry-After" in reply.headers and reply.field("code") == "overloaded"


def fill_the_disk() -> None:
    """For this process, a write past 64 KiB fails as it does on a full disk."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (65536, 65536))


def with_a_full_disk(replicas: list[Server]) -> list[bool]:
    sample = json.dumps({"length": 100, "size": 100_000}).encode()
    with tempfile.TemporaryFile("a+") as log:
        with ExitStack() as cleanup:
            front = start_nginx(replicas, cleanup, log=log, preexec_fn=fill_the_disk)
            refusal = front.ask(f"{CARDS}?code=s3cret", LARGE[1])
            with front.connect() as connection:
                connection.sendall(post_head(SAMPLE, len(sample)) + sample)
                connection.recv(1, socket.MSG_PEEK)
                time.sleep(0.3)  # the reply outgrows the sockets' buffers
                try:
                    is_whole = len(receive(connection).field("codes")) == 100_000
                except http.client.IncompleteRead:
                    is_whole = False
        log.seek(0)
        logged = log.read()
    return [is_overloaded(refusal), is_whole, refusal.headers["X-Request-Id"] in logged, "s3cret" not in logged]


def run() -> Iterator[Figure]:
    with ExitStack() as cleanup:
        replicas = [start_replica(free_port(), cleanup) for _ in range(2)]
        front = start_nginx(replicas, cleanup)
        outcomes: list[bool] = []
        with under_load(front, outcomes):
            restart_in_turn(replicas, cleanup)
        yield all_of(f"Right answers through nginx, over {len(SIGNALS)} restarts of a replica", outcomes)

        full, over = (front.ask(RANGE, CHEAP[1].ljust(size)) for size in (MAX_BODY, MAX_BODY + 1))
        yield all_of("nginx's body limit is the service's", [CHEAP[2](full), over.field("code") == "body_too_large"])
        kept, replaced = ids_of_reply(front, "order-17"), ids_of_reply(front, "<b>")
        yield all_of("A sane request id is kept, and another replaced",
                     [kept == ["order-17"], len(replaced) == 1 and replaced[0].isalnum()])
        proxied, direct = (each.ask(f"{SOLVE}?alphabet={'1' * 9000}", PIERRE) for each in (front, replicas[0]))
        yield all_of("A 9 KB query gets the service's own reply", [proxied.body == direct.body])
        yield all_of("With a full disk: 503 for a large body, a large reply whole, the id logged but not the query",
                     with_a_full_disk(replicas))
        expected = seen_by_a_page(replicas[0])
        for replica in replicas:
            replica.process.terminate()
            replica.process.wait(PATIENCE)
        yield all_of("With no replica, 503 with `Retry-After`, which a page on another origin can read",
                     [is_overloaded(front.ask(RANGE, CHEAP[1])), seen_by_a_page(front) == expected])


if __name__ == "__main__":
    figures = list(run())
    for figure in figures:
        print(f"{figure.what}: {figure.measured}")
    sys.exit(not all(figure.met for figure in figures))
