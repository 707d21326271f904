"""The HTML of each kind of page."""

from html import escape

from .markup import to_html, to_plain
from .slugs import slugify

_PAGE = """<!doctype html>
<meta charset="utf-8">
<title>{title}</title>
<h1>{title}</h1>
{content}
"""


def tag_path(tag):
    return f"tags/{slugify(tag)}.html"


def post_page(post):
    parts = [f"<time>{post.day}</time>", to_html(post.body)]
    for tag in post.tags:
        parts.append(f'<a rel="tag" href="/{tag_path(tag)}">{escape(tag)}</a>')
    return _PAGE.format(title=escape(post.title), content="\n".join(parts))


def _entry(post):
    parts = [
        "<article>",
        f'<h2><a href="/{post.path}">{escape(post.title)}</a></h2>',
        f"<time>{post.day}</time>",
        f'<p class="excerpt">{escape(to_plain(post.body)[:120])}</p>',
        "</article>",
    ]
    return "\n".join(parts)


def list_page(title, posts):
    content = "\n".join(_entry(post) for post in posts)
    return _PAGE.format(title=escape(title), content=content)
