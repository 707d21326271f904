import unittest

from tabsplit.money import format_cents, parse_amount


class ParseTest(unittest.TestCase):
    def test_whole_units(self):
        self.assertEqual(parse_amount("12"), 1200)

    def test_one_decimal(self):
        self.assertEqual(parse_amount("12.5"), 1250)

    def test_three_decimals_are_refused(self):
        with self.assertRaises(ValueError):
            parse_amount("1.005")


class FormatTest(unittest.TestCase):
    def test_pads_cents(self):
        self.assertEqual(format_cents(1205), "12.05")

    def test_zero(self):
        self.assertEqual(format_cents(0), "0.00")
