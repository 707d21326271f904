"""The things that the library keeps track of."""

from dataclasses import dataclass
from datetime import date

CATEGORIES = ("adult", "junior", "staff")


class DeskError(Exception):
    """A request was refused."""


@dataclass(frozen=True)
class Book:
    id: str
    title: str
    subject: str
    price: int


@dataclass
class Member:
    card: str
    category: str
    owed: int = 0

    def __post_init__(self):
        if self.category not in CATEGORIES:
            raise ValueError(f"unknown category {self.category!r}")


@dataclass
class Loan:
    member: Member
    book: Book
    barcode: str
    due: date
    renewals: int = 0
