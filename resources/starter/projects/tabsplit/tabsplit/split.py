"""Dividing expenses among members."""


def shares(expense):
    """Map each sharer to the cents they owe for one expense."""
    each = expense.cents // len(expense.sharers)
    return {name: each for name in expense.sharers}


def balances(ledger):
    """Map each member to what they paid less what they owe."""
    totals = {name: 0 for name in ledger.members}
    for expense in ledger.expenses:
        totals[expense.payer] += expense.cents
        for name, cents in shares(expense).items():
            totals[name] -= cents
    return totals
