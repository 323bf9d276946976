"""From an active clause to its passives, best first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, determiner, is_agent, is_anyone, is_first_person, kinds
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.voice.clause import Clause, Constituent, Rewrite
from writeaid.syntax.voice.conjugation import inflect_like, passive_of
from writeaid.syntax.voice.verbs import PASSIVE_AUXILIARIES, Verb

# A verb this common that is never passive in the training prose has no passive worth offering.
_TELLING_COUNT = 150


class _Promotion(NamedTuple):
    """Something that can become the subject."""

    phrase: Phrase
    source: Constituent | None
    """Its constituent, unless it is the noun that the clause modifies."""
    is_possessor: bool = False


def passives(clause: Clause) -> list[Rewrite]:
    if clause.verb.word.surface == "行っ" and any(Kind.ABSTRACT in kinds(c.phrase) for c in clause.with_case("を")):
        clause = replace(clause, verb=clause.verb.as_okonau())
    verb = clause.verb
    passive = passive_of(verb.word)
    form = inflect_like(passive, verb.word, verb.tail) if passive else None
    if form is None or not _has_passive(verb):
        return []
    agent, theme = clause.argument("ガ", "が"), clause.argument("ヲ", "を")
    modified = clause.parse.head(clause.predicate)
    if agent is None and _has_unmarked_agent(clause, theme):
        return []
    if agent and (agent is theme or not (agent.case or agent.focus)):
        return []
    if len(clause.with_case("を")) > 1 or len(clause.with_case("が")) > 1 or (theme and _is_set_phrase(clause, theme)):
        return []
    # 知らない is the negative of 知っている, so its passive is 知られていない.
    is_unaware = verb.lemma == "知る" and any(word.lemma in ("ない", "ず") for word in verb.tail[:2])
    ending = (form[0] + "てい" * is_unaware, verb.end + form[1])
    promotions = sorted(_promotions(clause, theme, modified), key=lambda promotion: -_topicality(clause, promotion))
    if promotions:
        return [rewrite for promotion in promotions for rewrite in _promote(clause, agent, promotion, ending)]
    if agent and theme is None and _acts_on_something_unsaid(clause):
        row = [agent.marked(_agent_marker(clause, agent, None)) if c is agent else c for c in clause.constituents]
        return [clause.recast(row, ending, None)]
    return []


def _has_passive(verb: Verb) -> bool:
    if verb.is_potential or verb.is_in("no_passive") or verb.is_in("motion") or verb.is_followed_by("wilful"):
        return False
    if verb.counts.total >= _TELLING_COUNT and not verb.counts.passive:
        return False
    before = verb.word
    for word in verb.tail:
        is_resultative = word.lemma == "有る" and before.lemma == "て"
        is_order = word.form.startswith("命令形") or (word.surface, word.subpos) == ("な", "終助詞")
        is_resolve = word.form.startswith("意志推量形") and word.lemma not in ("だ", "です", "有る")
        is_purpose = word.surface == "に" and before is verb.word and before.form.startswith("連用形")
        if word.lemma in PASSIVE_AUXILIARIES or is_resultative or is_order or is_resolve or is_purpose:
            return False
        before = word
    return True


def _has_unmarked_agent(clause: Clause, theme: Constituent | None) -> bool:
    """The noun that the clause modifies, or a person with は or も whom the resolver has not placed."""
    subject = clause.setting.stated.get("ガ")
    if subject and not subject.particles.startswith("で"):
        return True
    return any(c.focus and c is not theme and is_agent(c.phrase) for c in clause.with_case(""))


def _is_set_phrase(clause: Clause, theme: Constituent) -> bool:
    noun, idioms = theme.phrase, word_list("verbs.idioms")
    if any(f"{name}を{verb}" in idioms for name in (noun.core.base, noun.core.lemma) for verb in clause.verb.spellings):
        return True
    is_one_of_two = any(other.particles == "を" and other.is_coordinated for other in clause.parse.dependents(noun))
    return is_one_of_two or noun.core.pos == "助詞" or kinds(noun)[0] is Kind.TIME


def _can_be_subject(clause: Clause, theme: Constituent) -> bool:
    """Not the doer's own hand or voice, nor the 勉強 of 勉強をする, unlike the 泉 of 泉を大切にする."""
    if kinds(theme.phrase)[0] is Kind.BODY and not clause.parse.text[theme.start : theme.phrase.start].endswith("の"):
        return False
    if clause.verb.lemma == "為る":
        return clause.parse.text[theme.stop : clause.verb.start].endswith(("に", "く", "と"))
    return bool(theme.case) or clause.verb.is_transitive


def _possessor(clause: Clause, theme: Constituent) -> Phrase | None:
    opener = clause.parse.chunk_opener(theme.phrase)
    before = clause.parse.phrases[opener.index - 1]
    is_owner = opener.index and before.particles == "の" and opener.index <= before.head <= theme.phrase.index
    is_whole = clause.parse.leftmost(before).start == theme.start
    return before if is_owner and is_whole and kinds(before)[0] is Kind.PERSON else None


def _promotions(clause: Clause, theme: Constituent | None, modified: Phrase | None) -> Iterator[_Promotion]:
    verb = clause.verb
    datives = [c for c in clause.with_case("に") if c.is_sure and kinds(c.phrase)[0] is not Kind.TIME]
    if theme and _can_be_subject(clause, theme):
        yield _Promotion(theme.phrase, theme)
        if theme.case and not theme.focus and (owner := _possessor(clause, theme)):
            yield _Promotion(owner, theme, is_possessor=True)
    elif theme is None and modified and modified is clause.setting.stated.get("ヲ") and verb.is_transitive:
        yield _Promotion(modified, None)
    if verb.is_in("telling") or verb.is_in("giving"):
        yield from (_Promotion(c.phrase, c) for c in datives[:1] if is_agent(c.phrase))
    elif verb.is_in("dative_object") and theme is None:
        yield from (_Promotion(c.phrase, c) for c in datives[-1:])


def _acts_on_something_unsaid(clause: Clause) -> bool:
    quotes = any(
        clause.parse.text[c.start : c.end].endswith("と") and c.phrase.is_predicate for c in clause.constituents
    )
    return (clause.setting.omits_object and clause.verb.is_transitive) or (quotes and clause.verb.counts.passive > 2)


def _topicality(clause: Clause, promotion: _Promotion) -> float:
    phrase, source = promotion.phrase, promotion.source
    rank = 4 * (phrase.index in clause.setting.continuing) + 2 * (phrase.index in clause.setting.given)
    if promotion.is_possessor:
        assert source is not None
        return rank - 3 + 7 * (kinds(source.phrase)[0] is Kind.BODY)
    if source and source.case == "に":
        return rank + 2 * is_first_person(phrase) + (0.5 if clause.verb.is_in("telling") else -0.5)
    return rank + 3 * (source is not None and source.focus == "は")


def _promote(
    clause: Clause, agent: Constituent | None, promotion: _Promotion, ending: tuple[str, int]
) -> Iterator[Rewrite]:
    row: list[Constituent | None] = list(clause.constituents)
    source = promotion.source
    demoted = agent.marked(_agent_marker(clause, agent, promotion)) if agent else None
    if source is None:
        if agent:
            yield clause.recast([demoted if c is agent else c for c in row], ending, promotion.phrase)
        return
    particle = _subject_marker(clause, agent, promotion)
    here = row.index(source)
    subject = source.marked(particle)
    if promotion.is_possessor:
        owner = promotion.phrase
        subject = replace(source, noun_end=owner.end - 1, marker=particle)
        remainder = replace(source, start=clause.parse.stop(owner))
        if agent is None or row.index(agent) > here:
            return
        # The agent shares the theme's position: 先生に足を.
        assert demoted is not None
        row[row.index(agent)], row[here] = subject, replace(demoted, follower=remainder)
    elif agent is None:
        row[here] = subject
    else:
        first, second = sorted((row.index(agent), here))
        row[first], row[second] = subject, demoted
        # The agent comes before a recipient or a remaining object.
        between = [index for index in range(first + 1, second) if clause.constituents[index].case in ("に", "を", "へ")]
        if between and kinds(clause.constituents[between[0]].phrase)[0] is not Kind.TIME:
            row.insert(between[0], row.pop(second))
    variants = [row]
    if promotion.phrase.index in clause.setting.continuing and not source.focus and _is_bare(clause, promotion.phrase):
        variants.insert(0, [None if c is subject else c for c in row])
    if agent and is_anyone(agent.phrase) and not promotion.is_possessor:
        variants.append([None if c is demoted else c for c in row])
    for variant in variants:
        yield clause.recast(variant, ending, promotion.phrase)


def _is_bare(clause: Clause, noun: Phrase) -> bool:
    """Whether leaving the noun out loses nothing."""
    parse = clause.parse
    return parse.leftmost(noun) in (parse.chunk_opener(noun), determiner(parse, noun)) and len(noun.particles) == 1


def _subject_marker(clause: Clause, agent: Constituent | None, promotion: _Promotion) -> str:
    source, phrase = promotion.source, promotion.phrase
    assert source is not None
    if source.focus or not source.case:
        return source.focus
    is_given = phrase.index in clause.setting.given or is_first_person(phrase) or determiner(clause.parse, phrase)
    is_question = phrase.core.lemma in ("誰", "何", "何者")
    return "は" if clause.is_main and not is_question and (is_given or (agent and agent.focus == "は")) else "が"


def _agent_marker(clause: Clause, agent: Constituent, promotion: _Promotion | None) -> str:
    return _agent_case(clause, agent, promotion) + ("も" if agent.focus == "も" else "")


def _agent_case(clause: Clause, agent: Constituent, promotion: _Promotion | None) -> str:
    verb = clause.verb
    source = promotion.source if promotion else None
    is_animate = promotion is None or any(kind in (Kind.PERSON, Kind.ANIMAL) for kind in kinds(promotion.phrase)[:1])
    datives = [c for c in clause.with_case("に") if c is not source and kinds(c.phrase)[0] is not Kind.TIME]
    if verb.is_in("dative_object") and source and source.case == "に" and not datives:
        return "に"
    if promotion is None and verb.lemma.endswith("する") and not clause.setting.omits_object:
        return "によって"
    if is_agent(agent.phrase):
        is_to_a_thing = any(not is_agent(c.phrase) for c in datives)
        if (verb.is_in("giving") and not is_to_a_thing) or (verb.is_in("telling") and datives):
            return "から"
        if verb.is_in("creation") or (datives and verb.is_in("placing") and verb.lemma != "為る"):
            return "によって"
        if (
            verb.is_in("personal")
            or verb.is_in("telling")
            or verb.is_in("physical")
            or Kind.ANIMAL in kinds(agent.phrase)
        ):
            return "に"
        return "に" if is_animate and not verb.is_in("placing") else "によって"
    if "による" in clause.parse.text[agent.start : agent.end] and not is_animate:
        return "で"
    takes_ni = verb.is_in("physical") or verb.is_in("personal") or (is_animate and not verb.is_in("placing"))
    return "に" if takes_ni and not datives and not verb.is_in("creation") else "によって"
