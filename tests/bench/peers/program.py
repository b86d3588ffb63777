"""Peers that are other people's programs, each named by an environment variable.

Such a program reads its work on standard input and repeats it, keeping nothing between runs, for at
least 20 ms on one thread. Then it prints one line: the nanoseconds of CPU time for one run, and the
answers as whole numbers, with spaces between. Each topic says what the work and the answers are.
"""

import os
import subprocess

from frame import ROUNDS, Side, Timing, agree, duration, race, speedup


def program(path: str, work: str) -> Side:
    def batch() -> Timing:
        done = subprocess.run([path], input=work, text=True, stdout=subprocess.PIPE, check=True)
        nanoseconds, *answers = done.stdout.split()
        return Timing(float(nanoseconds) / 1e9, [int(answer) for answer in answers])

    return batch


def against(variable: str, work: str, our_side: Side, keys: list[str], target: float | None,
            rounds: int = ROUNDS) -> list[str]:
    """The cells under SPEEDUP_COLUMNS. `keys` name the peer's answers in our reply."""
    path = os.environ.get(variable)
    if not path:
        (our,) = race(our_side, rounds=rounds)
        return [duration(our.seconds), f"missing: set {variable}", "", ""]
    our, their = race(our_side, program(path, work), rounds=rounds)
    agree(variable, [int(our.answer[key]) for key in keys], their.answer)
    return speedup(our, their, target)
