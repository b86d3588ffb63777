"""Prints the grammars as the C tables of parse/grammar.c, or with --examples the table of their test."""

import re
import sys
from typing import Any, Hashable, Iterable, Sequence

import automata
import syntax
from syntax import FOLDER, Meaning, Symbol, fail, symbols_in

KINDS = ["word", "category", "shape"]


def fnv(text: str) -> int:
    value = 2166136261
    for byte in text.encode():
        value = (value ^ byte) * 16777619 % 2**32
    return value


def c_string(text: str) -> str:
    return '"' + "".join(chr(byte) if chr(byte).isalnum() and byte < 127 else f"\\{byte:03o}"
                         for byte in text.encode()) + '"'


def print_array(declaration: str, items: Iterable[object]) -> None:
    print(f"{declaration} = {{{','.join(map(str, items))}}};")


def braced(*members: object) -> str:
    return f"{{{','.join(map(str, members))}}}"


class Pool:
    """One C array of runs, each of which stands in it once."""

    def __init__(self) -> None:
        self.items: list[Any] = []
        self.offsets: dict[tuple[Hashable, ...], int] = {}

    def add(self, run: Sequence[Hashable]) -> int:
        if tuple(run) not in self.offsets:
            self.offsets[tuple(run)] = len(self.items)
            self.items += run
        return self.offsets[tuple(run)]


def steps_of(meaning: Meaning | None) -> list[str]:
    if not meaning or not meaning.name[0].islower():
        name = meaning.name if meaning else "0"
        return [braced("F_SLOT", 0, name[1:]) if name[0] == "$" else braced("F_CONSTANT", 0, name)]
    return [braced(f"F_{meaning.name.upper()}", len(meaning.arguments), 0),
            *(step for argument in meaning.arguments for step in steps_of(argument))]


def custom_row(words: list[str]) -> str:
    """Each of "both", "first", "none" and "either" says which of the first two keys must be seen.

    "words" asks for more keys than a custom has, so it holds only where marks are expected.
    """
    telling = {"both": 2, "first": 1, "none": 0, "either": -1, "words": 9}[words[0]]
    positional, keys = words[1] == "marks", words[2:]
    return braced(braced(*(key if key.isupper() else f"{fnv(key)}U" for key in keys)), telling, int(positional))


class Tables:
    def __init__(self, languages: list[syntax.Language]) -> None:
        self.languages = languages
        roots = re.findall(r"CATEGORY_(\w+),", (FOLDER.parent / "parse" / "grammar.h").read_text())
        defined = {own.category for language in languages for own in language.productions}
        names = [root.capitalize() for root in roots]
        self.categories = {name: number for number, name in enumerate(names + sorted(defined - set(names)))}
        self.shapes = list(languages[0].known.shapes)
        words = set()
        for own in (own for language in languages for own in language.productions):
            for symbol in symbols_in(own.pattern):
                if symbol.kind == "word":
                    words.add(symbol.name)
                elif symbol.name not in (defined if symbol.kind == "category" else self.shapes):
                    fail(own.place, f"no language has the {symbol.kind} {symbol.name}")
        self.lexicon = ["", *sorted(words)]
        self.endings, self.steps, self.sets = Pool(), Pool(), Pool()

    def number(self, symbol: Symbol) -> int | str:
        if symbol.kind == "shape":
            return f"F_{symbol.name}"
        return int(symbol.name) if symbol.kind == "word" else self.categories[symbol.name]

    def state_row(self, state: automata.State, transitions: Pool) -> str:
        parts = [sorted((self.number(symbol), target) for symbol, target in state.transitions.items()
                        if symbol.kind == kind) for kind in KINDS]
        endings = sorted((steps_of(meaning), cost) for meaning, cost in state.endings)
        return braced(transitions.add([pair for part in parts for pair in part]),
                      self.endings.add([braced(self.steps.add(steps), cost) for steps, cost in endings]),
                      *map(len, parts), len(endings))

    def print_language(self, index: int, built: automata.Automata) -> str:
        openings = [0] * (len(set(built.classes.values())) + 1)
        starts = []
        for name, number in self.categories.items():
            shapes = 0
            for symbol in built.first.get(name, ()):
                if symbol.kind == "word":
                    openings[int(symbol.name)] |= 1 << number
                else:
                    shapes |= 1 << self.shapes.index(symbol.name)
            starts.append(braced(built.starts.get(name, 0), int(name in self.languages[index].known.types), shapes))
        transitions = Pool()
        print_array(f"static const uint16_t CLASSES_{index}[]", (built.classes.get(word, 0) for word in self.lexicon))
        print_array(f"static const uint16_t OPENINGS_{index}[]", (
            self.sets.add([f"{bits >> shift & 2**64 - 1}U" for shift in range(0, len(self.categories), 64)])
            for bits in openings))
        print_array(f"static const Start STARTS_{index}[]", starts)
        print_array(f"static const State STATES_{index}[]", [self.state_row(own, transitions) for own in built.states])
        for name, column in zip(["LABELS", "TARGETS"], zip(*transitions.items)):
            print_array(f"static const uint16_t {name}_{index}[]", column)
        print_array(f"static const Custom CUSTOMS_{index}[]", map(custom_row, self.languages[index].customs))
        return braced(*(f"{name}_{index}" for name in ["CLASSES", "OPENINGS", "STARTS", "STATES", "LABELS", "TARGETS", "CUSTOMS"]),
                      f"COUNT_OF(CUSTOMS_{index})")

    def print_lexicon(self, built: list[automata.Automata]) -> None:
        in_feedback = [automata.words_under(language, "Feedback") for language in self.languages]
        slots = [0] * 2 ** (2 * len(self.lexicon)).bit_length()
        rows, offset = [], 0
        for number, word in enumerate(self.lexicon):
            slot = fnv(word)
            while slots[slot % len(slots)]:
                slot += 1
            slots[slot % len(slots)] = number
            rows.append(braced(offset, len(word.encode()),
                               sum(1 << index for index, own in enumerate(built) if word in own.classes),
                               sum(1 << index for index, own in enumerate(in_feedback) if word in own and "*" not in word)))
            offset += len(word.encode())
        print("static const char SPELLINGS[] =", *map(c_string, self.lexicon), ";")
        print_array("static const Word WORDS[]", rows)
        print_array("static const uint16_t WORD_SLOTS[]", slots)

    def print_all(self) -> None:
        built = [automata.build(language, self.lexicon) for language in self.languages]
        print_array("static const Grammar GRAMMARS[]", [self.print_language(*pair) for pair in enumerate(built)])
        self.print_lexicon(built)
        print_array("const Ending GRAMMAR_ENDINGS[]", self.endings.items)
        print_array("const MeaningStep GRAMMAR_STEPS[]", self.steps.items)
        print_array("const uint64_t GRAMMAR_SETS[]", self.sets.items)
        print_array("const uint32_t SHAPE_BITS[F_SLOT]", (f"[F_{name}]={1 << at}" for at, name in enumerate(self.shapes)))

    def print_examples(self) -> None:
        """The examples of the shared files are in English."""
        seen = set()
        for index, language in enumerate(self.languages):
            for category, line in language.examples:
                if line not in seen:
                    seen.add(line)
                    print(f"{braced(index, self.categories[category], c_string(line.example), c_string(line.place))},")


if __name__ == "__main__":
    tables = Tables([syntax.load(code) for code in syntax.languages()])
    tables.print_examples() if "--examples" in sys.argv else tables.print_all()
