"""What it costs to run episodes and to grade them."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from rig import SHORT, Rig, Row, Workload, commit_all, median

AT_ONCE = 256
SLOW = Workload(reply_milliseconds=2000)
# Replies of 800 tokens come at 50 a second, and the context grows to 400 kB, which is 100,000 tokens.
LONG = Workload(steps=20, output_bytes=17900, reply_tokens=800, reply_milliseconds=16000)


def cpu_per_step(rig: Rig, workload: Workload, episodes: int, command_for: Callable[[int], list[object]]) -> float:
    """In milliseconds. A run of one episode is taken off, so that starting the program does not count."""
    rig.run(*command_for(1))
    one = rig.cpu_seconds(command_for(1))
    rig.arrivals()
    many = rig.cpu_seconds(command_for(episodes + 1))
    assert len(rig.arrivals()) == (episodes + 1) * workload.steps
    return 1000 * (many - one) / (episodes * workload.steps)


def own_cpu(rig: Rig, workload: Workload, episodes: int) -> float:
    return cpu_per_step(rig, workload, episodes, lambda count: rig.own_episodes(workload, count))


def peer_cpu(rig: Rig, name: str, workload: Workload, episodes: int) -> float:
    return cpu_per_step(rig, workload, episodes, lambda count: rig.peer_episodes(name, workload, count, rig.new_path()))


def steps(rig: Rig) -> Iterator[Row]:
    own = own_cpu(rig, SHORT, 60)
    mini = peer_cpu(rig, "mini_swe_agent", SHORT, 8)
    yield Row("CPU per step, short replies", "ms", own, "mini-swe-agent", mini, 0.1)
    yield Row("CPU per step, short replies", "ms", own, "Inspect AI", peer_cpu(rig, "inspect", SHORT, 8), 0.1)
    graded = own_cpu(rig, Workload(edits=True), 60)
    yield Row("The same, with a patch taken and graded", "ms", graded, "mini-swe-agent, with neither", mini)


def long_steps(rig: Rig) -> Iterator[Row]:
    episodes = 8
    rig.arrivals()
    seconds = rig.cpu_seconds(rig.own_episodes(LONG, episodes, episodes))
    assert len(rig.arrivals()) == episodes * LONG.steps
    own = 1000 * seconds / (episodes * LONG.steps)
    # By default neither peer asks for a stream, so they are spared the wait for the same replies.
    at_once = replace(LONG, reply_milliseconds=0)
    mini = peer_cpu(rig, "mini_swe_agent", at_once, episodes)
    inspect = peer_cpu(rig, "inspect", at_once, episodes)
    yield Row("CPU per step, long streamed replies", "ms", own, "mini-swe-agent", mini, 0.2)
    yield Row("CPU per step, long streamed replies", "ms", own, "Inspect AI", inspect, 0.2)


def wall(rig: Rig) -> Iterator[Row]:
    workspace, experiment = rig.experiment(SHORT, 20)
    rig.arrivals()
    rig.dwb(workspace, "run", experiment)
    gaps = [1000 * (end - start) for (start, step), (end, later) in pairwise(rig.arrivals()) if later > step > 0]
    starts = []
    project = rig.project(SHORT)
    for step in range(20 * SHORT.steps):
        start = time.perf_counter()
        command = ["/bin/bash", "-c", f"cat part-{step % SHORT.steps}.txt"]
        subprocess.run(command, cwd=project, env=rig.environment, stdout=subprocess.PIPE, check=True)
        starts.append(1000 * (time.perf_counter() - start))
    yield Row("Wall time per further step", "ms", median(gaps), "`bash -c`", median(starts), 2)


def streams(rig: Rig) -> Iterator[Row]:
    figures = rig.measure("streams")
    del figures["megabytes"]
    for way, times in figures.items():
        yield Row(f"CPU for 100,000 streamed tokens, {way}", "ms", median(times), "the limit", 1000, 1)


def time_per_step(rig: Rig, workload: Workload) -> float:
    """In milliseconds, as the endpoint saw it, of the steps that began while all episodes were under way."""
    arrivals = rig.arrivals()
    assert len(arrivals) == AT_ONCE * workload.steps
    times = [[moment for moment, step in arrivals if step == number] for number in range(workload.steps)]
    all_begun = max(times[0])
    first_ending = min(times[-1])
    whole = [number for number, moments in enumerate(times) if all_begun <= min(moments) <= first_ending]
    return 1000 * (sum(times[whole[-1]]) - sum(times[whole[0]])) / (AT_ONCE * (whole[-1] - whole[0]))


def crowd(rig: Rig) -> Iterator[Row]:
    workspace, experiment = rig.experiment(SHORT, 1)
    alone = rig.dwb(workspace, "run", experiment).peak_megabytes
    workspace, experiment = rig.experiment(SLOW, AT_ONCE, AT_ONCE)
    rig.arrivals()
    together = rig.dwb(workspace, "run", experiment).peak_megabytes
    period = time_per_step(rig, SLOW)
    yield Row(f"Time per step, {AT_ONCE} at once", "ms", period, "the latency", SLOW.reply_milliseconds, 1 / 0.95)
    yield Row("Our memory for each of them", "MB", (together - alone) / (AT_ONCE - 1), "the limit", 2, 1)


def window(rig: Rig) -> Iterator[Row]:
    rig.arrivals()
    figures = rig.measure("window-during-run", *rig.experiment(LONG, AT_ONCE, AT_ONCE))
    assert figures["graded"] == AT_ONCE
    work = f"Time per step, {AT_ONCE} long streams in the window"
    yield Row(work, "ms", time_per_step(rig, LONG), "the stream", LONG.reply_milliseconds, 1 / 0.95)
    yield Row("Longest stall of that window", "ms", figures["stall"], "the limit", 50, 1)
    yield Row("Its memory", "MB", figures["megabytes"], "2 MB for each episode", 2 * AT_ONCE)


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
