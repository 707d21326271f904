"""Putting the site together."""

from pathlib import Path

from .pages import list_page, post_page, tag_path


def build_site(posts):
    """Map each output path to its HTML."""
    published = [post for post in posts if not post.draft]
    published.sort(key=lambda post: post.day, reverse=True)
    files = {"index.html": list_page("All posts", published)}
    tagged = {}
    for post in published:
        files[post.path] = post_page(post)
        for tag in post.tags:
            tagged.setdefault(tag_path(tag), (tag, []))[1].append(post)
    for path, (tag, members) in tagged.items():
        files[path] = list_page(f"Tagged {tag}", members)
    return files


def write_site(files, folder):
    for name, html in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(html, encoding="utf-8")
