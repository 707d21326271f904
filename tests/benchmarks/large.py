"""How the window and the commands bear large workspaces and large inputs."""

import csv
import json
import os
import shutil
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rig import SHORT, Rig, Row, median


@cache
def filled(rig: Rig, experiments: int) -> Path:
    """A workspace in which each experiment has 12 runs of 500 episodes. It is shared, so it must not be changed."""
    text = rig.new_path(".txt")
    text.write_text(rig.text)
    workspace = rig.new_path(".dwb")
    rig.measure("fill", workspace, experiments, text)
    os.sync()
    return workspace


def copy_of(rig: Rig, workspace: Path) -> Path:
    copy = shutil.copyfile(workspace, rig.new_path(".dwb"))
    os.sync()
    return copy


def run_names(rig: Rig, workspace: Path) -> list[str]:
    return sorted(run["name"] for run in json.loads(rig.dwb(workspace, "runs", "--json").output))


def milliseconds_of(rig: Rig, workspace: Path, *arguments: object) -> float:
    return 1000 * median([rig.dwb(workspace, *arguments).seconds for _ in range(3)])


def commands_on_runs(rig: Rig) -> dict[str, list[object]]:
    return {
        "compare": ["compare", "--json"],
        "table": ["table", "--out", rig.new_path(".tex")],
        "figure": ["figure", "leaderboard", "--out", rig.new_path(".pdf")],
        "export": ["export", "--format", "csv", "--out", rig.new_path(".csv")],
    }


def among(rig: Rig) -> Iterator[Row]:
    workspaces = [filled(rig, experiments) for experiments in (1, 10)]
    names = run_names(rig, workspaces[0])[:4]
    for name, command in commands_on_runs(rig).items():
        few, many = (milliseconds_of(rig, workspace, *command, *names) for workspace in workspaces)
        yield Row(f"`dwb {name}` of 4 runs among 120", "ms", many, "among 12", few, 1.5)


def with_runs_named(rig: Rig) -> Iterator[Row]:
    workspace = filled(rig, 10)
    names = run_names(rig, workspace)
    for name, command in commands_on_runs(rig).items():
        for usual in (4, 12):
            few, many = (milliseconds_of(rig, workspace, *command, *names[:count]) for count in (usual, 10 * usual))
            yield Row(f"`dwb {name}` of {10 * usual} runs", "ms", many, f"of {usual}", few, 12)
    tidy = ["export", "--format", "tidy", "--out"]
    small, large = (rig.dwb(workspace, *tidy, rig.new_path(), *names[:count]) for count in (12, 120))
    yield Row("Tidy tables of 120 runs", "s", large.seconds, "of 12", small.seconds, 12)
    yield Row("Their memory", "MB", large.peak_megabytes, "of 12", small.peak_megabytes)


def with_labels(rig: Rig) -> Iterator[Row]:
    original = filled(rig, 1)
    episodes = json.loads(rig.dwb(original, "find", "--json", "in:workspace").output)

    def importing(count: int) -> float:
        path = rig.new_path(".csv")
        with path.open("w") as file:
            table = csv.writer(file)
            table.writerow(["run", "instance_id", "rater", "rater_kind", "naturalness"])
            for number, episode in enumerate(episodes[:count]):
                table.writerow([episode["run"], episode["instance_id"], "script", "model", 1 + number % 3])
        return 1000 * rig.dwb(copy_of(rig, original), "labels", "import", path).seconds

    yield Row("`dwb labels import` of 6,000 labels", "ms", importing(6000), "of 600", importing(600), 12)


def with_files_in_patch(rig: Rig) -> Iterator[Row]:
    def times_for(count: int) -> dict[str, float]:
        paths = [f"part-{number // 10}/module-{number}.py" for number in range(count)]
        hunk = "@@ -1,2 +1,2 @@\n import os\n-value = 1\n+value = 2\n"
        patch = "".join(f"diff --git a/{path} b/{path}\n--- a/{path}\n+++ b/{path}\n{hunk}" for path in paths)
        rows = rig.new_path(".jsonl")
        rows.write_text(json.dumps({"instance_id": "task", "resolved": True, "model_patch": patch}))
        workspace = rig.new_path(".dwb")
        show = ["show", "run", "--task", "task"]
        return {
            "import": 1000 * rig.dwb(workspace, "import", rows, "--name", "run").seconds,
            "show": milliseconds_of(rig, workspace, *show),
            "show --out x.html": milliseconds_of(rig, workspace, *show, "--out", rig.new_path(".html")),
        }

    few, many = times_for(2000), times_for(20000)
    for name in few:
        yield Row(f"`dwb {name}` with 20,000 files in a patch", "ms", many[name], "2,000", few[name], 12)


def with_files_in_graded_patch(rig: Rig) -> Iterator[Row]:
    def seconds_for(count: int) -> float:
        paths = [f"part-{number // 10}/module-{number}.py" for number in range(count)]
        patch = "".join(
            f"diff --git a/{path} b/{path}\nnew file mode 100644\n--- /dev/null\n+++ b/{path}\n"
            f"@@ -0,0 +1 @@\n+name = '{path}'\n"
            for path in paths
        )
        experiment = rig.new_path(".toml")
        experiment.write_text('name = "bench"\nsuite = "bench"\nagents = ["gold"]\n')
        return rig.dwb(rig.workspace_with_task(SHORT, patch), "run", experiment).seconds

    few, many = seconds_for(2000), seconds_for(20000)
    yield Row("`dwb run`, which takes and grades 20,000 files in a patch", "s", many, "2,000", few, 12)


def tenfold(rig: Rig) -> Iterator[Row]:
    yield from with_runs_named(rig)
    yield from with_labels(rig)
    yield from with_files_in_patch(rig)
    yield from with_files_in_graded_patch(rig)


def browsing(rig: Rig) -> Iterator[Row]:
    workspaces = [filled(rig, experiments) for experiments in (1, 10)]
    rounds = [[rig.measure("browsing", workspace) for workspace in workspaces] for _ in range(5)]
    for name, work in (
        ("first_chart", "60,000 episodes: open to first chart"),
        ("chart_filter", "Change a chart's filter"),
        ("faceted_chart", "Open a faceted chart"),
        ("list_filter", "Change the list's filter"),
        ("list_filter_summary", "The same, with its summary strip"),
        ("episode", "Open an episode"),
        ("rare_search", "Search for what 1 in 500 have"),
        ("common_search", "Search for what all have"),
        ("common_search_summary", "The same, with its summary strip"),
    ):
        small, large = (median([pair[side][name] for pair in rounds]) for side in (0, 1))
        yield Row(work, "ms", large, "6,000 episodes", small, 1.5)
    for name, work in (("list_filter", "The filtered list"), ("common_search", "That search")):
        small, large = (median([pair[side][name + "_whole"] for pair in rounds]) for side in (0, 1))
        yield Row(work + ", down to its last row", "ms", large, "6,000 episodes", small)
    yield Row("The window's memory", "MB", max(large["megabytes"] for _, large in rounds), "the limit", 400, 1)


def scanning(rig: Rig) -> Iterator[Row]:
    workspace = copy_of(rig, filled(rig, 10))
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
