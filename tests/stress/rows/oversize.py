"""Input past a limit: a quick refusal that names the limit reaches real clients whole."""

import json
import subprocess
import sys
import tempfile
import time
from typing import Iterator

from frame import MIB, PATIENCE, SOLVE, Figure, all_of, serve, within

MAX_BODY = 16 * MIB
SIZES = [MAX_BODY + 1, 4 * MAX_BODY]

NODE_FETCH = """
const [url, file, chunked] = process.argv.slice(1), fs = require('fs');
const body = chunked ? fs.createReadStream(file) : fs.readFileSync(file);
fetch(url, {method: 'POST', body, duplex: 'half'}).then(reply => reply.text()).then(console.log);
"""
NODE_HTTP = """
const [url, file, chunked] = process.argv.slice(1), fs = require('fs');
const request = require('http').request(url, {method: 'POST'}, reply => reply.pipe(process.stdout));
chunked ? fs.createReadStream(file).pipe(request) : request.end(fs.readFileSync(file));
"""
PYTHON = """
import sys, urllib.error, urllib.request
url, file, chunked = sys.argv[1:]
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
try:
    direct.open(url, open(file, "rb") if chunked else open(file, "rb").read())
except urllib.error.HTTPError as refusal:
    print(refusal.read().decode())
"""

# Bodies within --max-body that pass another limit, with the figure that the refusal must name.
OTHER_LIMITS = [
    (SOLVE, '{"guesses": [' + "1," * 1_000_000 + "1]}", "1000000"),
    (SOLVE, '{"rules": ' + "[" * 100_000 + "]" * 100_000 + "}", "64"),
    (SOLVE, json.dumps({"guesses": ["1234"] * 129}), "128"),
    (SOLVE, '{"length": 65}', "64"),
    (SOLVE, '{"limit": 10001}', "10000"),
    ("/v1/passwords/count", '{"length": 10001}', "10000"),
    ("/v1/passwords/count", json.dumps({"length": 4, "rules": [{"run": 2}] * 257}), "256"),
    ("/v1/passwords/check", json.dumps({"codes": ["1"] * 500_001}), "500000"),
    ("/v1/passwords/sample", '{"length": 9, "size": 1000001}', "1000000"),
]


def clients(url: str, file: str, chunked: bool) -> list[list[str]]:
    curl = ["curl", "-q", "-sS", "--noproxy", "*", url, "--data-binary", f"@{file}"]
    curl += ["-H", "Transfer-Encoding: chunked"] if chunked else []
    arguments = [url, file, "chunked" if chunked else ""]
    return [
        curl,
        [*curl, "-H", "Expect:"],  # sends without asking first
        ["node", "-e", NODE_FETCH, *arguments],
        ["node", "-e", NODE_HTTP, *arguments],
        [sys.executable, "-c", PYTHON, *arguments],
    ]


def hears_refusal(command: list[str]) -> tuple[bool, float]:
    started = time.monotonic()
    outcome = subprocess.run(command, stdout=subprocess.PIPE, timeout=PATIENCE, check=False)
    seconds = time.monotonic() - started
    if outcome.returncode != 0 or not outcome.stdout.rstrip().endswith(b"}"):
        return False, seconds
    problem = json.loads(outcome.stdout)
    return problem["code"] == "body_too_large" and str(MAX_BODY) in problem["detail"], seconds


def run() -> Iterator[Figure]:
    with serve() as server, tempfile.NamedTemporaryFile() as file:
        tries: list[tuple[bool, float]] = []
        for size in SIZES:
            file.truncate(size)
            for chunked in (False, True):
                tries += map(hears_refusal, clients(server.url(SOLVE), file.name, chunked))
        what = "A whole 413 reaches curl, Node and Python, chunked or not, up to 64 MiB"
        yield all_of(what, [heard for heard, _ in tries])
        yield within("Slowest of them, with the client's start", max(seconds for _, seconds in tries), 2)

        replies = [(server.ask(path, body.encode()), limit) for path, body, limit in OTHER_LIMITS]
        named = [
            reply.field("code") == "limit_exceeded" and limit in reply.field("detail").replace(",", "")
            for reply, limit in replies
        ]
        yield all_of("Other limits are named in a 422", named)
        yield within("Slowest of them", max(reply.seconds for reply, _ in replies), 0.25)
