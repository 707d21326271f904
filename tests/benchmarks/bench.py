"""Measures each target beside its peer or baseline, and prints a table. The machine must be idle."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from rig import STEPS, Rig, commit_all, median

AT_ONCE = 256
LATENCY = 2000


@dataclass
class Row:
    work: str
    unit: str
    ours: float
    against: str
    theirs: float
    most: float | None = None  # Of ours to theirs.

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        target = "" if self.most is None else f"{self.most:.3g}, {'met' if ratio <= self.most else 'NOT met'}"
        ours, theirs = (f"{value:,.{2 if value < 10 else 0}f} {self.unit}" for value in (self.ours, self.theirs))
        return f"| {self.work} | {ours} | {self.against} | {theirs} | {ratio:.2f} | {target} |"


def cpu_per_step(rig: Rig, episodes: int, prepare: Callable[[int], Callable[[], object]]) -> float:
    """In milliseconds. A run of one episode is taken off, so that starting the program does not count."""
    prepare(1)()
    one = rig.cpu_seconds(prepare(1))
    rig.arrivals()
    many = rig.cpu_seconds(prepare(episodes + 1))
    assert len(rig.arrivals()) == (episodes + 1) * STEPS
    return 1000 * (many - one) / (episodes * STEPS)


def steps(rig: Rig) -> Iterator[Row]:
    def ours(edits: bool) -> float:
        def prepare(episodes: int) -> Callable[[], object]:
            workspace, experiment = rig.experiment(rig.url(edits=edits), episodes)
            return lambda: rig.dwb(workspace, "run", experiment)

        return cpu_per_step(rig, 60, prepare)

    def peer(name: str) -> float:
        return cpu_per_step(rig, 8, lambda count: lambda: rig.peer(name, rig.url(), rig.project, count, rig.new_path()))

    own, mini = ours(False), peer("mini_swe_agent")
    yield Row("CPU per step", "ms", own, "mini-swe-agent", mini, 0.1)
    yield Row("CPU per step", "ms", own, "Inspect AI", peer("inspect"), 0.1)
    yield Row("The same, with a patch taken and graded", "ms", ours(True), "mini-swe-agent, with neither", mini)


def wall(rig: Rig) -> Iterator[Row]:
    workspace, experiment = rig.experiment(rig.url(), 20)
    rig.arrivals()
    rig.dwb(workspace, "run", experiment)
    gaps = [1000 * (end - start) for (start, step), (end, later) in pairwise(rig.arrivals()) if later > step > 0]
    starts = []
    for step in range(20 * STEPS):
        start = time.perf_counter()
        command = ["/bin/bash", "-c", f"cat part-{step % STEPS}.txt"]
        subprocess.run(command, cwd=rig.project, env=rig.environment, stdout=subprocess.PIPE, check=True)
        starts.append(1000 * (time.perf_counter() - start))
    yield Row("Wall time per further step", "ms", median(gaps), "`bash -c`", median(starts), 2)


def crowd(rig: Rig) -> Iterator[Row]:
    workspace, experiment = rig.experiment(rig.url(), 1)
    alone = rig.dwb(workspace, "run", experiment).peak_megabytes
    workspace, experiment = rig.experiment(rig.url(LATENCY), AT_ONCE, AT_ONCE)
    rig.arrivals()
    together = rig.dwb(workspace, "run", experiment).peak_megabytes
    arrivals = rig.arrivals()
    assert len(arrivals) == AT_ONCE * STEPS
    start = max(moment for moment, step in arrivals if step == 0)
    end = min(moment for moment, step in arrivals if step == STEPS - 1)
    period = 1000 * AT_ONCE * (end - start) / sum(start < moment <= end for moment, _ in arrivals)
    yield Row(f"Time per step, {AT_ONCE} episodes at once", "ms", period, "the latency", LATENCY, 1 / 0.95)
    yield Row("Our memory for each of them", "MB", (together - alone) / (AT_ONCE - 1), "the limit", 2, 1)


def window(rig: Rig) -> Iterator[Row]:
    figures = rig.measure("window-during-run", *rig.experiment(rig.url(LATENCY), AT_ONCE, AT_ONCE))
    assert figures["graded"] == AT_ONCE
    yield Row("Longest stall of the window that runs them", "ms", figures["stall"], "the limit", 50, 1)


def starting(rig: Rig) -> Iterator[Row]:
    repository = rig.new_path()
    for number in range(6500):
        module = repository / f"part-{number // 10}/module-{number % 10}.py"
        module.parent.mkdir(parents=True, exist_ok=True)
        module.write_text(rig.passage(number, 6000))
    commit_all(repository)
    figures = rig.measure("starting", repository)
    for name, work in (("later", "Starting on 6,500 files, in a used copy"), ("first", "The same, with none to spare")):
        yield Row(work, "ms", median(figures[name]), "`cp -a`", median(figures["cp"]), 1 / 3)


def grading(rig: Rig) -> Iterator[Row]:
    data = Path(os.environ["DWB_REFERENCE_DATA"])
    if not (data / "logs/expected.jsonl").exists():
        print("| Grading logs | skipped: it needs the reference data | | | | |")
        return
    records = map(json.loads, (data / "logs/expected.jsonl").read_text().splitlines())
    # swebench does not read a log without markers.
    logs = [{**record, "path": str(data / "logs" / record["path"])} for record in records if record["markers"]]
    listing = rig.new_path(".json")
    listing.write_text(json.dumps(logs))
    ours = rig.measure("grading", data / "tasks/verified.jsonl", listing)
    theirs = json.loads(rig.peer("swebench", data / "tasks/verified.jsonl", listing).output)
    assert ours["resolved"] == theirs["resolved"]
    times = [median(figures["milliseconds"]) for figures in (ours, theirs)]
    yield Row(f"Grading {len(logs)} logs", "ms", times[0], "`swebench`", times[1], 0.2)


@cache
def trajectory(rig: Rig) -> str:
    folder = rig.new_path()
    rig.peer("mini_swe_agent", rig.url(), rig.project, 1, folder)
    return (folder / "task-0.traj.json").read_text()


def importing(rig: Rig) -> Iterator[Row]:
    folder, workspace = rig.new_path(), rig.new_path(".dwb")
    folder.mkdir()
    count = 10**9 // len(trajectory(rig)) + 1
    for number in range(count):
        task = json.dumps(rig.passage(number, 1500))
        (folder / f"task-{number}.traj.json").write_text(trajectory(rig).replace('"Find the fault."', task))
    os.sync()
    start = time.perf_counter()
    for path in folder.iterdir():
        json.loads(path.read_bytes())
    parsing = time.perf_counter() - start
    imported = rig.dwb(workspace, "import", folder)
    found = rig.dwb(workspace, "search", "--json", "no episode says this")
    assert json.loads(rig.dwb(workspace, "runs", "--json").output)[0]["planned"] == count
    yield Row("Importing and indexing 1 GB", "s", imported.seconds + found.seconds, "Python's `json`", parsing, 1)


def size(rig: Rig) -> Iterator[Row]:
    episodes = 200
    workspace, experiment = rig.experiment(rig.url(), episodes, 4)
    rig.dwb(workspace, "run", experiment)
    rig.dwb(workspace, "search", "cat")
    files = episodes * len(trajectory(rig).encode())
    yield Row(
        f"Size of {episodes} episodes, indexed",
        "MB",
        workspace.stat().st_size / 1e6,
        "mini-swe-agent",
        files / 1e6,
        0.2,
    )


def browsing(rig: Rig) -> Iterator[Row]:
    text = rig.new_path(".txt")
    text.write_text(rig.text)
    workspaces = {experiments: rig.new_path(".dwb") for experiments in (1, 10)}
    for experiments, workspace in workspaces.items():
        rig.measure("fill", workspace, experiments, text)
    os.sync()
    rounds = [[rig.measure("browsing", workspace) for workspace in workspaces.values()] for _ in range(5)]
    for name, work in (
        ("first_chart", "60,000 episodes: open to first chart"),
        ("chart_filter", "Change a chart's filter"),
        ("list_filter", "Change the list's filter"),
        ("episode", "Open an episode"),
        ("rare_search", "Search for what 1 in 500 have"),
        ("common_search", "Search for what all have"),
    ):
        small, large = (median([pair[side][name] for pair in rounds]) for side in (0, 1))
        yield Row(work, "ms", large, "6,000 episodes", small, 1.5)
    for name, work in (("list_filter", "The filtered list"), ("common_search", "That search")):
        small, large = (median([pair[side][name + "_whole"] for pair in rounds]) for side in (0, 1))
        yield Row(work + ", down to its last row", "ms", large, "6,000 episodes", small)
    yield Row("The window's memory", "MB", max(large["megabytes"] for _, large in rounds), "the limit", 400, 1)


def scanning(rig: Rig) -> Iterator[Row]:
    text = rig.new_path(".txt")
    text.write_text(rig.text)
    workspace = rig.new_path(".dwb")
    rig.measure("fill", workspace, 10, text)
    os.sync()
    for part in ("messages", "user", "agent", "commands", "patch", "steps"):
        times = []
        for number in range(3):
            # Each round has a pattern of its own, or it would find its work done.
            pattern = rf"\bclass \w+|round {number}"
            rig.dwb(workspace, "scan", "add", f"in-{part}", "--regex", pattern, "--in", part)
            start = time.monotonic()
            rig.dwb(workspace, "scan", "run", f"in-{part}")
            times.append(time.monotonic() - start)
        yield Row(f"A pattern scan of 60,000 episodes, in {part}", "s", median(times), "the limit", 10, 1)


def reading(rig: Rig) -> Iterator[Row]:
    rounds = [rig.measure("long-episodes") for _ in range(5)]
    names = [name for name, view in rounds[0].items() if isinstance(view, dict)]
    for name in names:
        yield Row(name, "ms", median([views[name]["open"] for views in rounds]), "the limit", 200, 1)
    stalls = [max(views[name]["stall"] for name in names) for views in rounds]
    yield Row("Longest stall in those", "ms", median(stalls), "the limit", 50, 1)
    yield Row("The same, in the worst of five rounds", "ms", max(stalls), "the limit", 50)


def streams(rig: Rig) -> Iterator[Row]:
    for way, times in rig.measure("streams").items():
        yield Row(f"CPU for 100,000 streamed tokens, {way}", "ms", median(times), "the limit", 1000, 1)


def main() -> None:
    known = (steps, wall, streams, crowd, window, starting, grading, importing, size, browsing, reading)
    parts = {part.__name__: part for part in (*known, scanning)}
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
