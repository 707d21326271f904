"""The lending desk of a small library."""

from .catalogue import Catalogue
from .desk import Desk
from .models import Book, DeskError, Loan, Member
from .opening import OpeningDays

__all__ = ["Book", "Catalogue", "Desk", "DeskError", "Loan", "Member", "OpeningDays"]
