"""One line of a log."""

import re
from datetime import datetime
from typing import NamedTuple

_LINE = re.compile(
    r"(?P<client>\S+) \[(?P<time>[^\]]+)\] "
    r'"(?P<method>[A-Z]+) (?P<target>/\S*)" '
    r"(?P<status>[0-9]{3}) (?P<size>[0-9]+) (?P<millis>[0-9]+)ms"
)


class Record(NamedTuple):
    client: str
    time: datetime
    method: str
    target: str
    status: int
    size: int
    millis: int


def parse_time(text):
    return datetime.strptime(text, "%Y-%m-%dT%H:%M:%S")


def parse_line(line):
    """Return a Record, or None if the line is not a request."""
    match = _LINE.fullmatch(line.strip())
    if not match:
        return None
    try:
        time = parse_time(match["time"])
    except ValueError:
        return None
    return Record(
        match["client"],
        time,
        match["method"],
        match["target"],
        int(match["status"]),
        int(match["size"]),
        int(match["millis"]),
    )
