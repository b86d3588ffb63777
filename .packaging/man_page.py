"""Prints the man page: man_page.py BINARY TEMPLATE. Commands and flags come from --help."""

import os
import re
import subprocess
import sys
from pathlib import Path

# A term after two spaces, and what it means after two more, or on deeper lines below it.
ENTRY = re.compile(r"^  (\S+(?: \S+)*)(.*(?:\n   +.*)*)", re.MULTILINE)


def output_of(*arguments: str) -> str:
    return subprocess.check_output([os.path.abspath(sys.argv[1]), *arguments], encoding="utf-8", env={"LC_ALL": "C"})


def entries(*command: str) -> list[tuple[str, str]]:
    return ENTRY.findall(output_of(*command, "--help"))


def flags_of(*command: str) -> list[tuple[str, str]]:
    return [entry for entry in entries(*command) if entry[0].startswith("--")]


def roff(text: str) -> str:
    return r"\&" + text.strip().replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def listing(items: list[tuple[str, str]]) -> str:
    def lines(meaning: str) -> str:
        return "\n.br\n".join(map(roff, meaning.strip().splitlines()))

    return "\n".join(f".TP\n\\fB{roff(term)}\\fR\n{lines(meaning)}" for term, meaning in items)


def main() -> None:
    commands = [entry for entry in entries() if not entry[0].startswith("--")]
    flags = {name: flags_of(*name.split()) for name, _ in commands if name != "serve"}
    shared = [flag for flag in flags["pin solve"] if all(flag in each for name, each in flags.items() if name != "batch")]
    sections = (f".SS {name}\n{listing([flag for flag in each if flag not in shared])}" for name, each in flags.items())
    parts = {
        "VERSION": output_of("--version").split()[-1],
        "COMMANDS": listing(commands),
        "OWN_FLAGS": "\n".join(sections),
        "SHARED_FLAGS": listing(shared),
        "SERVER_FLAGS": listing(flags_of()),
    }
    print(re.compile(r"@(\w+)@").sub(lambda match: parts[match[1]], Path(sys.argv[2]).read_text()), end="")


main()
