"""The subset of Markdown that posts use."""

import re
from html import escape

_HEADING = re.compile(r"(#{1,3}) (.*)")
_LINK = re.compile(r"\[([^\]]+)\]\(([^)\s]+)\)")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_ITALIC = re.compile(r"\*(.+?)\*")


def blocks(text):
    """Yield (tag, text) for each heading and paragraph."""
    for chunk in re.split(r"\n\s*\n", text):
        chunk = " ".join(chunk.split())
        heading = _HEADING.fullmatch(chunk)
        if heading:
            yield f"h{len(heading[1]) + 1}", heading[2]
        elif chunk:
            yield "p", chunk


def _inline_html(text):
    text = _LINK.sub(r'<a href="\2">\1</a>', escape(text))
    text = _BOLD.sub(r"<strong>\1</strong>", text)
    return _ITALIC.sub(r"<em>\1</em>", text)


def to_html(text):
    return "\n".join(f"<{tag}>{_inline_html(chunk)}</{tag}>" for tag, chunk in blocks(text))


def to_plain(text):
    plain = " ".join(chunk for _, chunk in blocks(text))
    for pattern in (_LINK, _BOLD, _ITALIC):
        plain = pattern.sub(r"\1", plain)
    return plain
