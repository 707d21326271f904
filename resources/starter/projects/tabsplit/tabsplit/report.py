"""The lines that each command prints."""

from .money import format_cents
from .settle import payments
from .split import balances


def expense_lines(ledger):
    lines = []
    for expense in sorted(ledger.expenses, key=lambda expense: expense.day):
        amount = format_cents(expense.cents)
        lines.append(f"{expense.day} {expense.payer} paid {amount} for {expense.note}")
    total = sum(expense.cents for expense in ledger.expenses)
    return lines + [f"Total: {format_cents(total)}"]


def balance_lines(ledger):
    return [f"{name}: {format_cents(cents)}" for name, cents in balances(ledger).items()]


def settle_lines(ledger):
    plan = payments(balances(ledger))
    lines = [f"{p.sender} pays {p.receiver} {format_cents(p.cents)}" for p in plan]
    return lines or ["All settled."]
