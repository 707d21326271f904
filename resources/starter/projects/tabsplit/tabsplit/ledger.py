"""Reading ledger files."""

from dataclasses import dataclass, field
from datetime import date
from typing import List, Tuple

from .money import parse_amount


class LedgerError(ValueError):
    def __init__(self, number, message):
        super().__init__(f"line {number}: {message}")
        self.number = number


@dataclass(frozen=True)
class Expense:
    day: date
    payer: str
    cents: int
    note: str
    sharers: Tuple[str, ...]


@dataclass
class Ledger:
    members: Tuple[str, ...] = ()
    expenses: List[Expense] = field(default_factory=list)


def _names(text):
    names = tuple(name.strip() for name in text.split(",") if name.strip())
    if not names:
        raise ValueError("expected at least one name")
    if len(set(names)) != len(names):
        raise ValueError("a name is listed twice")
    return names


def _expense(line, members):
    fields = [part.strip() for part in line.split("|")]
    if len(fields) not in (4, 5):
        raise ValueError("expected 4 or 5 fields")
    day, payer, amount, note = fields[:4]
    sharers = _names(fields[4]) if len(fields) == 5 else members
    for name in (payer,) + sharers:
        if name not in members:
            raise ValueError(f"unknown member {name!r}")
    return Expense(date.fromisoformat(day), payer, parse_amount(amount), note, sharers)


def parse_ledger(text):
    ledger = Ledger()
    for number, raw in enumerate(text.splitlines(), start=1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        try:
            if line.startswith("members:"):
                if ledger.members:
                    raise ValueError("members are already listed")
                ledger.members = _names(line.partition(":")[2])
            else:
                ledger.expenses.append(_expense(line, ledger.members))
        except ValueError as error:
            raise LedgerError(number, error) from None
    return ledger
