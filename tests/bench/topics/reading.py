"""Reading a puzzle's text, without solving it. The lexicon is compiled beforehand, as at start-up."""

from typing import Iterator

from frame import ask, duration, ours, race, require, table, verdict

TITLE = "Reading text"
LANGUAGES = ["en", "es", "pt", "fr", "de", "ru", "zh"]
CLUES = 10
TARGET_SECONDS = 50e-6


def sheet_rows() -> Iterator[list[str]]:
    for language in LANGUAGES:
        request = {"style": "lock", "length": 4, "clue_count": CLUES, "seed": "bench", "language": language}
        sheet = ask("/v1/pin/generate", request)["text"]
        timing = race(ours("puzzle_text", sheet))[0]
        require(timing.answer["clues"] == CLUES, f"the {language} sheet was misread")
        seconds = timing.seconds
        yield [language, str(len(sheet.encode())), duration(seconds), verdict("under 50 µs", seconds < TARGET_SECONDS)]


def run() -> None:
    table(f"A sheet of {CLUES} clues in sentences", ["Language", "Bytes", "pinsmith", "Target"], sheet_rows())
    pierre = ours("/v1/pin/solve", "5726 7358 1191 7628 4882 9307")
    table("A whole request, without HTTP", ["Body", "pinsmith"],
          [["Pierre's PIN as text", duration(race(pierre)[0].seconds)]])
