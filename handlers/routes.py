"""Prints the route table as C, from openapi.yaml and commands.yaml.

So the contract alone says which routes there are, and which fields each takes.
"""

import json
import sys
from typing import Any

import yaml


def load(path: str) -> Any:
    with open(path, "rb") as source:
        return yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


CONTRACT, COMMANDS = map(load, sys.argv[1:])


def field_row(command: str, field: str) -> str:
    for key in (f"{command} {field}", f"{command.split()[0]} {field}", field):
        if key in COMMANDS["flags"]:
            kind, meaning = COMMANDS["flags"][key]
            return f'{{"{field}", FLAG_{kind.upper()}, {json.dumps(meaning)}}},'
    sys.exit(f"{sys.argv[2]}: the field {field} of {command} needs a flag")


def route_row(path: str, operations: dict[str, Any]) -> str:
    command = path.removeprefix("/v1/").replace("/", " ")
    handler = "handle_" + command.replace(" ", "_")
    if "post" not in operations:
        return f'{{"{path}", INPUT_NONE, .handle = {handler}}},'
    content = operations["post"]["requestBody"]["content"]
    schema = CONTRACT["components"]["schemas"][content["application/json"]["schema"]["$ref"].split("/")[-1]]
    fields = "".join(f"\n   {field_row(command, field)}" for field in schema["properties"])
    takes = "INPUT_JSON_OR_TEXT" if "text/plain" in content else "INPUT_JSON"
    return (f'{{"{path}", {takes}, {handler}, print_{COMMANDS["forms"][command]},\n'
            f' (const RouteField[]){{{fields} {{0}}}},\n {json.dumps(operations["post"]["summary"])}}},')


for route, methods in CONTRACT["paths"].items():
    if route.startswith("/v1/"):
        print(route_row(route, methods))
