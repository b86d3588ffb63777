"""Optimal strategies, against two programs as they are published.

PEER_MMSTRAT is widmaN/mastermind-strategy, and PEER_WORDLE is alex1770/wordle, whose word lists
WORDLE_SECRETS and WORDLE_GUESSES name. Each has one thread. Both sides are timed as whole
processes: ours is a server that starts, answers one request and stops. SLOW_PEERS=1 also runs the
peer on the games that take it minutes. BEST_OPENING=1 also proves Wordle's best opening, once; so
does the release in BASELINE if that is set, which took 1.1 over ten minutes.
"""

import json
import os
import re
import resource
import string
import subprocess
import time
import urllib.request
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from frame import (BASELINE, ROUNDS, SPEEDUP_COLUMNS, Side, Timing, agree, duration, mean_timing,
                   race, require, speedup, table)
from topics.http import HOST, running

TITLE = "Optimal play"
COLUMNS = ["Game", "Total", *SPEEDUP_COLUMNS, "Two threads, elapsed"]
BINARY = os.environ.get("PINSMITH_BINARY", "build/pinsmith")


@dataclass(frozen=True)
class Game:
    name: str
    body: dict
    peer: str  # its variable
    arguments: list[str]
    total_pattern: str  # in the peer's output
    target: float
    slow: bool = False
    flags: tuple[str, ...] = ()  # of our server


def pegs(name: str, length: int, colours: int, distinct: bool, target: float, slow=False) -> Game:
    rules = f"p{length}c{colours}{'n' if distinct else 'r'}"
    return Game(name, {"length": length, "alphabet": string.digits[:colours], "distinct": distinct},
                "PEER_MMSTRAT", ["-r", rules, "-s", "optimal", "-S", "-q"], r"(\d+):", target, slow)


SMALL = [pegs("4 pegs, 6 colours", 4, 6, False, 1), pegs("3 pegs, 9 colours", 3, 9, False, 1),
         pegs("5 pegs, 4 colours", 5, 4, False, 1), pegs("4 different of 8", 4, 8, True, 1)]
LARGE = [pegs("4 pegs, 7 colours", 4, 7, False, 10, slow=True),
         pegs("Bulls and Cows", 4, 10, True, 10, slow=True)]


def wordle(secrets: str, guesses: str) -> dict:
    return {"length": 5, "alphabet": string.ascii_lowercase, "feedback_type": "marks",
            "rules": [{"one_of": Path(secrets).read_text().split()}],
            "guess_rules": [{"one_of": Path(guesses).read_text().split()}]}


# The name's end, our fields, the peer's flags and the target. The peer allows six guesses unless told.
FROM_SALET = [("", {}, [], 2),
              (", hard mode, within six guesses", {"hard_mode": True, "max_guesses": 6}, ["-H"], 3),
              (", hard mode", {"hard_mode": True}, ["-H", "-g", "12"], 3)]


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def served(game: Game, threads: int, binary: str = BINARY) -> Side:
    """CPU time for one thread, and the request's elapsed time for more."""
    command = [binary, "--host", HOST, "--port", "0", "--io-threads", "1", "--workers", str(threads),
               "--time-limit-ms", "3600000", *game.flags]
    body = json.dumps({**game.body, "strategy": "optimal"}).encode()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def batch() -> Timing:
        before = children_seconds()
        with running(command, subprocess.DEVNULL) as server:
            url = server.stdout.readline().split()[-1]
            started = time.monotonic()
            reply = json.load(direct.open(f"{url}/v1/pin/strategy", body))
            elapsed = time.monotonic() - started
        require(reply["complete"], f"{game.name}: the search was cut off")
        return Timing(children_seconds() - before if threads == 1 else elapsed, reply)

    return batch


def published(game: Game) -> Side:
    def batch() -> Timing:
        before = children_seconds()
        done = subprocess.run([os.environ[game.peer], *game.arguments], text=True, check=True,
                              stdout=subprocess.PIPE)
        return Timing(children_seconds() - before, int(re.search(game.total_pattern, done.stdout)[1]))

    return batch


def measure(game: Game) -> tuple[list[str], Timing, Timing | None]:
    rounds = 1 if game.slow else ROUNDS
    needed = [game.peer, "SLOW_PEERS"] if game.slow else [game.peer]
    missing = [variable for variable in needed if not os.environ.get(variable)]
    peers = [] if missing else [published(game)]
    one, two, *theirs = race(served(game, 1), served(game, 2), *peers, rounds=rounds)
    agree(game.name, one.answer, two.answer)
    total = one.answer["total_guesses"]
    agree(game.name, total, *(their.answer for their in theirs))
    cells = ([duration(one.seconds), f"missing: set {missing[0]}", "", ""] if missing
             else speedup(one, theirs[0], game.target))
    return [game.name, str(total), *cells, duration(two.seconds)], one, next(iter(theirs), None)


def mastermind_rows() -> Iterator[list[str]]:
    pairs = []
    for game in SMALL:
        row, *pair = measure(game)
        pairs.append(pair)
        yield row
    if all(their for _, their in pairs):
        yield ["Geometric mean of those", "", *speedup(*map(mean_timing, zip(*pairs)), 5), ""]
    for game in LARGE:
        yield measure(game)[0]


def salet_rows(secrets: str, guesses: str) -> Iterator[list[str]]:
    for name, fields, flags, target in FROM_SALET:
        yield measure(Game(f"Wordle from SALET{name}",
                           {**wordle(secrets, guesses), "first_guess": "salet", **fields},
                           "PEER_WORDLE", ["-a", guesses, "-h", secrets, "-w", "salet", *flags],
                           r"first guess score = (\d+)", target))[0]


def best_opening_row(secrets: str, guesses: str) -> list[str]:
    game = Game("The best opening", wordle(secrets, guesses), "BASELINE", [], "", 3,
                flags=("--max-solver-memory", "6G", "--max-memory", "8G"))
    now = served(game, 1)()
    cells = [game.name, now.answer["first_guess"], str(now.answer["total_guesses"])]
    if not BASELINE:
        return [*cells, duration(now.seconds), "missing: set BASELINE", "", ""]
    before = served(game, 1, f"{BASELINE}/pinsmith")()
    agree(game.name, now.answer["total_guesses"], before.answer["total_guesses"])
    return [*cells, *speedup(now, before, game.target)]


def run() -> None:
    table("Mastermind, against widmaN/mastermind-strategy", COLUMNS, mastermind_rows())
    lists = [os.environ.get(name) for name in ("WORDLE_SECRETS", "WORDLE_GUESSES")]
    table("Wordle, against alex1770/wordle", COLUMNS,
          salet_rows(*lists) if all(lists)
          else [["missing: set WORDLE_SECRETS and WORDLE_GUESSES", *[""] * (len(COLUMNS) - 1)]])
    if all(lists) and os.environ.get("BEST_OPENING"):
        table("Wordle, against an earlier release", ["Game", "Word", "Total", *SPEEDUP_COLUMNS],
              [best_opening_row(*lists)])
