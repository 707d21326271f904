"""run_parser.py MODULE FUNCTION [--task ID VERSION] [--drop PATTERN]

Gives the test log on standard input to a parser of a task set's own harness, which lies beside
this file, and prints each test's status as JSON.
"""

import argparse
import importlib
import json
import re
import sys
import types


def main() -> None:
    options = argparse.ArgumentParser()
    options.add_argument("module")
    options.add_argument("function")
    options.add_argument("--task", nargs=2, help="for SWE-bench's parsers, which also take the task")
    options.add_argument("--drop", default="(?!)", help="what is no part of a test's name")
    given = options.parse_args()

    # SWE-bench's helpers import unidiff, which no parser calls and few images have.
    unidiff = types.ModuleType("unidiff")
    unidiff.__dict__["PatchSet"] = None
    sys.modules["unidiff"] = unidiff

    parse = getattr(importlib.import_module(given.module), given.function)
    log = sys.stdin.buffer.read().decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    # What a parser prints must not get into the JSON.
    output, sys.stdout = sys.stdout, sys.stderr
    if given.task:
        statuses = parse(log, types.SimpleNamespace(instance_id=given.task[0], version=given.task[1]))
    else:
        statuses = {re.sub(given.drop, "", name).strip(): word for name, word in parse(log).items()}
    json.dump(statuses, output, indent=0)


if __name__ == "__main__":
    main()
