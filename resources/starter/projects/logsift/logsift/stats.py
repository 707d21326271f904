"""Counting and ranking."""

from collections import Counter


def percentile(values, percent):
    """The nearest-rank percentile of a non-empty list."""
    ordered = sorted(values)
    rank = -(-percent * len(ordered) // 100)
    return ordered[max(rank, 1) - 1]


def ranked(keys):
    """(key, count) pairs, commonest first and then in alphabetical order."""
    return sorted(Counter(keys).items(), key=lambda pair: (-pair[1], pair[0]))


def status_classes(records):
    return sorted(Counter(f"{record.status // 100}xx" for record in records).items())


def by_route(records):
    return ranked(f"{record.method} {record.target}" for record in records)


def by_client(records):
    return ranked(record.client for record in records)
