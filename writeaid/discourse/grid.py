"""The entity grid: which things run through which sentences, and in what role."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from writeaid.discourse.coreference import antecedent, is_substantial
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.results import Thread
from writeaid.discourse.salience import main_predicates
from writeaid.discourse.sentence import GRID_ROLE_OF, GRID_ROLES, ResolvedSentence, prominence
from writeaid.text.layout import Layout
from writeaid.text.revisions import Place
from writeaid.text.spans import Span

TRANSITIONS = len(GRID_ROLES) ** 2
_OMITTED = "φ"


def transitions(passage: Passage) -> list[float]:
    """For each pair of roles, whether something has the first in the sentence before and the second in this one."""
    before, current = passage.at(-1), passage.current
    row = current.grid_row
    # An omitted subject counts as a topic, so that repeating it gains nothing.
    subject = current.resolution.best(current.parse.root, "ガ")
    if subject and subject.back == 1:
        row = row | {before.parse.phrases[subject.phrase].core.lemma: 0}
    seen = [0.0] * TRANSITIONS
    for lemma in row.keys() & before.grid_row.keys():
        seen[before.grid_row[lemma] * len(GRID_ROLES) + row[lemma]] = 1.0
    return seen


def threads(layout: Layout, sentences: Sequence[ResolvedSentence], indices: range) -> list[Thread]:
    """Those that reach two sentences or more, longest first."""
    rows: dict[str, dict[int, tuple[int, str, Span]]] = defaultdict(dict)
    names: dict[str, str] = {}
    for index in indices:
        for referent, role, place in _cells(Passage.around(sentences, index)):
            key = referent.phrase.core.lemma
            names.setdefault(key, referent.noun)
            rows[key].setdefault(index, (index, role, layout.span(index, place)))
    found = [Thread(names[key], list(row.values())) for key, row in rows.items() if len(row) > 1]
    return sorted(found, key=lambda thread: -len(thread.mentions))


def _cells(passage: Passage) -> Iterator[tuple[Mention, str, Place]]:
    """The most prominent first."""
    for noun in sorted(passage.nouns(0), key=lambda noun: prominence(noun.phrase)):
        if is_substantial(noun.phrase):
            yield antecedent(passage, noun) or noun, GRID_ROLES[GRID_ROLE_OF[prominence(noun.phrase)]], noun.place
    predicate = main_predicates(passage.current)[-1]
    reading = passage.current.resolution.best(predicate, "ガ")
    if reading and reading.back and (subject := passage.referent(reading)):
        yield subject, _OMITTED, Place(0, predicate.start, predicate.end)
