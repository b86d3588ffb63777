"""Turns a language's productions into a deterministic automaton for each category."""

from collections import defaultdict
from dataclasses import dataclass, field

from syntax import Combined, Language, Meaning, Pattern, Production, Symbol, fail, symbols_in

Ending = tuple[Meaning | None, int]


@dataclass
class State:
    transitions: dict[Symbol, int] = field(default_factory=dict)  # a word is its class's number
    endings: frozenset[Ending] = frozenset()


@dataclass
class Automata:
    classes: dict[str, int]  # of the words, from 1
    starts: dict[str, int]
    states: list[State]
    first: dict[str, set[Symbol]]  # the classes and shapes that can start each category


def prune(pattern: Pattern, categories: set[str]) -> Pattern | None:
    """The pattern without the categories that are not among these, or None if it needs one."""
    if isinstance(pattern, Symbol):
        return pattern if pattern.kind != "category" or pattern.name in categories else None
    parts = tuple(kept for part in pattern.parts if (kept := prune(part, categories)))
    if pattern.operator == "?" and not parts:
        return Combined(" ", ())
    whole = parts if pattern.operator == "|" else len(parts) == len(pattern.parts)
    return Combined(pattern.operator, parts) if whole else None


def usable(productions: list[Production]) -> dict[str, list[Production]]:
    """A language need not have every category, and then it lacks what is built on them."""
    categories: set[str] = set()
    while more := {own.category for own in productions
                   if own.category not in categories and prune(own.pattern, categories)}:
        categories |= more
    found = defaultdict(list)
    for own in productions:
        if pattern := prune(own.pattern, categories):
            found[own.category].append(Production(own.category, pattern, own.meaning, own.cost, own.place))
    return found


def single_words(pattern: Pattern, lists: dict[str, frozenset[str]]) -> frozenset[str] | None:
    """The words that the pattern is a choice of, if it is nothing more."""
    if isinstance(pattern, Symbol):
        return frozenset([pattern.name]) if pattern.kind == "word" else lists.get(pattern.name)
    if pattern.operator != "|" and (pattern.operator != " " or len(pattern.parts) != 1):
        return None
    parts = [words for part in pattern.parts if (words := single_words(part, lists))]
    return frozenset().union(*parts) if len(parts) == len(pattern.parts) else None


def gather_lists(productions: dict[str, list[Production]]) -> dict[str, frozenset[str]]:
    """The categories that are lists of single words. The parser need not enter those."""
    lists: dict[str, frozenset[str]] = {}
    for _ in range(3):
        for category, own in productions.items():
            words = single_words(Combined("|", tuple(each.pattern for each in own)), lists)
            if words and not any(each.meaning or each.cost for each in own):
                lists[category] = words
    return lists


class Positions:
    """Glushkov's automaton: a state for each symbol of each pattern."""

    def __init__(self, lists: dict[str, frozenset[str]]) -> None:
        self.lists = lists
        self.labels: list[Symbol | frozenset[str]] = []
        self.follows: list[set[int]] = []
        self.endings: dict[int, set[Ending]] = defaultdict(set)

    def add(self, pattern: Pattern) -> tuple[set[int], set[int], bool]:
        """Gives the positions that can be first and last, and whether it can be empty."""
        words = single_words(pattern, self.lists)
        if words or isinstance(pattern, Symbol):
            self.labels.append(words or (pattern if isinstance(pattern, Symbol) else frozenset()))
            self.follows.append(set())
            return {len(self.labels) - 1}, {len(self.labels) - 1}, False
        first: set[int] = set()
        last: set[int] = set()
        empty = pattern.operator != "|"
        for part_first, part_last, part_empty in map(self.add, pattern.parts):
            if pattern.operator == "|":
                first, last, empty = first | part_first, last | part_last, empty or part_empty
                continue
            for position in last | (part_last if pattern.operator == "+" else set()):
                self.follows[position] |= part_first
            first |= part_first if empty else set()
            last = part_last | (last if part_empty else set())
            empty &= part_empty
        return first, last, empty or pattern.operator == "?"

    def add_category(self, productions: list[Production]) -> set[int]:
        starts: set[int] = set()
        merged: dict[Ending, list[Production]] = defaultdict(list)
        for own in productions:
            merged[own.meaning, own.cost].append(own)
        for ending, alike in merged.items():
            words = [own.pattern for own in alike if single_words(own.pattern, self.lists)]
            others = [own.pattern for own in alike if not single_words(own.pattern, self.lists)]
            first, last, empty = self.add(Combined("|", (*[Combined("|", tuple(words))] * bool(words), *others)))
            if empty:
                fail(alike[0].place, f"a production of {alike[0].category} like this one matches nothing at all")
            starts |= first
            for position in last:
                self.endings[position].add(ending)
        return starts


def classify(sets: set[frozenset[str]], lexicon: list[str]) -> tuple[dict[str, int], dict[frozenset[str], set[int]]]:
    """Words that are in the same sets share a class. A stem takes in all that start with it."""
    holders = defaultdict(set)
    for words in sets:
        for word in words:
            holders[word].add(words)
    ranks = {words: rank for rank, words in enumerate(sorted(sets, key=lambda words: (-len(words), sorted(words))))}
    holdings = {}
    for word in lexicon:
        names = [word, *(f"{word[:size]}*" for size in range(2, len(word) + 1))]
        if holding := frozenset(words for name in names for words in holders.get(name, ())):
            holdings[word] = holding
    # Like classes get neighbouring numbers, so the tables compress well in the npm package.
    ordered = sorted(set(holdings.values()), key=lambda holding: sorted(ranks[words] for words in holding))
    numbers = {holding: number for number, holding in enumerate(ordered, 1)}
    classes = {word: numbers[holding] for word, holding in holdings.items()}
    members = defaultdict(set)
    for holding, number in numbers.items():
        for words in holding:
            members[words].add(number)
    return classes, members


def determinise(positions: Positions, labels: list[list[Symbol]], starts: list[set[int]]) -> list[State]:
    """State 0 is dead, and the starts follow it."""
    subsets = [(frozenset[int](), frozenset[Ending]())] + [(frozenset(own), frozenset[Ending]()) for own in starts]
    numbers: dict[frozenset[int], int] = {}
    states = []
    for following, endings in subsets:
        targets = defaultdict(set)
        for position in following:
            for symbol in labels[position]:
                targets[symbol].add(position)
        state = State({}, endings)
        for symbol, reached in sorted(targets.items(), key=lambda item: (item[0].kind, item[0].name.zfill(5))):
            if (key := frozenset(reached)) not in numbers:
                numbers[key] = len(subsets)
                subsets.append((frozenset().union(*(positions.follows[at] for at in key)),
                                frozenset().union(*(positions.endings.get(at, ()) for at in key))))
            state.transitions[symbol] = numbers[key]
        states.append(state)
    return states


def minimise(states: list[State]) -> tuple[list[State], list[int]]:
    """Moore's refinement. Also gives the new number of each state."""
    kinds: dict[object, int] = {}
    blocks = [kinds.setdefault((state.endings, tuple(state.transitions)), len(kinds)) for state in states]
    count = 0
    while count < len(kinds):
        count, kinds = len(kinds), {}
        blocks = [kinds.setdefault((block, *(blocks[target] for target in state.transitions.values())), len(kinds))
                  for block, state in zip(blocks, states)]
    merged = {block: State({symbol: blocks[target] for symbol, target in state.transitions.items()}, state.endings)
              for block, state in zip(blocks, states)}
    return [merged[block] for block in range(count)], blocks


def first_symbols(starts: dict[str, int], states: list[State]) -> dict[str, set[Symbol]]:
    first: dict[str, set[Symbol]] = {}

    def visit(category: str, path: list[str]) -> set[Symbol]:
        if category in path:
            fail(" > ".join([*path, category]), "a category may start with itself only directly")
        if category not in first:
            first[category] = set().union(*(
                visit(symbol.name, [*path, category]) if symbol.kind == "category" else {symbol}
                for symbol in states[starts[category]].transitions if symbol != Symbol("category", category)))
        return first[category]

    for category in starts:
        visit(category, [])
    return first


def words_under(language: Language, category: str) -> set[str]:
    seen, waiting = {Symbol("category", category)}, [category]
    by_category = defaultdict(list)
    for own in language.productions:
        by_category[own.category].append(own.pattern)
    for name in waiting:
        fresh = {symbol for pattern in by_category[name] for symbol in symbols_in(pattern)} - seen
        seen |= fresh
        waiting += [symbol.name for symbol in fresh if symbol.kind == "category"]
    return {symbol.name for symbol in seen if symbol.kind == "word"}


def build(language: Language, lexicon: list[str]) -> Automata:
    productions = usable(language.productions)
    positions = Positions(gather_lists(productions))
    starts = [positions.add_category(own) for own in productions.values()]
    classes, members = classify({label for label in positions.labels if isinstance(label, frozenset)}, lexicon)
    labels = [[label] if isinstance(label, Symbol) else [Symbol("word", str(number)) for number in members[label]]
              for label in positions.labels]
    states, numbers = minimise(determinise(positions, labels, starts))
    start_states = dict(zip(productions, numbers[1:]))
    return Automata(classes, start_states, states, first_symbols(start_states, states))
