"""All solutions of a puzzle by OR-Tools CP-SAT. Reads {clues, rules, seconds} as JSON on standard input."""

import json
import sys
import time
from typing import Any

from ortools.sat.python import cp_model

DIGITS = "0123456789"


class Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, cells: list[dict[str, Any]]) -> None:
        super().__init__()
        self.cells = cells
        self.codes: list[str] = []

    def on_solution_callback(self) -> None:
        self.codes.append("".join(d for row in self.cells for d in DIGITS if self.Value(row[d])))


def add_misplaced(model: Any, cells: list[dict[str, Any]], clues: list[dict[str, Any]]) -> None:
    at_least = {}
    for digit in DIGITS:
        copies = sum(row[digit] for row in cells)
        for k in range(1, max(clue["guess"].count(digit) for clue in clues) + 1):
            flag = at_least[digit, k] = model.NewBoolVar("")
            model.Add(copies >= k).OnlyEnforceIf(flag)
            model.Add(copies < k).OnlyEnforceIf(flag.Not())
    for clue in clues:
        shared = [flag for (d, k), flag in at_least.items() if clue["guess"].count(d) >= k]
        model.Add(sum(shared) == clue["exact"] + clue["misplaced"])


def add_rule(model: Any, cells: list[dict[str, Any]], rule: dict[str, Any]) -> None:
    ((kind, value),) = rule.items()
    if kind == "at":
        model.AddExactlyOne(cells[value["position"]][digit] for digit in value["of"])
    elif kind == "sum":
        model.Add(sum(int(digit) * row[digit] for row in cells for digit in DIGITS) == value)
    else:
        assert kind == "count"
        copies = sum(row[digit] for row in cells for digit in value["of"])
        model.AddLinearConstraint(copies, value["min"], value["max"])


def main() -> None:
    task = json.load(sys.stdin)
    clues = task["clues"]
    model = cp_model.CpModel()
    cells = [{digit: model.NewBoolVar("") for digit in DIGITS} for _ in clues[0]["guess"]]
    for row in cells:
        model.AddExactlyOne(row.values())
    for clue in clues:
        model.Add(sum(row[digit] for row, digit in zip(cells, clue["guess"])) == clue["exact"])
    if "misplaced" in clues[0]:
        add_misplaced(model, cells, clues)
    for rule in task["rules"]:
        add_rule(model, cells, rule)

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.linearization_level = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = task["seconds"]
    collector = Collector(cells)
    started = time.process_time()
    status = solver.Solve(model, collector)
    spent = time.process_time() - started
    codes = sorted(collector.codes) if status == cp_model.OPTIMAL else None
    json.dump({"seconds": spent, "solutions": codes}, sys.stdout)


main()
