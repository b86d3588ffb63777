"""The ways in that need no server. The package's rows need `make npm`."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any, Iterator

from frame import ROUNDS, TIMER, Side, Timing, agree, duration, figure, memory, ours, race, require, run_timer, table, verdict
from topics import http
from topics.clues import EULER_185
from topics.puzzles import usual_pile

TITLE = "Without a server"
BINARY = os.environ.get("PINSMITH_BINARY", "build/pinsmith")
BUILD = Path(BINARY).parent
SOLVE = "/v1/pin/solve"


def in_node(path: str | None = None, body: Any = "") -> Side:
    def batch() -> Timing:
        command = ["node", str(Path(__file__).parent.parent / "in_node.mjs"), str(BUILD / "wasm/package")]
        output = subprocess.run(command + ([path] if path else []), stdout=subprocess.PIPE, text=True, check=True,
                                input=body if isinstance(body, str) else json.dumps(body)).stdout
        seconds, reply = output.split(" ", 1)
        return Timing(float(seconds), json.loads(reply))

    return batch


def call_rows() -> Iterator[list[str]]:
    """The round with the median ratio, on one core, since cores can differ by more than the target allows."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    rounds = [[run_timer(TIMER, SOLVE, way, http.PIERRE)[0] for way in ("library", "application/json")]
              for _ in range(5 * ROUNDS)]
    os.sched_setaffinity(0, cores)
    library, inner = sorted(rounds, key=lambda pair: pair[0].seconds / pair[1].seconds)[len(rounds) // 2]
    agree("Pierre's PIN", library.answer, inner.answer)
    ratio = library.seconds / inner.seconds
    yield ["Pierre's PIN", duration(library.seconds), duration(inner.seconds), f"{figure(ratio)}×", verdict("1.1×", ratio <= 1.1)]


def wasm_rows() -> Iterator[list[str]]:
    ratios = []
    for name, path, body in [
        ("Project Euler 185", SOLVE, {"clues": [{"guess": clue[:-2], "exact": int(clue[-1])} for clue in EULER_185.split()]}),
        ("Making a hard lock", "/v1/pin/generate", {"style": "lock", "difficulty": "hard", "seed": "bench"}),
        ("Knuth on 4 pegs", "/v1/pin/strategy", {"length": 4, "alphabet": "123456"}),
        ("200 cards", "/v1/scratchcards/solve", usual_pile()),
    ]:
        wasm, native = race(in_node(path, body), ours(path, body))
        agree(name, wasm.answer, native.answer)
        ratios.append(wasm.seconds / native.seconds)
        yield [name, duration(wasm.seconds), duration(native.seconds), f"{figure(ratios[-1])}×", ""]
    mean = geometric_mean(ratios)
    yield ["Geometric mean", "", "", f"{figure(mean)}×", verdict("3×", mean <= 3)]


def package_rows(tarball: Path) -> Iterator[list[str]]:
    size = tarball.stat().st_size
    yield ["Packed", f"{size:,} bytes", verdict("1 MB", size <= 10**6)]
    (start,) = race(in_node())
    agree("The first answer", start.answer, ["4321"])
    yield ["From import to the first answer", duration(start.seconds), verdict("150 ms", start.seconds <= 0.15)]


def run_batch(folder: Path, lines: int) -> tuple[float, int]:
    """Lines a second, and the peak of resident memory, which is read while the input is still open."""
    requests = folder / "requests"
    requests.write_text((json.dumps({"path": SOLVE, "body": json.loads(http.PIERRE)}) + "\n") * lines)
    started = time.perf_counter()
    with (subprocess.Popen([BINARY, "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as batch,
          subprocess.Popen(["grep", "-c", '^{"status":200'], stdin=batch.stdout, stdout=subprocess.PIPE) as count):
        subprocess.run(["cat", requests], stdout=batch.stdin, check=True)
        status = Path(f"/proc/{batch.pid}/status").read_text()
        batch.stdin.close()
        require(int(count.stdout.read()) == lines, "the batch refused a line")
    return lines / (time.perf_counter() - started), int(status.split("VmHWM:")[1].split()[0]) * 1024


def batch_rows() -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as name, http.listening([BINARY, "--host", http.HOST, "--port", "0"]) as url:
        script = Path(name) / "post.lua"
        script.write_text(http.WRK_SCRIPT % ("application/json", http.PIERRE))
        for lines in (100_000, 1_000_000):
            turns = [(*run_batch(Path(name), lines), http.rate(url + SOLVE, script)) for _ in range(3)]
            rate, peak, served = map(median, zip(*turns))
            yield [f"{lines:,}", figure(rate), memory(peak), figure(served), f"{figure(rate / served)}×",
                   verdict("3×", rate >= 3 * served)]


def run() -> None:
    table("A call from C", ["Work", "pinsmith_call", "service_answer", "Ratio", "Target"], call_rows())
    if tarball := max(BUILD.glob("pinsmith-*.tgz"), default=None):
        table("WebAssembly in Node", ["Work", "WebAssembly", "Native", "Ratio", "Target"], wasm_rows())
        table("The npm package", ["Measure", "Figure", "Target"], package_rows(tarball))
    else:
        print("\nThe npm package is missing. Run `make npm`.")
    if shutil.which("wrk"):
        table("Pierre's PIN through `batch`", ["Lines", "A second", "Memory", "Over HTTP", "Ratio", "Target"], batch_rows())
    else:
        print("\nwrk is missing. Run `.ci/packages bench`.")
