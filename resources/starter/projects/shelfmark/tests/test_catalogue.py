import unittest

from shelfmark import Book, DeskError
from tests.support import make_catalogue


def search(query):
    return [book.title for book in make_catalogue().search(query)]


class CatalogueTest(unittest.TestCase):
    def test_copies(self):
        self.assertEqual(make_catalogue().copies("B2"), ["B2-1", "B2-2"])

    def test_barcodes_are_unique(self):
        with self.assertRaises(DeskError):
            make_catalogue().add(Book("B9", "Moss", "Nature", 900), "B1-1")

    def test_search_by_subject(self):
        self.assertEqual(search("Sailing"), ["Pocket Knots", "Tides and Harbours"])

    def test_search_needs_every_word(self):
        self.assertEqual(search("Sailing Knots"), ["Pocket Knots"])

    def test_empty_search(self):
        self.assertEqual(search(" "), [])
