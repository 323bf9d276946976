"""A pronoun or demonstrative with two equally good referents."""

from collections.abc import Iterator

from writeaid.advice.anaphors import Anaphor, Form
from writeaid.advice.findings import Level
from writeaid.advice.fixes import name_of, substitute, text_of
from writeaid.advice.referents import candidates, distinct, is_established
from writeaid.advice.rules import Advice, Rule
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.salience import main_predicates
from writeaid.messages import Message
from writeaid.syntax.nouns import kinds
from writeaid.syntax.voice.verbs import find_verb

RULE = Rule(
    "ambiguous-referent",
    "link",
    Message("Two possible referents"),
    Message("Does “{anaphor}” mean {candidates}? A reader cannot tell."),
)

_MOST_RIVALS = 3
_DECIDING = ("ことにした", "ことにしました", "たい", "たいです")
_ARGUMENT_PARTICLES = ("は", "が", "も", "を", "に", "と", "から", "へ", "には", "とは", "や")


def check(passage: Passage, anaphor: Anaphor) -> Iterator[Advice]:
    if is_established(passage, anaphor):
        return
    possible = candidates(passage, anaphor)
    if anaphor.form is Form.THING:
        # The 中学 of 中学に入って only sets the scene.
        possible = [noun for noun in possible if noun.offset or noun.phrase.particles not in ("に", "で", "へ")]
    if not possible:
        return
    nearest = [noun for noun in possible if noun.offset == possible[0].offset]
    if anaphor.form is Form.PERSON:
        rivals, level = _people(possible)
    elif anaphor.form is Form.SAME:
        rivals, level = (
            distinct([noun for noun in nearest if noun.phrase.particles in _ARGUMENT_PARTICLES]),
            Level.NORMAL,
        )
    else:
        rivals, level = _listed_things(passage, nearest), Level.NORMAL
        if rivals and not _picks_one(passage, anaphor, rivals[-1]):
            return
    if not 2 <= len(rivals) <= _MOST_RIVALS:
        return
    rivals.sort(key=lambda noun: noun.place)
    names = [name_of(noun, rivals) for noun in rivals]
    texts = tuple(text_of(passage, name) for name in names)
    if len(set(texts)) == len(texts):
        fixes = tuple(substitute(anaphor.place, name) for name in names)
        yield Advice(RULE, anaphor.place, {"anaphor": anaphor.text, "candidates": texts}, fixes, tuple(names), level)


def _people(possible: list[Mention]) -> tuple[list[Mention], Level]:
    """The people on stage when the pronoun comes."""
    actors = [
        noun for noun in possible if noun.phrase.particles in _ARGUMENT_PARTICLES and not noun.phrase.is_predicate
    ]
    if not actors or actors[0].offset != possible[0].offset:
        return [], Level.NORMAL
    latest = [noun for noun in actors if noun.offset == actors[0].offset]
    # 叔父も adds someone to the scene and sends no one off.
    if any(noun.phrase.particles == "も" for noun in latest):
        latest += [noun for noun in actors if noun.offset == actors[0].offset - 1]
    rivals = distinct(latest)
    if any(noun.phrase.particles == "と" for noun in rivals):
        return rivals, Level.QUIET
    genders = {noun.gender for noun in rivals}
    share_a_clause = len({(noun.offset, noun.phrase.head) for noun in rivals}) < len(rivals)
    is_close = actors[0].offset >= -1
    return rivals, Level.NORMAL if is_close and share_a_clause and genders != {None, "female"} else Level.STRICT


def _listed_things(passage: Passage, nearest: list[Mention]) -> list[Mention]:
    """Like things set side by side in the main clause of the sentence before: AとBを, or AもあればBもある."""
    if nearest[0].offset != -1:
        return []
    mains = {predicate.index for predicate in main_predicates(passage.at(-1))}
    by_index = {noun.phrase.index: noun for noun in nearest}
    for last in nearest:
        if last.phrase.head not in mains:
            continue
        row = [last]
        while partner := next(
            (by_index[i] for i in row[0].phrase.children if i in by_index and _is_listed(by_index[i])), None
        ):
            row.insert(0, partner)
        if last.phrase.particles == "も" and len(row) == 1:
            row = [noun for noun in nearest if noun.phrase.particles == "も" and noun.noun == last.noun]
        if len(row) > 1 and all(
            set(kinds(noun.phrase)) & set(kinds(last.phrase)) or noun.phrase.is_coordinated for noun in row
        ):
            return row
    return []


def _picks_one(passage: Passage, anaphor: Anaphor, last: Mention) -> bool:
    """Not それ for things that were just made one, nor そこで as "so", which needs no place that anyone was at."""
    predicate = last.parse.head(last.phrase)
    verb = predicate and find_verb(last.parse, predicate)
    if anaphor.form is Form.PLACE and anaphor.phrase.particles == "で":
        is_visited = verb and (verb.is_in("motion") or verb.is_in("visiting") or last.phrase.particles in ("で", "へ"))
        return bool(is_visited) and not passage.current.parse.text.rstrip("。").endswith(_DECIDING)
    return not (verb and verb.is_in("combining"))


def _is_listed(noun: Mention) -> bool:
    return noun.phrase.particles in ("と", "か")
