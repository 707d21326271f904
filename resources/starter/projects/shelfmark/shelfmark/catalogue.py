"""Books and their copies."""

from .models import DeskError


class Catalogue:
    def __init__(self):
        self._books = {}
        self._copies = {}

    def add(self, book, *barcodes):
        for barcode in barcodes:
            if barcode in self._copies:
                raise DeskError(f"barcode {barcode} is in use")
        self._books[book.id] = book
        self._copies.update((barcode, book.id) for barcode in barcodes)

    def book_for(self, barcode):
        if barcode not in self._copies:
            raise DeskError(f"unknown barcode {barcode}")
        return self._books[self._copies[barcode]]

    def copies(self, book_id):
        if book_id not in self._books:
            raise DeskError(f"unknown book {book_id}")
        return sorted(barcode for barcode, owner in self._copies.items() if owner == book_id)

    def search(self, query):
        """Books with every word of the query in their title or subject."""
        words = query.split()
        found = []
        for book in self._books.values():
            text = f"{book.title} {book.subject}"
            if words and all(word in text for word in words):
                found.append(book)
        return sorted(found, key=lambda book: book.title)
