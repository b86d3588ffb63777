"""All solutions of an arithmetic puzzle by OR-Tools CP-SAT, with a variable for each digit.

Reads {lowest, distinct, equations, multiples, counts_itself} as JSON on standard input.
Each equation and multiple is a weight for each digit.
"""

import json
import sys
import time
from typing import Any

from ortools.sat.python import cp_model


class Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, digits: list[Any]) -> None:
        super().__init__()
        self.digits = digits
        self.codes: list[str] = []

    def on_solution_callback(self) -> None:
        self.codes.append("".join(str(self.Value(digit)) for digit in self.digits))


def main() -> None:
    task = json.load(sys.stdin)
    model = cp_model.CpModel()
    digits = [model.NewIntVar(lowest, 9, "") for lowest in task["lowest"]]
    if task.get("distinct"):
        model.AddAllDifferent(digits)
    for weights in task.get("equations", []):
        model.Add(sum(weight * digit for weight, digit in zip(weights, digits)) == 0)
    for modulus, weights in task.get("multiples", []):
        quotient = model.NewIntVar(0, 9 * sum(weights), "")
        model.Add(sum(weight * digit for weight, digit in zip(weights, digits)) == modulus * quotient)
    if task.get("counts_itself"):
        cells = [[model.NewBoolVar("") for _ in range(10)] for _ in digits]
        for digit, row in zip(digits, cells):
            model.AddMapDomain(digit, row)
        for value, digit in enumerate(digits):
            model.Add(digit == sum(row[value] for row in cells))

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.enumerate_all_solutions = True
    collector = Collector(digits)
    started = time.process_time()
    solver.Solve(model, collector)
    json.dump({"seconds": time.process_time() - started, "solutions": sorted(collector.codes)}, sys.stdout)


main()
