"""Loading log files."""

from dataclasses import dataclass, field
from typing import List

from .records import Record, parse_line


@dataclass
class Log:
    records: List[Record] = field(default_factory=list)
    skipped: int = 0


def read_logs(paths, since=None, until=None):
    """Load the requests from since up to, but not including, until."""
    log = Log()
    for path in paths:
        with open(path, encoding="utf-8", errors="replace") as lines:
            for line in lines:
                if not line.strip():
                    continue
                record = parse_line(line)
                if record is None:
                    log.skipped += 1
                elif _within(record.time, since, until):
                    log.records.append(record)
    return log


def _within(time, since, until):
    return (since is None or time >= since) and (until is None or time < until)
