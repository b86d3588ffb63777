"""A hint and a review in Wordle, from lists that a server holds by name.

WORDLE_SECRETS and WORDLE_GUESSES name the lists. A figure is the server's CPU time for one request.
BASELINE's release is sent the lists as rules, which is all that release 1.1 reads.
"""

import json
import os
import string
import subprocess
import urllib.request
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Callable, Iterator

from frame import BASELINE, Side, Timing, agree, duration, figure, race, require, table, verdict
from topics.http import HOST, running

TITLE = "Word games"
COLUMNS = ["Work", "Time", "Against", "Ratio", "Target"]
NAMED = {"words": "secrets", "guess_words": "guesses"}
REQUESTS = 5  # in a batch
TURNS = 6

Post = Callable[[str, dict[str, Any]], Timing]


def serve(stack: ExitStack, binary: str, *flags: str) -> Post:
    command = [binary, "--host", HOST, "--port", "0", "--io-threads", "1", "--workers", "1", *flags]
    server = stack.enter_context(running(command, subprocess.DEVNULL))
    url = server.stdout.readline().split()[-1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def cpu_seconds() -> float:
        threads = Path(f"/proc/{server.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def post(route: str, body: dict[str, Any]) -> Timing:
        before = cpu_seconds()
        reply = json.load(direct.open(f"{url}/v1/pin/{route}", json.dumps(body).encode()))
        require(reply.get("complete", True), f"{route} was cut off")
        return Timing(cpu_seconds() - before, reply)

    return post


def batch(post: Post, route: str, bodies: list[dict[str, Any]]) -> Side:
    def run_all() -> Timing:
        timings = [post(route, body) for body in bodies]
        return Timing(sum(each.seconds for each in timings) / len(timings), timings[0].answer)

    return run_all


def games(post: Post, secrets: list[str]) -> Iterator[dict[str, Any]]:
    """A casual player's: each guess is the middle word of those left, and the secret comes last."""
    for secret in secrets[::7]:
        clues: list[dict[str, str]] = []
        while len(clues) < TURNS and (not clues or clues[-1]["guess"] != secret):
            body = {**NAMED, "length": len(secret), "clues": clues, "limit": len(secrets)}
            left = post("solve", body).answer["solutions"]
            guess = left[len(left) // 2]
            marks = post("score", {"secret": secret, "guess": guess}).answer["marks"]
            clues.append({"guess": guess, "marks": marks})
        if len(clues) == TURNS:
            yield {**NAMED, "clues": clues}


def rows(stack: ExitStack, secrets: str, guesses: str) -> Iterator[list[str]]:
    post = serve(stack, os.environ.get("PINSMITH_BINARY", "build/pinsmith"),
                 f"--word-list=secrets={secrets},guesses={guesses}")
    secret_words, guess_words = (Path(path).read_text().split() for path in (secrets, guesses))
    as_rules = {"alphabet": string.ascii_lowercase, "feedback_type": "marks",
                "length": len(secret_words[0]), "rules": [{"one_of": secret_words}],
                "guess_rules": [{"one_of": sorted({*secret_words, *guess_words})}]}
    earlier = serve(stack, f"{BASELINE}/pinsmith") if BASELINE else None
    for strategy, target in (("minimax", 3), ("entropy", None)):
        name = f"An opening hint by `{strategy}`"
        hint = batch(post, "hint", [{**NAMED, "strategy": strategy}] * REQUESTS)
        if not earlier:
            yield [name, duration(race(hint)[0].seconds), "missing: set BASELINE", "", ""]
            continue
        now, then = race(hint, batch(earlier, "hint", [{**as_rules, "strategy": strategy}]))
        agree(name, now.answer["partitions"], then.answer["partitions"])
        ratio = then.seconds / now.seconds
        yield [name, duration(now.seconds), f"the baseline: {duration(then.seconds)}",
               f"{figure(ratio)}× as fast", verdict(f"{target}×", ratio >= target) if target else "none"]

    played = [game for _, game in zip(range(REQUESTS), games(post, secret_words))]
    require(bool(played), f"no game lasted {TURNS} turns")
    review, opening = race(batch(post, "review", played), batch(post, "hint", [NAMED] * REQUESTS))
    agree("The review's opening", review.answer["turns"][0]["best"]["guess"], opening.answer["guess"])
    ratio = review.seconds / opening.seconds
    yield [f"A review of {TURNS} turns", duration(review.seconds), f"that hint: {duration(opening.seconds)}",
           f"{figure(ratio)}× as long", verdict("1.5×", ratio <= 1.5)]


def run() -> None:
    secrets, guesses = (os.environ.get(name) for name in ("WORDLE_SECRETS", "WORDLE_GUESSES"))
    with ExitStack() as stack:
        table("Wordle, from named lists", COLUMNS,
              rows(stack, secrets, guesses) if secrets and guesses
              else [["missing: set WORDLE_SECRETS and WORDLE_GUESSES", *[""] * (len(COLUMNS) - 1)]])
