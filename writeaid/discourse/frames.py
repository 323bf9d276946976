"""A predicate's arguments as they would be in the active, whichever voice it is written in."""

from typing import NamedTuple

from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.roles import CASES, UNSPECIFIED
from writeaid.syntax.nouns import is_agent
from writeaid.syntax.voice.active import stated_agent
from writeaid.syntax.voice.clause import Clause

Filler = Mention | int
"""A phrase of the text, or one of roles.OUTSIDE."""


class Frame(NamedTuple):
    ga: Filler | None
    o: Filler | None
    ni: Filler | None


def surface_frame(passage: Passage, clause: Clause) -> Frame:
    readings = (passage.current.resolution.best(clause.predicate, case) for case in CASES)
    return Frame(*(reading and (passage.referent(reading) or reading.outside) for reading in readings))


def active_frame(passage: Passage, clause: Clause) -> Frame:
    """A passive's subject goes back to ヲ, or to ニ beside an object. Its agent goes back to ガ, or is exophoric."""
    frame = surface_frame(passage, clause)
    if not clause.verb.has_reru:
        return frame
    subject, theme, dative = frame
    agent: Filler = UNSPECIFIED
    if stated := stated_agent(clause):
        agent = passage.mention(stated.phrase)
    elif "ニ" not in clause.setting.stated and dative and (isinstance(dative, int) or is_agent(dative.phrase)):
        agent = dative
    if dative in (agent, UNSPECIFIED):
        dative = None
    if theme is not None or clause.verb.is_in("dative_object"):
        return Frame(agent, theme, subject)
    return Frame(agent, subject, dative)
