"""Runs the named topics, or all. A topic is a module in topics/ with run() and maybe TITLE."""

import importlib
import os
import platform
import pkgutil
import sys
from pathlib import Path

from frame import BASELINE, ROUNDS, baseline_summary, comparisons, require


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.split(":", 1)[1].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def main(wanted: list[str]) -> None:
    topics = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent / "topics")])]
    require(set(wanted) <= set(topics), f"the topics are: {', '.join(topics)}")
    if BASELINE:
        require(all(os.access(f"{BASELINE}/{name}", os.X_OK) for name in ("bench", "pinsmith")),
                "BASELINE must be a folder with an earlier release's `bench` and `pinsmith`")
    print(f"{processor()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}.")
    print(f"{os.environ.get('PINSMITH_COMPILER', 'Unknown compiler')}.")
    print(f"Python {platform.python_version()}. Thread CPU time, median of {ROUNDS} batches in turn.")
    for topic in wanted or topics:
        module = importlib.import_module(f"topics.{topic}")
        print(f"\n## {getattr(module, 'TITLE', topic.replace('_', ' ').capitalize())}")
        module.run()
    if comparisons:
        print("\n## Against the baseline")
        baseline_summary()


if __name__ == "__main__":
    main(sys.argv[1:])
