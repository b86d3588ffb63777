"""Runs fuzz targets side by side: run.py FUZZER SECONDS [TARGET...]

The corpus, the logs and any failing inputs are kept beside FUZZER.
"""
import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode

ROOT = Path(__file__).resolve().parents[2]
TEXTS_OF = {"text-clues": "pin-", "text-range": "passwords-", "text-cards": "scratchcards-",
            "text-decoder": ""}
# Besides these, the dictionary has every word that the parsers' sources quote.
TOKENS = ["\r\n", "\ufeff", "\u00a0", "\u202f", "\u2013", "\u201c", "\U0001f7e9", "\U0001f7e8",
          "\u2b1b", "Card 1:", " | ", "1A0B", "G-Y", "\\u0000", "\\ud800", "null", "1e400",
          "4294967296", "18446744073709551616", "?length=3\n", "?distinct=true\n",
          "(?=", "(?!", "(?:", "{2,3}", "[^a-z]", "\\x41", "max-consecutive: 2;", "ascii-printable"]


def seeds(target):
    for file in sorted(ROOT.glob("tests/cases/*.json")):
        for case in json.loads(file.read_text(encoding="utf-8")):
            route = case["path"].removeprefix("/v1/").replace("/", "-")
            text = case.get("text")
            if target == "where":
                rules = case.get("body", {}).get("rules", [])
                yield from (rule["where"].encode() for rule in rules if "where" in rule)
            elif target == "batch":
                path = f'{case["path"]}?{urlencode(case.get("query", {}))}'
                yield json.dumps({"path": path, "body": case.get("body", text)}).encode()
            elif target in ("pattern", "passwordrules"):
                yield case.get("body", {}).get(target, "").encode()
            elif target in TEXTS_OF:
                if text and route.startswith(TEXTS_OF[target]):
                    yield text.encode("utf-16" if target == "text-decoder" else "utf-8")
                    yield text.encode()
            elif route.split("-")[0] == target.split("-")[0]:
                query = "&".join(f"{key}={str(value).lower()}"
                                 for key, value in case.get("query", {}).items())
                body = json.dumps(case.get("body", {})) if text is None else text
                yield (f"?{query}\n{body}" if query else body).encode()
    for file in ROOT.glob(f"tests/fuzz/found/{target}/*"):
        yield file.read_bytes()


def dictionary():
    words = set(TOKENS)
    for folder in ("handlers", "solvers"):
        for file in (ROOT / folder).rglob("*.c"):
            words.update(re.findall(r'"([a-z_]{2,20})"', file.read_text(encoding="utf-8")))
    for file in ROOT.glob("solvers/language/grammar/*/*.grammar"):
        patterns = re.sub(r"(?:[=~!]+>|#) .*", "", file.read_text(encoding="utf-8"))
        words.update(f" {word} " for word in re.findall(r"\b[^\W\d_A-Z]{1,15}\b", patterns))
    return "".join('"%s"\n' % "".join(f"\\x{byte:02x}" for byte in word.encode())
                   for word in sorted(words))


def start(fuzzer, target, seconds):
    folder = fuzzer.parent / "runs" / target
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    (folder / "dictionary").write_text(dictionary())
    for seed in seeds(target):
        (folder / "corpus" / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    with open(folder / "log", "w") as log:
        return subprocess.Popen(
            [fuzzer, "corpus", "-dict=dictionary", f"-max_total_time={seconds}", "-max_len=4096",
             "-timeout=60", "-print_final_stats=1", "-print_funcs=0"],
            cwd=folder, stdout=log, stderr=log,
            env={"ASAN_OPTIONS": "quarantine_size_mb=16:malloc_context_size=5", **os.environ,
                 "FUZZ_TARGET": target})


def finish(fuzzer, target, process):
    _, status, usage = os.wait4(process.pid, 0)
    log = fuzzer.parent / "runs" / target / "log"
    runs = re.search(r"number_of_executed_units: *(\d+)", log.read_text(errors="replace"))
    print(f"{target:24}{usage.ru_utime + usage.ru_stime:8.1f}{int(runs[1]) if runs else 0:12,}  "
          + (f"FAILED: see {log}" if status else "ok"))
    return not status


def main(fuzzer, seconds, *targets):
    fuzzer = Path(fuzzer).resolve()
    known = subprocess.check_output([fuzzer], text=True).split()
    if not set(targets) <= set(known):
        sys.exit("The targets are: " + " ".join(known))
    running = {target: start(fuzzer, target, int(seconds)) for target in targets or known}
    print(f"{'target':24}{'CPU s':>8}{'inputs':>12}", flush=True)
    sys.exit(0 if all([finish(fuzzer, *item) for item in running.items()]) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
