"""The benchmarks' data, their model server, and the meters."""

import json
import os
import subprocess
import sys
import sysconfig
import time
import urllib.request
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Workload:
    """What the model has an agent do in one episode."""

    steps: int = 40
    output_bytes: int = 2000
    reply_tokens: int = 0  # With none, a short reply comes in one piece.
    reply_milliseconds: int = 0
    edits: bool = False


SHORT = Workload()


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


@dataclass
class Ended:
    output: str
    seconds: float
    peak_megabytes: float


def median(values: list[float]) -> float:
    return sorted(values)[len(values) // 2]


def commit_all(folder: Path) -> None:
    script = (
        "git init -q && git add . && git -c gc.auto=0 -c user.name=bench -c user.email=bench@localhost commit -qm Start"
    )
    subprocess.run(script, shell=True, cwd=folder, check=True)


class Rig:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.build = build
        self.scratch = scratch
        self.server = subprocess.Popen([sys.executable, HERE / "endpoint.py"], stdout=subprocess.PIPE, text=True)
        assert self.server.stdout
        self.address = f"http://127.0.0.1:{int(self.server.stdout.readline())}"
        self.files_made = 0
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(scratch),
            "TMPDIR": str(scratch),
            "LC_ALL": "C.UTF-8",
            "QT_QPA_PLATFORM": "offscreen",
            "DWB_PROGRAM": str(build / "bin/dwb"),
            # Or it would fetch prices from the web.
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        }

    def new_path(self, ending: str = "") -> Path:
        self.files_made += 1
        return self.scratch / f"{self.files_made}{ending}"

    @cached_property
    def text(self) -> str:
        """Real code, which compresses as agents' outputs do."""
        modules = sorted(Path(sysconfig.get_path("stdlib")).glob("*.py"))
        return "".join(module.read_text(errors="replace") for module in modules)

    def passage(self, number: int, size: int) -> str:
        start = number * 50021 % (len(self.text) - size)
        return self.text[start : start + size]

    def project(self, workload: Workload) -> Path:
        folder = self.scratch / f"project-{workload.steps}-{workload.output_bytes}"
        if folder.exists():
            return folder
        folder.mkdir()
        for step in range(workload.steps):
            (folder / f"part-{step}.txt").write_text(self.passage(step, workload.output_bytes))
        (folder / "check.py").write_text("raise SystemExit('FAILED check')\nprint('PASSED check')\n")
        commit_all(folder)
        return folder

    def url(self, workload: Workload) -> str:
        parts = (workload.steps, workload.reply_milliseconds, int(workload.edits), workload.reply_tokens)
        return "/".join([self.address, *map(str, parts), "v1"])

    def workspace_with_task(self, workload: Workload, gold_patch: str = "") -> Path:
        workspace, tasks = self.new_path(".dwb"), self.new_path(".jsonl")
        row = {
            "instance_id": "task",
            "repo": "bench/project",
            "repo_url": str(self.project(workload)),
            "base_commit": "HEAD",
            "problem_statement": "Find the fault.",
            "patch": gold_patch,
            "FAIL_TO_PASS": ["check"],
            "PASS_TO_PASS": [],
            "test_command": "python3 check.py",
            "log_parser": "pytest",
        }
        tasks.write_text(json.dumps(row))
        self.dwb(workspace, "tasks", "import", tasks, "--suite", "bench")
        return workspace

    def experiment(self, workload: Workload, episodes: int, workers: int = 1) -> tuple[Path, Path]:
        """A new workspace with the task, and the file of an experiment on it."""
        workspace, experiment = self.workspace_with_task(workload), self.new_path(".toml")
        experiment.write_text(
            f'name = "bench"\nsuite = "bench"\nagents = ["stock"]\nconditions = ["full-issue"]\n'
            f"repeats = {episodes}\nworkers = {workers}\n"
            f'[endpoints.m]\nbase_url = "{self.url(workload)}"\nmodel = "m"\n'
        )
        return workspace, experiment

    def run(self, *command: object) -> Ended:
        with self.new_path(".out").open("w+") as output, self.new_path(".log").open("w+") as log:
            start = time.perf_counter()
            child = subprocess.Popen([str(word) for word in command], stdout=output, stderr=log, env=self.environment)
            # The peak that wait4 gives would include this program's own, from before exec.
            peak = 0.0
            while child.poll() is None:
                status = Path(f"/proc/{child.pid}/status").read_text().partition("VmHWM:")[2].split()
                peak = int(status[0]) * 1024 / 1e6 if status else peak
                time.sleep(0.005)
            seconds = time.perf_counter() - start
            output.seek(0)
            log.seek(0)
            if child.returncode != 0:
                raise RuntimeError(f"{command} failed:\n{log.read()[-3000:]}")
            return Ended(output.read(), seconds, peak)

    def dwb(self, workspace: Path, *arguments: object) -> Ended:
        return self.run(self.build / "bin/dwb", "-w", workspace, *arguments)

    def peer(self, *arguments: object) -> Ended:
        return self.run(sys.executable, HERE / "peers.py", *arguments)

    def peer_episodes(self, name: str, workload: Workload, episodes: int, logs: Path) -> list[object]:
        """The command that has a peer run them."""
        return [sys.executable, HERE / "peers.py", name, self.url(workload), self.project(workload), episodes, logs]

    def own_episodes(self, workload: Workload, episodes: int, workers: int = 1) -> list[object]:
        """The same for dwb, in a new workspace."""
        workspace, experiment = self.experiment(workload, episodes, workers)
        return [self.build / "bin/dwb", "-w", workspace, "run", experiment]

    def measure(self, *arguments: object) -> dict[str, Any]:
        ended = self.run(self.build / "tests/measure", *arguments)
        return {"megabytes": ended.peak_megabytes, **json.loads(ended.output)}

    def arrivals(self) -> list[tuple[float, int]]:
        """The time and step of each request since the last call."""
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self.address) as reply:
            return [(moment, step) for moment, step in json.load(reply)]

    def cpu_seconds(self, command: list[object]) -> float:
        """Of the command and all that it starts.

        A killed sandbox reports its time to no parent, and the machine's own counts miss short wakings.
        """
        counts = self.new_path(".csv")
        self.run("perf", "stat", "--event=task-clock", "--field-separator=,", f"--output={counts}", *command)
        [line] = [line for line in counts.read_text().splitlines() if "task-clock" in line]
        milliseconds, unit = line.split(",")[:2]
        assert unit == "msec"
        return float(milliseconds) / 1000
