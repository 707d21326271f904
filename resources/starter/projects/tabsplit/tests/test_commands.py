import unittest

from tests.support import run

MEMBERS = "members: attic, garden, loft"
HOUSE = [
    "# May",
    MEMBERS,
    "2024-05-04 | loft | 18.00 | Taxi | garden, loft",
    "2024-05-03 | attic | 42.00 | Groceries",
]


class CommandTest(unittest.TestCase):
    def test_list_is_in_date_order(self):
        self.assertEqual(
            run("list", HOUSE).lines,
            [
                "2024-05-03 attic paid 42.00 for Groceries",
                "2024-05-04 loft paid 18.00 for Taxi",
                "Total: 60.00",
            ],
        )

    def test_balances(self):
        self.assertEqual(
            run("balances", HOUSE).lines, ["attic: 28.00", "garden: -23.00", "loft: -5.00"]
        )

    def test_settle(self):
        self.assertEqual(
            run("settle", HOUSE).lines, ["garden pays attic 23.00", "loft pays attic 5.00"]
        )

    def test_nothing_to_settle(self):
        self.assertEqual(run("settle", [MEMBERS]).lines, ["All settled."])

    def test_unknown_member(self):
        result = run("list", [MEMBERS, "2024-05-03 | cellar | 5 | Bulbs"])
        self.assertEqual(result.status, 1)
        self.assertIn("line 2: unknown member 'cellar'", result.errors)
