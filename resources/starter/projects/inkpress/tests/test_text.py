import unittest

from inkpress.markup import to_html, to_plain
from inkpress.slugs import slugify


class MarkupTest(unittest.TestCase):
    def test_heading_and_paragraph(self):
        self.assertEqual(to_html("# Beans\n\nAll\n*gone*"), "<h2>Beans</h2>\n<p>All <em>gone</em></p>")

    def test_escapes_html(self):
        self.assertEqual(to_html("1 < 2"), "<p>1 &lt; 2</p>")

    def test_plain_text(self):
        self.assertEqual(to_plain("**See** [this](/a.html)"), "See this")


class SlugTest(unittest.TestCase):
    def test_punctuation(self):
        self.assertEqual(slugify("Frost, at last!"), "frost-at-last")

    def test_nothing_left(self):
        self.assertEqual(slugify("???"), "untitled")
