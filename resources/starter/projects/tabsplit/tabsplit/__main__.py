"""The command line."""

import argparse
import sys
from pathlib import Path

from . import report
from .ledger import LedgerError, parse_ledger


def build_parser():
    parser = argparse.ArgumentParser(prog="tabsplit")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in (
        ("list", "show every expense"),
        ("balances", "show who is up and who is down"),
        ("settle", "show payments that clear the tab"),
    ):
        command = commands.add_parser(name, help=summary)
        command.add_argument("ledger", type=Path)
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    try:
        ledger = parse_ledger(args.ledger.read_text(encoding="utf-8"))
    except (OSError, LedgerError) as error:
        print(f"tabsplit: {error}", file=sys.stderr)
        return 1
    if args.command == "list":
        lines = report.expense_lines(ledger)
    elif args.command == "balances":
        lines = report.balance_lines(ledger)
    else:
        lines = report.settle_lines(ledger)
    for line in lines:
        print(line)
    return 0


if __name__ == "__main__":
    sys.exit(main())
