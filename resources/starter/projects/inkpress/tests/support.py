"""Builds a site from temporary posts."""

import contextlib
import io
import tempfile
from collections import namedtuple
from pathlib import Path

from inkpress.__main__ import main

Result = namedtuple("Result", "status files errors")


def post(title, date="2024-10-14", body="Some text.", **headers):
    headers = {"title": title, "date": date, **headers}
    return "".join(f"{key}: {value}\n" for key, value in headers.items()) + f"\n{body}\n"


def build(posts):
    err = io.StringIO()
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "posts"), Path(folder, "public")
        source.mkdir()
        for name, text in posts.items():
            (source / name).write_text(text, encoding="utf-8")
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(err):
            status = main([str(source), str(output)])
        files = {
            path.relative_to(output).as_posix(): path.read_text(encoding="utf-8")
            for path in Path(folder).glob("public/**/*.html")
        }
    return Result(status, files, err.getvalue())
