"""/v1/pin/solve against OR-Tools CP-SAT, finding all solutions on one thread."""

import json
import os
import random
import subprocess
from pathlib import Path
from statistics import geometric_mean
from typing import Any, Iterator

from frame import Detail, Side, Timing, agree, duration, figure, ours, race, table, verdict

TITLE = "Solving from clues"
PEER_PYTHON = os.environ.get("ORTOOLS_PYTHON")
PEER_SECONDS = float(os.environ.get("ORTOOLS_SECONDS") or 60)
SEEDS = range(1000, 1005)  # the search was tuned on seeds below 240; never tune on these
DIGITS = "0123456789"

# The statement of Project Euler's problem 185.
EULER_185 = """
    5616185650518293:2 3847439647293047:1 5855462940810587:3 9742855507068353:3
    4296849643607543:3 3174248439465858:1 4513559094146117:2 7890971548908067:3
    8157356344118483:1 2615250744386899:2 8690095851526254:3 6375711915077050:1
    6913859173121360:1 6442889055042768:2 2321386104303845:0 2326509471271448:2
    5251583379644322:2 1748270476758276:3 4895722652190306:1 3041631117224635:3
    1841236454324589:3 2659862637316867:2
"""

Puzzle = dict[str, Any]


def planted(length: int, count: int, seed: int, misplaced: bool = False, facts: int = 0,
            extra: str = "") -> Puzzle:
    """A random secret and guesses; `facts` true `at` rules, and a true `extra` rule."""
    draw = random.Random(seed * 1000 + length)
    secret, *guesses = ("".join(draw.choice(DIGITS) for _ in range(length)) for _ in range(count + 1))
    clues: list[dict[str, Any]] = []
    for guess in guesses:
        exact = sum(a == b for a, b in zip(secret, guess))
        present = sum(min(secret.count(digit), guess.count(digit)) for digit in DIGITS)
        clues.append({"guess": guess, "exact": exact})
        if misplaced:
            clues[-1]["misplaced"] = present - exact
    rules: list[dict[str, Any]] = [
        {"at": {"position": i, "of": secret[i]}} for i in draw.sample(range(length), facts)
    ]
    if extra == "sum":
        rules.append({"sum": sum(map(int, secret))})
    if extra == "count":
        even = sum(digit in "02468" for digit in secret)
        rules.append({"count": {"of": "02468", "min": even, "max": even}})
    return {"clues": clues, "rules": rules}


def cp_sat(python: str, puzzle: Puzzle) -> Side:
    def batch() -> Timing:
        task = json.dumps({**puzzle, "seconds": PEER_SECONDS}).encode()
        script = Path(__file__).parent.parent / "peers" / "cp_sat.py"
        done = subprocess.run([python, script], input=task, stdout=subprocess.PIPE, check=True)
        result = json.loads(done.stdout)
        return Timing(result["seconds"], result["solutions"])

    return batch


def measure(name: str, puzzle: Puzzle, rounds: int) -> list[Timing]:
    """Ours, and the peer's if there is one. A peer that is stopped counts the time that it had."""
    our_side = ours("/v1/pin/solve", {**puzzle, "limit": 10000})
    if not PEER_PYTHON:
        return race(our_side, rounds=rounds)
    our, their = race(our_side, cp_sat(PEER_PYTHON, puzzle), rounds=rounds)
    agree(name, our.answer["complete"], True)
    if their.answer is not None:
        agree(name, our.answer["solutions"], their.answer)
    return [our, their]


def summary(name: str, results: list[list[Timing]]) -> list[str]:
    means = [duration(geometric_mean(t.seconds for t in side)) for side in zip(*results)]
    if not PEER_PYTHON:
        return [name, *means, "", "", ""]
    ratios = [their.seconds / our.seconds for our, their in results]
    return [name, *means, f"{figure(geometric_mean(ratios))}×", f"{figure(min(ratios))}×"]


def rows(groups: dict[str, list[Puzzle]], mean: float, least: float) -> Iterator[list[str]]:
    results = []
    for name, puzzles in groups.items():
        for seed, puzzle in zip(SEEDS, puzzles):
            results.append(measure(name, puzzle, 5 if len(puzzles) == 1 else 1))
            yield Detail([*summary(f"{name}, seed {seed}", results[-1:]), ""])
        if len(groups) > 1:
            yield [*summary(name, results[-len(puzzles):]), ""]
    ratios = [timings[-1].seconds / timings[0].seconds for timings in results]
    met = geometric_mean(ratios) >= mean and min(ratios) >= least
    target = f"{mean:g}×, least {least:g}×"
    yield [*summary("All" if len(groups) > 1 else name, results),
           verdict(target, met) if PEER_PYTHON else target]


def family(sizes: list[tuple[int, int]], misplaced: bool) -> dict[str, list[Puzzle]]:
    return {
        f"{length} × {count}": [planted(length, count, seed, misplaced) for seed in SEEDS]
        for length, count in sizes
    }


def with_rules() -> dict[str, list[Puzzle]]:
    return {
        f"{length} × 22, {facts} `at`{f', `{extra}`' if extra else ''}": [
            planted(length, 22, seed, facts=facts, extra=extra) for seed in SEEDS
        ]
        for length, facts in [(20, 6), (24, 10)]
        for extra in ["", "sum", "count"]
    }


def run() -> None:
    if not PEER_PYTHON:
        print("\nNo peer: set ORTOOLS_PYTHON to a Python that has OR-Tools.")
    euler = [{"guess": clue[:-2], "exact": int(clue[-1])} for clue in EULER_185.split()]
    columns = ["Digits × clues", "pinsmith", "CP-SAT", "Ratio", "Least", "Target"]
    table("Project Euler 185", columns, rows({"16 × 22": [{"clues": euler, "rules": []}]}, 30, 1))
    number_mind = family([(16, 24), (20, 31), (24, 38), (30, 46)], misplaced=False)
    table("Planted Number Mind", columns, rows(number_mind, 50, 10))
    locks = family([(10, 12), (12, 16)], misplaced=True)
    table("Planted, with exact and misplaced", columns, rows(locks, 10, 1))
    table("Planted, with true rules", columns, rows(with_rules(), 20, 1))
