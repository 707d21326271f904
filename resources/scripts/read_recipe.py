"""Usage: read_recipe.py CONSTANTS LOCK REPOSITORY VERSION

Prints, as JSON, what SWE-bench's own files say about a task's environment.
"""

import json
import re
import runpy
import sys
from pathlib import Path

import yaml  # type: ignore[import-untyped]

# The build string of a conda package for Python names that Python, as in "py39h06a4308_0" or "pyhd8ed1ab_0".
PYTHON_BUILD = re.compile(r"(^|[_\d])py")
NEEDS_ROOT = re.compile(r"\b(apt-get|apt|locale-gen)\b|/etc/")
SYSTEM_INSTALL = re.compile(r"\bapt(?:-get)? (?:-\S+ )*install ([^;&|]*)")


def package_name(text: str) -> str:
    """The name at the start of a pin, in the one spelling that pip and conda agree on."""
    return re.sub(r"[-_.]+", "-", re.split(r"[=<>!~ \[]", text)[0]).lower()


def read_lock(path: Path, project: str) -> dict[str, list[str]]:
    """The lock's versions. Its builds are of a channel that we do not use, and the project comes from its checkout."""
    pins: dict[str, list[str]] = {"python": [], "python_packages": [], "libraries": [], "pip": []}
    for entry in yaml.safe_load(path.read_bytes())["dependencies"]:
        if isinstance(entry, dict):
            pins["pip"] += [pin for pin in entry["pip"] or [] if package_name(pin) != project]
            continue
        name, version, *build = entry.split("=")
        if name == "python":
            kind = "python"
        elif not build or PYTHON_BUILD.search(build[0]):
            kind = "python_packages"
        else:
            kind = "libraries"
        if package_name(name) != project:
            pins[kind].append(f"{name}=={version}")
    if not pins["python"]:
        raise ValueError("it names no Python")
    return pins


def main(constants: str, lock: str, repository: str, version: str) -> None:
    specs = runpy.run_path(constants)["MAP_REPO_VERSION_TO_SPECS_PY"].get(repository, {}).get(version)
    if specs is None:
        sys.exit(f'There are no install steps for version "{version}" of {repository}.')
    project = package_name(repository.split("/")[-1])
    try:
        pins = read_lock(Path(lock), project)
    except (yaml.YAMLError, ValueError, KeyError, TypeError, AttributeError) as error:
        sys.exit(f"Its environment.yml is no conda lock file: {error}")

    steps = [*specs.get("pre_install", []), specs.get("install", "")]
    programs = [word for step in steps for words in SYSTEM_INSTALL.findall(step) for word in words.split()]
    base = {**pins, "programs": [word for word in programs if not word.startswith("-")], "project": project}
    json.dump({"base": base, "steps": [step for step in steps if not NEEDS_ROOT.search(step)]}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
