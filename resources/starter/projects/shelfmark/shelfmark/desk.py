"""Lending, renewing and returning."""

from datetime import timedelta

from .fines import fine_for
from .models import DeskError, Loan
from .opening import OpeningDays

LOAN_PERIOD = timedelta(days=21)
LOAN_LIMITS = {"adult": 8, "junior": 4, "staff": 12}
MAX_RENEWALS = 2
MAX_OWED = 1000


class Desk:
    def __init__(self, catalogue, opening=None):
        self.catalogue = catalogue
        self.opening = opening or OpeningDays()
        self._members = {}
        self._loans = {}

    def register(self, member):
        if member.card in self._members:
            raise DeskError(f"card {member.card} is in use")
        self._members[member.card] = member

    def member(self, card):
        if card not in self._members:
            raise DeskError(f"unknown card {card}")
        return self._members[card]

    def loans(self, card):
        member = self.member(card)
        loans = [loan for loan in self._loans.values() if loan.member is member]
        return sorted(loans, key=lambda loan: (loan.due, loan.barcode))

    def check_out(self, card, barcode, day):
        member = self.member(card)
        book = self.catalogue.book_for(barcode)
        if barcode in self._loans:
            raise DeskError(f"{barcode} is already on loan")
        if member.owed > MAX_OWED:
            raise DeskError(f"card {card} owes too much")
        if len(self.loans(card)) >= LOAN_LIMITS[member.category]:
            raise DeskError(f"card {card} has too many loans")
        loan = Loan(member, book, barcode, self.opening.on_or_after(day + LOAN_PERIOD))
        self._loans[barcode] = loan
        return loan

    def renew(self, barcode, day):
        loan = self._loan(barcode)
        if day > loan.due:
            raise DeskError(f"{barcode} is overdue")
        if loan.renewals >= MAX_RENEWALS:
            raise DeskError(f"{barcode} cannot be renewed again")
        loan.due = self.opening.on_or_after(loan.due + LOAN_PERIOD)
        loan.renewals += 1
        return loan

    def check_in(self, barcode, day):
        """End a loan, charge any fine to the member and return the fine."""
        loan = self._loan(barcode)
        fine = fine_for(loan, day)
        loan.member.owed += fine
        del self._loans[barcode]
        return fine

    def pay(self, card, cents):
        member = self.member(card)
        if not 0 < cents <= member.owed:
            raise DeskError(f"card {card} owes {member.owed} cents")
        member.owed -= cents

    def _loan(self, barcode):
        if barcode not in self._loans:
            raise DeskError(f"{barcode} is not on loan")
        return self._loans[barcode]
