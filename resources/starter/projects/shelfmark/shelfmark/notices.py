"""Text to send to members."""

from .fines import fine_for


def _money(cents):
    return f"{cents // 100}.{cents % 100:02d}"


def overdue_notice(desk, card, day):
    """The notice for one card, or None if nothing is overdue."""
    late = [loan for loan in desk.loans(card) if loan.due < day]
    if not late:
        return None
    lines = [f"Overdue on card {card}:"]
    for loan in late:
        fine = fine_for(loan, day)
        lines.append(f"{loan.book.title}, due {loan.due}, fine so far {_money(fine)}")
    return "\n".join(lines)
