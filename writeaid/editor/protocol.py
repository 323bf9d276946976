"""What the editor and its worker say to each other. Nothing here needs Qt or the models."""

import pickle
import struct
from dataclasses import dataclass
from typing import Any, NamedTuple

from writeaid.advice.findings import Finding, Level
from writeaid.discourse.results import Link, Scored, Thread
from writeaid.text.spans import Span

HEADER = struct.Struct("<Q")


class Options(NamedTuple):
    level: Level = Level.NORMAL
    disabled_rules: frozenset[str] = frozenset()


class Request(NamedTuple):
    """A call to a method of the worker's service. A newer request supersedes an older one of the same method."""

    number: int
    method: str
    arguments: tuple[Any, ...]


class Reply(NamedTuple):
    number: int
    value: Any


class Failure(NamedTuple):
    number: int | None
    """None if the worker cannot start."""
    message: str


class Progress(NamedTuple):
    done: int
    total: int


class Ready(NamedTuple):
    rule_titles: dict[str, str]


@dataclass(frozen=True, slots=True)
class Analysis:
    score: float | None
    why_no_score: str | None
    findings: list[Finding]


@dataclass(frozen=True, slots=True)
class Detail:
    """The finer results for one stretch of the text."""

    within: Span
    links: list[Link]
    transitions: list[Scored]
    paragraphs: list[Scored]
    threads: list[Thread]


def frame(message: object) -> bytes:
    body = pickle.dumps(message)
    return HEADER.pack(len(body)) + body


def unframe(buffer: bytearray) -> list[Any]:
    """Takes every whole message off the front of the buffer."""
    messages = []
    while len(buffer) >= HEADER.size and len(buffer) >= (end := HEADER.size + HEADER.unpack_from(buffer)[0]):
        messages.append(pickle.loads(buffer[HEADER.size : end]))
        del buffer[:end]
    return messages
