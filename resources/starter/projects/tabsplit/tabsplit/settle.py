"""Turning balances into payments."""

from typing import NamedTuple


class Payment(NamedTuple):
    sender: str
    receiver: str
    cents: int


def _largest(amounts):
    return min(amounts, key=lambda name: (-amounts[name], name))


def payments(balances):
    """Match the largest debt with the largest credit until one side runs out."""
    debts = {name: -cents for name, cents in balances.items() if cents < 0}
    credits = {name: cents for name, cents in balances.items() if cents > 0}
    plan = []
    while debts and credits:
        sender, receiver = _largest(debts), _largest(credits)
        cents = min(debts[sender], credits[receiver])
        plan.append(Payment(sender, receiver, cents))
        for side, name in ((debts, sender), (credits, receiver)):
            side[name] -= cents
            if not side[name]:
                del side[name]
    return plan
