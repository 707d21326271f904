"""Usage: build_base.py MICROMAMBA PREFIX

Installs the "base" of read_recipe.py, which is on standard input. It prints each stage as it starts, and leaves
PREFIX/differences.json: the packages that are not as the lock has them.
"""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import rattler
from rattler.exceptions import GatewayError, SolverError

# A task's own packages are in a virtual environment. Tools such as tox start Python through a link of their own,
# which leaves that environment behind, so the base's Python looks there too.
SITE_CUSTOMIZATION = """\
import os, site, sys
layer = "/opt/env/lib/python%d.%d/site-packages" % sys.version_info[:2]
if layer not in sys.path:
    known = list(sys.path)
    site.addsitedir(layer)
    place = known.index(os.path.dirname(__file__))
    sys.path[:] = known[:place] + [path for path in sys.path if path not in known] + known[place:]
"""


class Choice:
    """A set of conda-forge packages that only grows while it stays solvable.

    The solver is rattler's, since micromamba's takes up to a minute to explain each failure.
    """

    def __init__(self) -> None:
        self.gateway = rattler.Gateway()
        self.system = rattler.VirtualPackage.detect()
        self.specs: list[str] = []
        self.records: list[Any] = []

    async def take_all(self, specs: list[str]) -> bool:
        try:
            self.records = await rattler.solve(
                ["conda-forge"],
                self.specs + specs,
                gateway=self.gateway,
                virtual_packages=self.system,
                add_pip_as_python_dependency=True,
            )
        except SolverError:
            return False
        self.specs += specs
        return True

    async def take_most(self, specs: list[str]) -> list[str]:
        """Returns those that did not fit. Halving finds a few of them among many in few solves."""
        if not specs or await self.take_all(specs):
            return []
        if len(specs) == 1:
            return specs
        middle = len(specs) // 2
        return await self.take_most(specs[:middle]) + await self.take_most(specs[middle:])


async def choose(base: dict[str, Any]) -> list[Any]:
    """The lock itself if conda-forge has it, and otherwise what comes nearest."""
    choice = Choice()
    python, packages = base["python"][0], base["python_packages"]
    if not await choice.take_all([python, *packages, *base["libraries"]]):
        same_minor = re.sub(r"==(\d+\.\d+).*", r"=\1", python)
        if not await choice.take_all([python]) and not await choice.take_all([same_minor]):
            sys.exit(f"conda-forge has no {same_minor} for this computer.")
        unavailable = await choice.take_most(packages)
        not_even_older = await choice.take_most([pin.replace("==", "<=") for pin in unavailable])
        await choice.take_most([spec.split("<=")[0] for spec in not_even_older])
    # The official image gets these from apt, and conda-forge has many under the same name.
    await choice.take_most(base["programs"])
    # Another package may depend on a release of the project, and that could show the agent the fix.
    return [record for record in choice.records if record.name.normalized != base["project"]]


def differences(base: dict[str, Any], records: list[Any]) -> list[dict[str, str]]:
    installed = {record.name.normalized: str(record.version) for record in records}
    locked = dict(pin.split("==") for pin in base["python"] + base["python_packages"])
    changed = [name for name, version in locked.items() if installed.get(name) != version]
    missing = [name for name in base["programs"] if name not in installed]
    return [
        {"name": name, "locked": locked.get(name, ""), "installed": installed.get(name, "")}
        for name in changed + missing
    ]


def run(*command: str | Path) -> None:
    # Standard output is kept for the stages.
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False).returncode != 0:
        sys.exit(1)


def main(micromamba: str, prefix: Path) -> None:
    base = json.load(sys.stdin)
    print("choosing", flush=True)
    try:
        records = asyncio.run(choose(base))
    except GatewayError as error:
        sys.exit(f"Cannot reach conda-forge: {error}")

    print("conda", flush=True)
    listing = Path("/tmp/explicit.txt")
    urls = [f"{record.url}#{record.md5.hex()}" for record in records]
    listing.write_text("\n".join(["@EXPLICIT", *urls]))
    run(micromamba, "create", "--quiet", "--yes", "--prefix", prefix, "--file", listing)

    print("pip", flush=True)
    python = prefix / "bin/python"
    if base["pip"]:
        # The lock is complete, and need not be consistent. An exact pin is installed even if it was yanked.
        run(python, "-m", "pip", "install", "--quiet", "--no-deps", *base["pip"])
    for folder in prefix.glob("lib/python*/site-packages"):
        (folder / "sitecustomize.py").write_text(SITE_CUSTOMIZATION)
    (prefix / "differences.json").write_text(json.dumps(differences(base, records)))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
