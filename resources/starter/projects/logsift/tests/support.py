"""Builds log lines and runs the command line on them."""

import contextlib
import io
import tempfile
from collections import namedtuple
from pathlib import Path

from logsift.__main__ import main

Result = namedtuple("Result", "status lines errors")


def line(target="/", status=200, time="10:00:00", client="10.0.0.5", method="GET", millis=20):
    return f'{client} [2024-05-03T{time}] "{method} {target}" {status} 512 {millis}ms'


def encode(lines):
    return "".join(text + "\n" for text in lines).encode("utf-8")


def run_files(command, files, *options):
    out, err = io.StringIO(), io.StringIO()
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for name, content in files.items():
            path = Path(folder, name)
            path.write_bytes(content)
            paths.append(str(path))
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                status = main([command, *options, *paths])
            except SystemExit as stop:
                status = stop.code
    return Result(status, out.getvalue().splitlines(), err.getvalue())


def run(command, lines, *options):
    return run_files(command, {"access.log": encode(lines)}, *options)
