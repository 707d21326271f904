"""What it costs to import other tools' files, and how large our own are."""

import json
import os
import time
from collections.abc import Iterator
from functools import cache

from rig import SHORT, Rig, Row


@cache
def trajectory(rig: Rig) -> str:
    folder = rig.new_path()
    rig.run(*rig.peer_episodes("mini_swe_agent", SHORT, 1, folder))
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


def longest_line(rig: Rig) -> Iterator[Row]:
    room = (256 << 20) - 1000
    text = json.dumps(rig.text)[1:-1]
    long_text = '"' + text * (room // len(text)) + '"'
    task = '{"role":"user","content":"Find the fault."}'
    turn = json.dumps({"role": "assistant", "content": rig.passage(1, 2000)}) + "," + task + ","
    lines = {
        "one message": f'"messages":[{{"role":"user","content":{long_text}}}]',
        "one patch": f'"model_patch":{long_text}',
        "one turn": f'"messages":[{task},{{"role":"assistant","content":{long_text}}},{task}]',
        "one output": f'"messages":[{task},{{"role":"tool","content":{long_text}}}]',
        "many messages": f'"messages":[{task},{turn * (room // len(turn))}{task}]',
        "a list of numbers": f'"logprobs":[{"-0.123456789012," * (room // 16)}0]',
    }
    for name, fields in lines.items():
        path = rig.new_path(".jsonl")
        path.write_text(f'{{"instance_id":"task","resolved":true,{fields}}}\n')
        peak = rig.dwb(rig.new_path(".dwb"), "import", path).peak_megabytes
        path.unlink()
        yield Row(f"Memory for a JSON line of 256 MiB: {name}", "MB", peak, "the limit", 1000, 1)


def size(rig: Rig) -> Iterator[Row]:
    episodes = 200
    workspace, experiment = rig.experiment(SHORT, episodes, 4)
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
