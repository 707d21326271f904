"""Measures each target beside its peer or baseline, and prints a table. The machine must be idle."""

import argparse
import tempfile
from pathlib import Path

from files import importing, longest_line, size
from large import among, browsing, reading, scanning, tenfold
from rig import Rig
from running import crowd, grading, long_steps, starting, steps, streams, wall, window

PARTS = (
    *(long_steps, steps, wall, streams, crowd, window, starting, grading),
    *(importing, longest_line, size),
    *(among, tenfold, browsing, reading, scanning),
)


def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default all of: " + ", ".join(parts))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no {unknown.pop()}; the parts are: {', '.join(parts)}")
    print("| Work | Ours | Against | Theirs | Ratio | Target, at most |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        rig = Rig(options.build.resolve(), Path(scratch))
        try:
            for name in options.parts or parts:
                for row in parts[name](rig):
                    print(row, flush=True)
        finally:
            rig.server.kill()


if __name__ == "__main__":
    main()
