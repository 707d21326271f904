"""Charges for late returns."""

DAILY_FINE = 25


def fine_for(loan, day):
    """The fine, in cents, if the loan comes back on this day."""
    return max((day - loan.due).days, 0) * DAILY_FINE
