import unittest

from shelfmark import DeskError
from shelfmark.notices import overdue_notice
from tests.support import april, make_desk, march


class DeskTest(unittest.TestCase):
    def setUp(self):
        self.desk = make_desk()
        self.loan = self.desk.check_out("A1", "B1-1", march(4))

    def test_due_in_three_weeks(self):
        self.assertEqual(self.loan.due, march(25))

    def test_never_due_on_a_holiday(self):
        desk = make_desk(holidays=[march(25)])
        self.assertEqual(desk.check_out("A1", "B1-1", march(4)).due, march(26))

    def test_copy_is_lent_once(self):
        with self.assertRaises(DeskError):
            self.desk.check_out("A2", "B1-1", march(5))

    def test_renewal(self):
        self.assertEqual(self.desk.renew("B1-1", march(20)).due, april(15))

    def test_return_on_time(self):
        self.assertEqual(self.desk.check_in("B1-1", march(25)), 0)
        self.assertEqual(self.desk.loans("A1"), [])

    def test_late_return(self):
        self.assertEqual(self.desk.check_in("B1-1", march(27)), 50)
        self.assertEqual(self.desk.member("A1").owed, 50)

    def test_notice(self):
        self.assertIsNone(overdue_notice(self.desk, "A1", march(25)))
        self.assertEqual(
            overdue_notice(self.desk, "A1", march(30)),
            "Overdue on card A1:\nTides and Harbours, due 2024-03-25, fine so far 1.25",
        )
