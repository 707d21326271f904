"""Runs the command line on a temporary ledger."""

import contextlib
import io
import tempfile
from collections import namedtuple
from pathlib import Path

from tabsplit.__main__ import main

Result = namedtuple("Result", "status lines errors")


def run(command, ledger_lines, *options):
    out, err = io.StringIO(), io.StringIO()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "house.tab")
        path.write_text("\n".join(ledger_lines) + "\n", encoding="utf-8")
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                status = main([command, *options, str(path)])
            except SystemExit as stop:
                status = stop.code
    return Result(status, out.getvalue().splitlines(), err.getvalue())
