"""One file's outcome, as the output formats need it."""

import re
from typing import NamedTuple

from writeaid.advice.findings import Finding
from writeaid.messages import tr

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class Checked(NamedTuple):
    path: str
    text: str
    score: float | None
    why_no_score: str | None
    findings: list[Finding]

    @property
    def summary(self) -> str:
        if self.score is None:
            return self.why_no_score or ""
        return tr("Coherence {score} out of 100. Findings: {count}", score=round(self.score), count=len(self.findings))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column, both from 1."""
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)


def printable(text: str) -> str:
    """One line that cannot steer a terminal."""
    return _CONTROLS.sub(lambda control: "" if control[0] == "\n" else "\ufffd", text)
