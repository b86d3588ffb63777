"""Knuth's strategy for every secret, as a whole request.

PEER_MIKEMAG is the faster CPU solver of mikemag/Mastermind. It reads "PEGS COLOURS OPENING" and
gives the total of guesses; see peers/program.py. It is always told the opening.
"""

from frame import ROUNDS, SPEEDUP_COLUMNS, ours, table
from peers.program import against

TITLE = "Playing the game"
GAMES = [  # name, our request, the peer's, rounds
    ("5 pegs, 8 colours, opening 11223",
     {"length": 5, "alphabet": "12345678", "first_guess": "11223"}, "5 8 11223", min(ROUNDS, 2)),
    ("4 pegs, 6 colours", {"length": 4, "alphabet": "123456"}, "4 6 1122", ROUNDS),
]


def run() -> None:
    table("Knuth's strategy, against mikemag/Mastermind", ["Game", *SPEEDUP_COLUMNS],
          ([name, *against("PEER_MIKEMAG", work, ours("/v1/pin/strategy", body), ["total_guesses"],
                           4, rounds)]
           for name, body, work, rounds in GAMES))
