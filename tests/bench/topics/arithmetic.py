"""`where` rules against OR-Tools CP-SAT, finding all solutions on one thread; and making riddles."""

import json
import os
import subprocess
from pathlib import Path
from statistics import geometric_mean
from string import ascii_uppercase
from typing import Any, Iterator

from frame import Side, Timing, agree, duration, figure, ours, ours_each, race, table, verdict

PEER_PYTHON = os.environ.get("ORTOOLS_PYTHON")
TARGET = 10

Puzzle = tuple[dict[str, Any], dict[str, Any]]  # our request, and the peer's task


def request(length: int, conditions: list[str], **fields: Any) -> dict[str, Any]:
    return {"length": length, "rules": [{"where": condition} for condition in conditions], **fields}


def alphametic(*words: str) -> Puzzle:
    """The last word is the sum of the others. Positions follow the letters' first appearance."""
    letters = list(dict.fromkeys("".join(words)))
    spelled = ["".join(ascii_uppercase[letters.index(letter)] for letter in word) for word in words]
    leading = sorted({word[0] for word in spelled})
    weights = [0] * len(letters)
    for word, sign in zip(words, [1] * (len(words) - 1) + [-1]):
        for power, letter in enumerate(reversed(word)):
            weights[letters.index(letter)] += sign * 10**power
    conditions = [f"{' + '.join(spelled[:-1])} = {spelled[-1]}", *(f"{first} > 0" for first in leading)]
    lowest = [int(position in leading) for position in ascii_uppercase[:len(letters)]]
    return (request(len(letters), conditions, distinct=True),
            {"lowest": lowest, "distinct": True, "equations": [weights]})


def polydivisible() -> Puzzle:
    sizes = range(2, 10)
    conditions = [f"{ascii_uppercase[:size]} % {size} = 0" for size in sizes]
    multiples = [(size, [10**power for power in reversed(range(size))]) for size in sizes]
    return (request(9, conditions, alphabet="123456789", distinct=True),
            {"lowest": [1] * 9, "distinct": True, "multiples": multiples})


def self_describing() -> Puzzle:
    conditions = [f"{ascii_uppercase[digit]} = count({digit})" for digit in range(10)]
    return request(10, conditions), {"lowest": [0] * 10, "counts_itself": True}


def cp_sat(python: str, task: dict[str, Any]) -> Side:
    def batch() -> Timing:
        script = Path(__file__).parent.parent / "peers" / "cp_sat_arithmetic.py"
        done = subprocess.run([python, script], input=json.dumps(task).encode(),
                              stdout=subprocess.PIPE, check=True)
        result = json.loads(done.stdout)
        return Timing(result["seconds"], result["solutions"])

    return batch


def rows(puzzles: dict[str, Puzzle]) -> Iterator[list[str]]:
    ratios = []
    for name, (body, task) in puzzles.items():
        our_side = ours("/v1/pin/solve", body)
        if not PEER_PYTHON:
            yield [name, duration(race(our_side)[0].seconds), "missing: set ORTOOLS_PYTHON", ""]
            continue
        our, their = race(our_side, cp_sat(PEER_PYTHON, task))
        agree(name, our.answer["solutions"], their.answer)
        ratios.append(their.seconds / our.seconds)
        yield [name, duration(our.seconds), duration(their.seconds), f"{figure(ratios[-1])}×"]
    if ratios:
        mean = geometric_mean(ratios)
        met = mean >= TARGET and min(ratios) >= 1
        yield ["Geometric mean", "", verdict(f"{TARGET}×, least 1×", met), f"{figure(mean)}×"]


def riddles() -> Iterator[list[str]]:
    for difficulty in ["easy", "medium", "hard"]:
        bodies = ({"style": "riddle", "difficulty": difficulty, "seed": f"bench {seed}"} for seed in range(100))
        times = sorted(timing.seconds for timing in ours_each("/v1/pin/generate", bodies))
        yield [difficulty, duration(times[50]), duration(times[98]), verdict("50 ms", times[98] <= 0.05)]


def run() -> None:
    columns = ["Puzzle", "pinsmith", "CP-SAT", "Ratio"]
    table("Four classics", columns, rows({
        "SEND + MORE = MONEY": alphametic("SEND", "MORE", "MONEY"),
        "DONALD + GERALD = ROBERT": alphametic("DONALD", "GERALD", "ROBERT"),
        "The polydivisible number": polydivisible(),
        "The self-describing number": self_describing(),
    }))
    table("Making and grading a 4-digit riddle, 100 seeds", ["Difficulty", "Median", "99th", "Target"], riddles())
