"""The command line."""

import argparse
import sys

from .posts import PostError, load_posts
from .site import build_site, write_site


def main(argv=None):
    parser = argparse.ArgumentParser(prog="inkpress")
    parser.add_argument("source", help="the folder of posts")
    parser.add_argument("output", help="the folder to write the site to")
    args = parser.parse_args(argv)
    try:
        files = build_site(load_posts(args.source))
        write_site(files, args.output)
    except (OSError, PostError) as error:
        print(f"inkpress: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {len(files)} pages.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
