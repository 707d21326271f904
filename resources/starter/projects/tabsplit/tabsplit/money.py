"""Amounts, held as whole cents."""

import re

_AMOUNT = re.compile(r"([0-9]+)(?:\.([0-9]{1,2}))?")


def parse_amount(text):
    """Return the cents in text such as '12', '12.5' or '12.50'."""
    match = _AMOUNT.fullmatch(text.strip())
    if not match:
        raise ValueError(f"bad amount {text.strip()!r}")
    units, fraction = match.groups()
    return int(units) * 100 + int((fraction or "").ljust(2, "0"))


def format_cents(cents):
    units, fraction = divmod(cents, 100)
    return f"{units}.{fraction:02d}"
