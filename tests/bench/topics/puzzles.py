"""Secure Container and Scratchcards, from text to both answers, against the fastest known programs.

See peers/program.py for what a peer prints.
  PEER_VOLTARA       Voltara/advent2019-fast, day 4. Reads a range on each line. Gives the mean time
                     for a range, and the sums of part 1 and of part 2.
  PEER_MANEATINGAPE  maneatingape/advent-of-code-rust, 2023 day 4. Reads a pile; gives both parts.
  PEER_PJOTTOS       Pjottos/aoc-2023, day 4, likewise. It validates nothing.
"""

import random
from dataclasses import replace
from typing import Iterator

from frame import SPEEDUP_COLUMNS, Side, Timing, ask, duration, ours, race, table
from peers.program import against

TITLE = "Secure Container and Scratchcards"
PARTS = ["part1", "part2"]
RANGE_COUNT = 1000


def usual_pile() -> str:
    return ask("/v1/scratchcards/generate", {"seed": "bench"})["text"]


def varied_ranges() -> str:
    """Six digits and about half a million wide, as the puzzle's are."""
    draw = random.Random(4).randrange
    return "".join(f"{draw(100000, 400000)}-{draw(550000, 900000)}\n" for _ in range(RANGE_COUNT))


def solver_rows(ranges: str, pile: str) -> Iterator[list[str]]:
    def one_range(solver: str) -> Side:
        def batch() -> Timing:
            timing = ours(solver, ranges)()
            return replace(timing, seconds=timing.seconds / RANGE_COUNT)

        return batch

    warm, cold = one_range("container_lines"), one_range("container_lines_cold")
    yield ["A range, table ready, Voltara", *against("PEER_VOLTARA", ranges, warm, PARTS, 10)]
    yield ["A range, table built first, Voltara", *against("PEER_VOLTARA", ranges, cold, PARTS, None)]
    cards = ours("scratchcards_text", pile)
    yield ["200 cards, maneatingape", *against("PEER_MANEATINGAPE", pile, cards, PARTS, 2)]
    yield ["200 cards, Pjottos", *against("PEER_PJOTTOS", pile, cards, PARTS, 1)]


def run() -> None:
    ranges, pile = varied_ranges(), usual_pile()
    table("Text to both answers", ["Work and peer", *SPEEDUP_COLUMNS], solver_rows(ranges, pile))
    requests = {
        "A range": ours("/v1/passwords/solve", ranges.split()[0]),
        "200 cards": ours("/v1/scratchcards/solve", pile),
        "200 cards, CRLF": ours("/v1/scratchcards/solve", pile.replace("\n", "\r\n")),
        "200 cards, not aligned": ours("/v1/scratchcards/solve", pile.replace("  ", " ")),
    }
    table("Whole requests, without HTTP", ["Body", "pinsmith"],
          ([name, duration(race(side)[0].seconds)] for name, side in requests.items()))
