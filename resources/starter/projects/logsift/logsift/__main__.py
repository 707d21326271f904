"""The command line."""

import argparse
import sys

from . import report, stats
from .reader import read_logs
from .records import parse_time


def build_parser():
    parser = argparse.ArgumentParser(prog="logsift")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in (
        ("summary", "totals and response times"),
        ("routes", "the busiest routes"),
        ("clients", "the busiest clients"),
        ("export", "every request, as CSV"),
    ):
        command = commands.add_parser(name, help=summary)
        command.add_argument("files", nargs="+")
        command.add_argument("--since", type=parse_time)
        command.add_argument("--until", type=parse_time)
        if name in ("routes", "clients"):
            command.add_argument("--top", type=int, default=10)
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    try:
        log = read_logs(args.files, args.since, args.until)
    except OSError as error:
        print(f"logsift: {error}", file=sys.stderr)
        return 1
    if args.command == "summary":
        report.write_summary(log, sys.stdout)
    elif args.command == "routes":
        report.write_ranking(stats.by_route(log.records), args.top, sys.stdout)
    elif args.command == "clients":
        report.write_ranking(stats.by_client(log.records), args.top, sys.stdout)
    else:
        report.write_csv(log.records, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main())
