import unittest
from datetime import datetime

from logsift.records import parse_line
from tests.support import line


class ParseLineTest(unittest.TestCase):
    def test_fields(self):
        record = parse_line(line("/cart", 404, "10:00:07", millis=34))
        self.assertEqual(record.time, datetime(2024, 5, 3, 10, 0, 7))
        self.assertEqual((record.target, record.status, record.millis), ("/cart", 404, 34))

    def test_other_text(self):
        self.assertIsNone(parse_line("worker 3 started"))

    def test_impossible_time(self):
        self.assertIsNone(parse_line(line(time="25:00:00")))
