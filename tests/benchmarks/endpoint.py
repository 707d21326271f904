"""A model server on loopback that has any harness read a new file at each step, and then stop.

The base URL says how: /STEPS/MILLISECONDS/EDITS/TOKENS/v1. A reply takes the milliseconds. With TOKENS above 0
it has that many, and a stream gets each in a packet of its own. GET gives, and forgets, when each request came.
"""

import asyncio
import json
import socket
import time
import uuid
from collections import defaultdict
from functools import cache
from pydoc_data.topics import topics

THOUGHT = "That part shows nothing wrong so far. I will read the next one, to see where the value is made."
PROSE = " ".join(topics.values())
BYTES_PER_TOKEN = 4
TOKENS_OF_CALL = 10
USAGE = {"prompt_tokens": 9000, "completion_tokens": 60, "total_tokens": 9060}
arrivals: list[tuple[float, int]] = []


class Pacer:
    """Writes a packet to each of its streams at every tick. A timer for each stream would take a whole core."""

    def __init__(self) -> None:
        self.streams: dict[asyncio.StreamWriter, tuple[list[bytes], asyncio.Event]] = {}
        self.ticking: asyncio.Task[None] | None = None

    async def send(self, writer: asyncio.StreamWriter, packets: list[bytes], seconds_apart: float) -> None:
        sent = asyncio.Event()
        self.streams[writer] = (packets[::-1], sent)
        if self.ticking is None or self.ticking.done():
            self.ticking = asyncio.create_task(self.tick(seconds_apart))
        await sent.wait()

    async def tick(self, seconds_apart: float) -> None:
        due = time.monotonic()
        while self.streams:
            due += seconds_apart
            await asyncio.sleep(due - time.monotonic())
            for writer, (packets, sent) in list(self.streams.items()):
                writer.write(packets.pop())
                if not packets:
                    del self.streams[writer]
                    sent.set()


pacers: dict[float, Pacer] = defaultdict(Pacer)


def next_call(body: bytes, step: int, steps: int, edits: bool) -> tuple[str, dict[str, str]]:
    if step < steps - 1:
        # No two patches are alike, or the verdict would be reused.
        edit = f"sed -i '1s/.*/#{uuid.uuid4()}/' check.py; " if edits and step == 0 else ""
        return "bash", {"command": f"{edit}cat part-{step}.txt"}
    if b'"name":"finish"' in body:
        return "finish", {"message": "Done."}
    if b'"name":"submit"' in body:
        return "submit", {"answer": "Done."}
    return "bash", {"command": "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"}


def thought_at(step: int, tokens: int) -> str:
    size = (tokens - TOKENS_OF_CALL) * BYTES_PER_TOKEN
    return PROSE[step * size : (step + 1) * size] if tokens else THOUGHT


def tool_call(tool: str, arguments: str) -> dict[str, object]:
    function = {"name": tool, "arguments": arguments}
    return {"index": 0, "id": "call_" + uuid.uuid4().hex[:24], "type": "function", "function": function}


def in_one_piece(thought: str, tool: str, arguments: str, streams: bool) -> bytes:
    message = {"role": "assistant", "content": thought, "tool_calls": [tool_call(tool, arguments)]}
    choice = {"index": 0, "finish_reason": "tool_calls", "delta" if streams else "message": message}
    whole = {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": USAGE}
    text = json.dumps(whole)
    return (f"data: {text}\n\ndata: [DONE]\n\n" if streams else text).encode()


def http_chunk(data: str) -> bytes:
    event = f"data: {data}\n\n".encode()
    return b"%x\r\n%s\r\n" % (len(event), event)


def event_of(delta: dict[str, object] | None, finish_reason: str | None = None) -> bytes:
    """It has all the fields that OpenAI repeats for each token. The one without a delta gives the usage."""
    choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish_reason}
    chunk = {
        "id": "chatcmpl-" + "B" * 29,
        "object": "chat.completion.chunk",
        "created": 1760000000,
        "model": "m-2026-01-01",
        "service_tier": "default",
        "system_fingerprint": "fp_0123456789",
        "choices": [] if delta is None else [choice],
        "usage": USAGE if delta is None else None,
        "obfuscation": "x7Qp",
    }
    return http_chunk(json.dumps(chunk, separators=(",", ":"), ensure_ascii=False))


@cache
def events_of_thought(thought: str) -> list[bytes]:
    starts = range(0, len(thought), BYTES_PER_TOKEN)
    return [event_of({"content": thought[start : start + BYTES_PER_TOKEN]}) for start in starts]


def token_by_token(thought: str, tool: str, arguments: str) -> list[bytes]:
    packets = list(events_of_thought(thought))
    packets[0] = event_of({"role": "assistant", "content": ""}) + packets[0]
    packets.append(event_of({"tool_calls": [tool_call(tool, "")]}))
    pieces = TOKENS_OF_CALL - 1
    for number in range(pieces):
        piece = arguments[number * len(arguments) // pieces : (number + 1) * len(arguments) // pieces]
        packets.append(event_of({"tool_calls": [{"index": 0, "function": {"arguments": piece}}]}))
    packets[-1] += event_of({}, "tool_calls") + event_of(None) + http_chunk("[DONE]") + b"0\r\n\r\n"
    return packets


def write_whole(writer: asyncio.StreamWriter, reply: bytes) -> None:
    kind = b"text/event-stream" if reply.startswith(b"data:") else b"application/json"
    writer.write(b"HTTP/1.1 200 OK\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n" % (kind, len(reply)) + reply)


async def answer(head: bytes, body: bytes, writer: asyncio.StreamWriter) -> None:
    if head.startswith(b"GET"):
        write_whole(writer, json.dumps(arrivals).encode())
        arrivals.clear()
        return
    steps, milliseconds, edits, tokens = (int(part) for part in head.split(b"/")[1:5])
    # Parsing the conversation would add our own time to the harness's.
    step = body.count(b'"tool_call_id"')
    arrivals.append((time.monotonic(), step))
    thought = thought_at(step, tokens)
    tool, arguments = next_call(body, step, steps, bool(edits))
    streams = b'"stream":true' in body
    if streams and tokens:
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n")
        seconds_apart = milliseconds / 1000 / tokens
        await pacers[seconds_apart].send(writer, token_by_token(thought, tool, json.dumps(arguments)), seconds_apart)
        return
    if milliseconds:
        await asyncio.sleep(milliseconds / 1000)
    write_whole(writer, in_one_piece(thought, tool, json.dumps(arguments), streams))


async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        while True:
            head = await reader.readuntil(b"\r\n\r\n")
            size = head.lower().partition(b"content-length:")[2].partition(b"\r")[0]
            await answer(head, await reader.readexactly(int(size or 0)), writer)
    except (asyncio.IncompleteReadError, ConnectionError):
        writer.close()


async def main() -> None:
    server = await asyncio.start_server(serve, "127.0.0.1", 0, limit=1 << 22, backlog=1024)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
