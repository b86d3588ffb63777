"""Secure Container and Scratchcards, from text to both answers, against the fastest known programs.

See peers/program.py for what a peer prints.
  PEER_VOLTARA       Voltara/advent2019-fast, day 4. Reads a range on each line. Gives the mean time
                     for a range, and the sums of part 1 and of part 2.
  PEER_MANEATINGAPE  maneatingape/advent-of-code-rust, 2023 day 4. Reads a pile; gives both parts.
  PEER_PJOTTOS       Pjottos/aoc-2023, day 4, likewise. It validates nothing.
"""

import random
import re
from dataclasses import replace
from typing import Iterator

from frame import SPEEDUP_COLUMNS, Timing, agree, ask, duration, figure, ours, race, table, verdict
from peers.program import against

TITLE = "Secure Container and Scratchcards"
PARTS = ["part1", "part2"]
RANGE_COUNT = 1000


def usual_pile() -> str:
    return ask("/v1/scratchcards/generate", {"seed": "bench"})["text"]


def not_aligned(pile: str) -> str:
    return re.sub(" +", " ", pile)


def varied_ranges() -> str:
    """Six digits and about half a million wide, as the puzzle's are."""
    draw = random.Random(4).randrange
    return "".join(f"{draw(100000, 400000)}-{draw(550000, 900000)}\n" for _ in range(RANGE_COUNT))


def solver_rows(ranges: str, pile: str) -> Iterator[list[str]]:
    def one_range() -> Timing:
        timing = ours("container_lines", ranges)()
        return replace(timing, seconds=timing.seconds / RANGE_COUNT)

    yield ["A range, from cold, Voltara", *against("PEER_VOLTARA", ranges, one_range, PARTS, 5)]
    cards = ours("scratchcards_text", pile)
    yield ["200 cards, maneatingape", *against("PEER_MANEATINGAPE", pile, cards, PARTS, 2)]
    yield ["200 cards, Pjottos", *against("PEER_PJOTTOS", pile, cards, PARTS, 1)]
    ragged = not_aligned(pile)
    yield ["200 cards, not aligned, maneatingape",
           *against("PEER_MANEATINGAPE", ragged, ours("scratchcards_text", ragged), PARTS, 1.5)]


def request_rows(first_range: str, pile: str) -> Iterator[list[str]]:
    yield ["A range", duration(race(ours("/v1/passwords/solve", first_range))[0].seconds), "", ""]
    aligned = ours("/v1/scratchcards/solve", pile)
    yield ["200 cards", duration(race(aligned)[0].seconds), "", ""]
    for name, text, most in [("with a title", f"Day 4: Scratchcards\n\n{pile}", 1.3),
                             ("CRLF", pile.replace("\n", "\r\n"), 1.3),
                             ("not aligned", not_aligned(pile), None)]:
        our, usual = race(ours("/v1/scratchcards/solve", text), aligned)
        agree(name, *([each.answer[part] for part in PARTS] for each in (our, usual)))
        ratio = our.seconds / usual.seconds
        yield [f"200 cards, {name}", duration(our.seconds), f"{figure(ratio)}×",
               verdict(f"at most {most:g}×", ratio <= most) if most else ""]


def run() -> None:
    ranges, pile = varied_ranges(), usual_pile()
    table("Text to both answers", ["Work and peer", *SPEEDUP_COLUMNS], solver_rows(ranges, pile))
    table("Whole requests, without HTTP", ["Body", "pinsmith", "Over aligned", "Target"],
          request_rows(ranges.split()[0], pile))
