"""A sentence without a subject, where the reader's first guess at it would fail."""

from collections.abc import Iterator

from writeaid.advice import distant_referent, subject_change
from writeaid.advice.findings import Level
from writeaid.advice.fixes import name_of, state_subject, text_of
from writeaid.advice.referents import distinct, is_one_person
from writeaid.advice.rules import Advice, Rule
from writeaid.advice.subjectless import Subjectless, subjectless
from writeaid.discourse.coreference import is_pronoun, same_name
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.salience import stated_subject
from writeaid.messages import Message
from writeaid.syntax.nouns import Kind, is_first_person, kinds

AMBIGUOUS = Rule(
    "ambiguous-subject",
    "link",
    Message("Two possible subjects"),
    Message("Who is the subject of “{predicate}”? It could be {candidates}."),
)
MISSING = Rule(
    "missing-subject",
    "link",
    Message("No one to be the subject"),
    Message("Who is the subject of “{predicate}”? No one has been introduced."),
)


def check(passage: Passage) -> Iterator[Advice]:
    clause = subjectless(passage.current)
    if clause is None or not passage.earlier:
        return
    if advice := subject_change.advise(passage, clause) or _ambiguous(passage, clause) or _absent(passage, clause):
        yield advice


def _ambiguous(passage: Passage, clause: Subjectless) -> Advice | None:
    """Two people have just come on, and neither was made the topic."""
    previous = passage.at(-1)
    subject = stated_subject(previous)
    people = _people(passage, -1)
    if subject is None or not any(noun.phrase is subject for noun in people):
        return None
    if clause.verbs[-1].is_in("following_up") and not clause.is_reported:
        return None
    beside = [noun for noun in people if noun.phrase.particles == "と"]
    if subject.particles == "も" and len(passage.earlier) > 1:
        rivals, level = [*people, *_people(passage, -2)], Level.NORMAL
    elif beside:
        is_pair = beside[0].phrase.head == subject.index
        rivals = [passage.mention(subject, -1), *beside]
        level = Level.NORMAL if subject.particles == "が" and (clause.is_reported or not is_pair) else Level.STRICT
    elif subject.particles == "が":
        rivals = [noun for noun in people if noun.phrase.head == subject.head]
        level = Level.NORMAL if clause.is_reported else Level.STRICT
    else:
        return None
    rivals = sorted(distinct(rivals), key=lambda noun: noun.place)
    if not 2 <= len(rivals) <= 3 or any(same_name(own, rival) for own in passage.nouns(0) for rival in rivals):
        return None
    names = tuple(name_of(noun, rivals) for noun in rivals)
    parameters: dict[str, str | tuple[str, ...]] = {
        "predicate": clause.text,
        "candidates": tuple(text_of(passage, name) for name in names),
    }
    fixes = tuple(state_subject(passage.current.parse, name) for name in names)
    return Advice(AMBIGUOUS, clause.place, parameters, fixes, names, level)


def _people(passage: Passage, offset: int) -> list[Mention]:
    return [
        noun
        for noun in passage.nouns(offset)
        if is_one_person(noun)
        and noun.phrase.particles in ("は", "が", "も", "を", "に", "と")
        and not (is_first_person(noun.phrase) or is_pronoun(noun.phrase) or passage.at(offset).is_quoted(noun.phrase))
    ]


def _absent(passage: Passage, clause: Subjectless) -> Advice | None:
    """The deed is someone else's than the writer's, and no one is near to have done it."""
    is_sure = clause.is_another_persons
    if not (is_sure or (clause.has_object and (clause.is_reported or _is_anyones_habit(passage, clause)))):
        return None
    for offset in (0, *passage.earlier):
        actors = [
            noun
            for noun in passage.nouns(offset)
            if kinds(noun.phrase)[0] is Kind.PERSON and not is_first_person(noun.phrase) and noun.noun != "自分"
        ]
        if actors:
            subject = stated_subject(passage.at(offset))
            referent = next((noun for noun in actors if noun.phrase is subject and not is_pronoun(subject)), None)
            level = distant_referent.buried(passage, referent) if referent else None
            if referent is None or level is None:
                return None
            name = name_of(referent)
            fix = state_subject(passage.current.parse, name)
            return distant_referent.advice(passage, clause.place, referent, name, fix, level)
    excuses = frozenset({Kind.PERSON, Kind.ORGANISATION})
    return Advice(MISSING, clause.place, {"predicate": clause.text}, unless_introduced=excuses) if is_sure else None


def _is_anyones_habit(passage: Passage, clause: Subjectless) -> bool:
    """ている, with no 私 around to claim it."""
    nouns = (noun for sentence in passage.sentences for noun in sentence.nouns)
    return clause.verbs[-1].is_followed_by("lasting") and not any(map(is_first_person, nouns))
