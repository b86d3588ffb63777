"""Counting and sampling against plain Python, and how long lists of codes scale."""

import random
import secrets
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, Callable, Iterator

from frame import (SPEEDUP_COLUMNS, Detail, Timing, agree, duration, figure, mean_timing, memory,
                   ours, peer, race, require, speedup, table, verdict)
from peers import digit_dp as dp

Body = dict[str, Any]
Rows = Iterator[list[str]]

CLASSES = [digits, ascii_lowercase, ascii_uppercase]
NO_SEQUENCE_OF_4 = {"not": {"sequence": {"length": 4, "steps": "any"}}}
MOST_GROWTH = 20  # for ten times the input; quadratic work would give 100


def between(least: int | str, most: int | str, *rules: Body) -> Body:
    return {"range": {"min": str(least), "max": str(most)}, "rules": rules}


def of_length(length: int | Body, *rules: Body, **more: Any) -> Body:
    return {"length": length, "rules": rules, **more}


COUNTS: list[tuple[str, Body, Callable[[], int]]] = [
    ("Secure Container, part 2",
     between(172930, 683082, {"order": "non_decreasing"}, {"run": 2}),
     lambda: dp.container(172930, 683082)),
    ("Monotone, below 10^100",
     between(1, "9" * 100, {"any": [{"order": "non_decreasing"}, {"order": "non_increasing"}]}),
     lambda: dp.monotone(100)),
    ("18 digits, none over three times",
     between(10**17, 10**18 - 1, {"max_repeats": 3}),
     lambda: dp.few_repeats(18, 3)),
    ("123 to 321, no equal neighbours",
     between(123, 321, {"max_run": 1}),
     lambda: dp.no_equal_neighbours(123, 321)),
    ("1 to 1000, some digit repeats",
     between(1, 1000, {"not": {"max_repeats": 1}}),
     lambda: dp.some_repeat(1000)),
    ("20 digits, sum a multiple of 58",
     between(1, 98765432109876543210, {"sum": {"multiple_of": 58}}),
     lambda: dp.digit_sum(98765432109876543210, 58)),
    ("Lucky tickets",
     of_length(6, {"balanced": True}),
     lambda: dp.lucky_tickets(6)),
    ("4 digits of constant step",
     of_length(4, {"sequence": {"length": "whole", "steps": "any", "wrap": True}}),
     lambda: dp.constant_step(4)),
    ("Android, 4 digits", of_length(4, NO_SEQUENCE_OF_4), lambda: dp.android_complex(4)),
    ("Android, 8 digits", of_length(8, NO_SEQUENCE_OF_4), lambda: dp.android_complex(8)),
    ("Nuki keypad",
     of_length(6, {"not": {"starts_with": ["12"]}}, alphabet="123456789"),
     lambda: dp.not_starting_with(6, "123456789", "12")),
    ("12 of 62, with each class",
     of_length(12, *({"count": {"of": of, "min": 1}} for of in CLASSES), alphabet="".join(CLASSES)),
     lambda: dp.every_class(12, CLASSES)),
    ("20 of 62, all different",
     of_length(20, {"max_repeats": 1}, alphabet="".join(CLASSES)),
     lambda: dp.all_different(20, 62)),
    ("Up to 5 digits, overlapping words",
     of_length({"min": 1, "max": 5}, {"contains": ["11", "111", "121"]}),
     lambda: dp.containing(5, ["11", "111", "121"])),
    ("5 digits, a wrapping sequence",
     of_length(5, {"sequence": {"length": 3, "wrap": True}}),
     lambda: dp.wrapping_run(5)),
    ("3 of 9 mixed symbols, a sequence",
     of_length(3, {"sequence": {"length": 2}}, alphabet="89:;YZ[ab"),
     lambda: dp.adjacent_pair(3, "89:;YZ[ab")),
    ("0042 to 0999, a pair, multiple of 7",
     between("0042", "0999", {"multiple_of": 7}, {"run": 2}),
     lambda: dp.multiple_with_pair(42, 999, 4, 7)),
    ("Up to 4 digits, one position barred",
     of_length({"min": 1, "max": 4}, {"not": {"at": {"position": -3, "of": "05"}}}),
     lambda: dp.not_at(4, 3, "05")),
    ("11 increasing digits", of_length(11, {"order": "increasing"}), lambda: dp.increasing(11)),
]


def counts() -> Rows:
    def cells(solver: Timing, python: Timing, whole: Timing) -> list[str]:
        return [*speedup(solver, python, 10), duration(whole.seconds)]

    races = {}
    for name, body, by_dp in COUNTS:
        solver, python, whole = races[name] = race(
            ours("passwords_count", body), peer(by_dp), ours("/v1/passwords/count", body))
        agree(name, int(solver.answer["count"]), python.answer, int(whole.answer["count"]))
        yield Detail([name, *cells(solver, python, whole)])
    yield [f"Geometric mean of {len(races)}", *cells(*map(mean_timing, zip(*races.values())))]
    worst = min(races, key=lambda name: races[name][1].seconds / races[name][0].seconds)
    yield [f"Lowest ratio: {worst}", *cells(*races[worst])]


def android_allows(code: str) -> bool:
    a, b, c, d, e, f = code.encode()
    return not (b - a == c - b == d - c or c - b == d - c == e - d or d - c == e - d == f - e)


def nuki_allows(code: str) -> bool:
    return "0" not in code and not code.startswith("12")


def draw_and_retry(allows: Callable[[str], bool], size: int) -> set[str]:
    codes: set[str] = set()
    while len(codes) < size:
        code = f"{secrets.randbelow(10**6):06}"
        if allows(code):
            codes.add(code)
    return codes


def samples() -> Rows:
    policies = [
        ("Android", of_length(6, NO_SEQUENCE_OF_4), android_allows),
        ("Nuki", of_length(6, {"not": {"starts_with": ["12"]}}, alphabet="123456789"), nuki_allows),
    ]
    for name, body, allows in policies:
        our, python = race(ours("/v1/passwords/sample", {**body, "size": 1000}),
                           peer(lambda: draw_and_retry(allows, 1000)))
        agree(name, len(set(filter(allows, our.answer["codes"]))), len(python.answer))
        agree(name, int(our.answer["available"]), sum(allows(f"{n:06}") for n in range(10**6)))
        yield [name, *speedup(our, python, 10)]


def long_lists() -> Rows:
    # Each has a body for a list of codes, and reads the length of that list back from the reply.
    uses: list[tuple[str, str, Callable[[list[str]], Body], Callable[[Body], int]]] = [
        ("exclude", "sample", lambda codes: of_length(8, exclude=codes),
         lambda reply: 10**8 - int(reply["available"])),
        ("codes", "check", lambda codes: of_length(8, NO_SEQUENCE_OF_4, codes=codes),
         lambda reply: len(reply["results"])),
        ("one_of", "count", lambda codes: of_length(8, {"not": {"one_of": codes}}),
         lambda reply: 10**8 - int(reply["count"])),
    ]
    codes = [f"{n:08}" for n in random.Random(1).sample(range(10**8), 100_000)]
    for field, route, body, listed in uses:
        path = f"/v1/passwords/{route}"
        small, large = race(ours(path, body(codes[:10_000])), ours(path, body(codes)))
        require((listed(small.answer), listed(large.answer)) == (10_000, 100_000),
                f"{field}: wrong answer")
        growth = large.seconds / small.seconds, large.peak_bytes / small.peak_bytes
        yield [f"`{field}` in `{route}`",
               *(f"{duration(run.seconds)}, {memory(run.peak_bytes)}" for run in (small, large)),
               ", ".join(f"{figure(ratio)}×" for ratio in growth),
               verdict(f"under {MOST_GROWTH}×", max(growth) < MOST_GROWTH)]


def run() -> None:
    table("Counting, against a memoised digit DP in Python",
          ["Problem", *SPEEDUP_COLUMNS, "Whole request"], counts())
    table("1,000 six-digit codes, against drawing and retrying in Python",
          ["Policy", *SPEEDUP_COLUMNS], samples())
    table("Long lists of eight-digit codes: time and memory",
          ["List", "10,000", "100,000", "Growth", "Target"], long_lists())
