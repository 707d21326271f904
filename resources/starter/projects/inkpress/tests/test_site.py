import unittest

from tests.support import build, post


class SiteTest(unittest.TestCase):
    def test_pages(self):
        files = build({"a.md": post("First frost", tags="garden")}).files
        self.assertEqual(sorted(files), ["index.html", "posts/first-frost.html", "tags/garden.html"])

    def test_newest_first(self):
        files = build({"a.md": post("Sowing", "2024-03-01"), "b.md": post("Frost", "2024-10-14")}).files
        self.assertLess(files["index.html"].index("Frost"), files["index.html"].index("Sowing"))

    def test_slug_header(self):
        self.assertIn("posts/cold.html", build({"a.md": post("First frost", slug="cold")}).files)

    def test_drafts_are_left_out(self):
        self.assertEqual(list(build({"a.md": post("Frost", draft="yes")}).files), ["index.html"])

    def test_missing_date(self):
        result = build({"a.md": "title: Frost\n\nText."})
        self.assertEqual(result.status, 1)
        self.assertIn("a.md: missing date", result.errors)
