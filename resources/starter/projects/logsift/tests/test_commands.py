import unittest

from tests.support import line, run

LOG = [
    line("/cart", 200, "10:00:00", millis=10),
    line("/cart", 200, "10:01:00", millis=30),
    "worker 3 started",
    line("/pay", 500, "10:02:00", client="10.0.0.6", method="POST", millis=900),
]


class CommandTest(unittest.TestCase):
    def test_summary(self):
        self.assertEqual(
            run("summary", LOG).lines,
            ["requests: 3", "skipped: 1", "2xx: 2", "5xx: 1", "p50: 30ms", "p95: 900ms"],
        )

    def test_period(self):
        result = run(
            "summary", LOG, "--since", "2024-05-03T10:01:00", "--until", "2024-05-03T10:02:00"
        )
        self.assertEqual(result.lines[0], "requests: 1")

    def test_routes(self):
        self.assertEqual(run("routes", LOG).lines, ["     2  GET /cart", "     1  POST /pay"])

    def test_top_clients(self):
        self.assertEqual(run("clients", LOG, "--top", "1").lines, ["     2  10.0.0.5"])

    def test_export(self):
        lines = run("export", LOG).lines
        self.assertEqual(lines[0], "client,time,method,target,status,size,millis")
        self.assertEqual(lines[1].partition(",")[2], "2024-05-03T10:00:00,GET,/cart,200,512,10")
        self.assertEqual(len(lines), 4)
