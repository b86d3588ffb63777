"""Requests a second over loopback, against two servers that answer the same request with a constant:
peers/bare_server.c, and nginx with `return 200`.

Each server has one thread for connections, and wrk has one. pinsmith logs as it does by default, to
a file; nginx keeps no access log. `.ci/packages bench` installs the tools.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import IO, Iterator

from frame import BASELINE, Rematch, figure, rematches, require, table, verdict
from topics.puzzles import usual_pile

TITLE = "HTTP"
HOST = "127.0.0.1"
CONNECTIONS, SECONDS, TURNS = 32, 1, 5
TARGET = 0.85
PIERRE = json.dumps({"guesses": ["5726", "7358", "1191", "7628", "4882", "9307"]})

# wrk counts statuses from 400 up as errors. Neither server redirects, and a hook to look at each
# response would slow wrk down.
WRK_SCRIPT = """
wrk.method = "POST"
wrk.headers["Content-Type"] = "%s"
wrk.body = [==[%s]==]
"""

# By default nginx would close a connection after every 1,000 requests.
NGINX_CONFIG = """
daemon off;
worker_processes 1;
pid nginx.pid;
events {}
http {
  access_log off;
  keepalive_requests 1000000000;
  client_body_temp_path temp;
  proxy_temp_path temp;
  fastcgi_temp_path temp;
  uwsgi_temp_path temp;
  scgi_temp_path temp;
  server {
    listen %s:%d;
    return 200 "{}";
  }
}
"""


@contextmanager
def running(command: list[str], log: IO | None = None) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def listening(command: list[str]) -> Iterator[str]:
    with tempfile.TemporaryFile() as log, running(command, log) as process:
        line = process.stdout.readline()
        require(line.startswith("listening on "), f"this did not start: {' '.join(command)}")
        yield line.split()[-1]


def pinsmith(binary: str) -> AbstractContextManager[str]:
    return listening([binary, "--host", HOST, "--port", "0", "--io-threads", "1"])


@contextmanager
def nginx(binary: str, folder: Path) -> Iterator[str]:
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "nginx.conf").write_text(NGINX_CONFIG % (HOST, port))
    with running([binary, "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]) as process:
        while not (folder / "nginx.pid").exists():  # written once it listens
            require(process.poll() is None, "nginx did not start")
            time.sleep(0.01)
        yield f"http://{HOST}:{port}"


def rate(url: str, script: Path) -> float:
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "-s", str(script), url]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    require("Non-2xx" not in output and "Socket errors" not in output, f"failures:\n{output}")
    return float(re.findall(r"Requests/sec:\s*([\d.]+)", output)[0])


def rows(servers: list[str], baseline: str | None, script: Path) -> Iterator[list[str]]:
    for name, path, content_type, body in [
        ("Pierre's PIN", "/v1/pin/solve", "application/json", PIERRE),
        ("A range", "/v1/passwords/solve", "text/plain", "172930-683082"),
        ("200 cards", "/v1/scratchcards/solve", "text/plain", usual_pile()),
    ]:
        script.write_text(WRK_SCRIPT % (content_type, body))
        turns = [[rate(server + path, script) for server in servers] for _ in range(TURNS)]
        our, bare, *peer = map(median, zip(*turns))
        if baseline:
            rematches[path] = Rematch(path, lambda: 1 / rate(servers[0] + path, script),
                                      lambda: 1 / rate(baseline + path, script))
        of_nginx = [figure(peer[0]), f"{figure(our / peer[0])}×"] if peer else ["missing: install nginx", ""]
        yield [name, figure(our), figure(bare), f"{figure(our / bare)}×",
               verdict(f"{TARGET}×", our / bare >= TARGET), *of_nginx]


def run() -> None:
    if not shutil.which("wrk"):
        print("\nwrk is missing. Run `.ci/packages bench`.")
        return
    nginx_binary = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = [stack.enter_context(pinsmith(os.environ.get("PINSMITH_BINARY", "build/pinsmith"))),
                   stack.enter_context(listening([os.environ.get("BARE_SERVER", "build/bare-server")]))]
        baseline = stack.enter_context(pinsmith(f"{BASELINE}/pinsmith")) if BASELINE else None
        if nginx_binary:
            servers.append(stack.enter_context(nginx(nginx_binary, folder)))
        table("Requests a second", ["Request", "pinsmith", "Bare libmicrohttpd", "Ratio", "Target", "nginx", "Ratio"],
              rows(servers, baseline, folder / "post.lua"))
