"""Reading post files."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Tuple

from .slugs import slugify


class PostError(ValueError):
    """A post cannot be published as written."""


@dataclass(frozen=True)
class Post:
    source: str
    title: str
    day: date
    slug: str
    tags: Tuple[str, ...]
    draft: bool
    body: str

    @property
    def path(self):
        return f"posts/{self.slug}.html"


def parse_post(source, text):
    head, _, body = text.partition("\n\n")
    headers = {}
    for line in head.splitlines():
        key, colon, value = line.partition(":")
        if not colon:
            raise PostError(f"{source}: bad header line {line!r}")
        headers[key.strip().lower()] = value.strip()
    for key in ("title", "date"):
        if not headers.get(key):
            raise PostError(f"{source}: missing {key}")
    try:
        day = date.fromisoformat(headers["date"])
    except ValueError:
        raise PostError(f"{source}: bad date {headers['date']!r}") from None
    tags = (tag.strip() for tag in headers.get("tags", "").split(","))
    return Post(
        source=source,
        title=headers["title"],
        day=day,
        slug=slugify(headers.get("slug") or headers["title"]),
        tags=tuple(tag for tag in tags if tag),
        draft=headers.get("draft", "").lower() == "yes",
        body=body.strip(),
    )


def load_posts(folder):
    paths = sorted(path for path in Path(folder).iterdir() if path.suffix == ".md")
    return [parse_post(path.name, path.read_text(encoding="utf-8")) for path in paths]
