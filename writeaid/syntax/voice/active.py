"""From a passive clause with a stated agent to its active."""

from dataclasses import replace

from writeaid.syntax.lexicon import categories, word_list
from writeaid.syntax.nouns import Kind, is_agent, is_first_person, kinds
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.voice.clause import Clause, Constituent, Rewrite
from writeaid.syntax.voice.conjugation import Conjugable, inflect_like
from writeaid.syntax.voice.verbs import Verb


def actives(clause: Clause) -> list[Rewrite]:
    verb = clause.verb
    if not verb.has_reru or verb.is_in("motion") or verb.is_followed_by("wilful"):
        return []
    subject = clause.argument("ガ", "が")
    agent = stated_agent(clause)
    form = inflect_like(_plain_verb(clause), verb.tail[0], verb.tail[1:])
    if agent is None or form is None or (subject and not subject.is_sure):
        return []
    ending = (form[0], verb.end + len(verb.tail[0].surface) + form[1])
    is_given = agent.phrase.index in clause.setting.given or is_first_person(agent.phrase)
    promoted = agent.marked("も" if agent.focus == "も" else "は" if clause.is_main and is_given else "が")
    row: list[Constituent | None] = [promoted if c is agent else c for c in clause.constituents]
    if subject:
        demoted = _demoted(clause, subject)
        if demoted is None:
            return []
        first, second = sorted((row.index(subject), row.index(promoted)))
        row[first], row[second] = promoted, demoted
        if demoted.marker == "の":
            theme = row.index(clause.with_case("を")[-1])
            row[second], row[theme] = None, replace(demoted, follower=row[theme])
    variants = [row]
    if agent.phrase.index in clause.setting.continuing and promoted.marker == "は":
        variants.append([None if c is promoted else c for c in row])
    return [clause.recast(variant, ending, agent.phrase) for variant in variants]


def _plain_verb(clause: Clause) -> Conjugable:
    word = clause.verb.word
    # The dictionary reads the 愛さ of 愛される as the rare 愛す.
    if word.lemma.endswith("する") and word.base.endswith("す"):
        return Conjugable(f"{word.base}る", "サ行変格")
    return Conjugable(word.base, word.conjugation)


def stated_agent(clause: Clause) -> Constituent | None:
    """The one who acts. A clause that has one is a true passive, not potential, honorific or spontaneous."""
    verb = clause.verb
    if not (verb.is_transitive or verb.is_in("dative_object") or clause.with_case("によって")):
        return None
    subject = clause.argument("ガ", "が")
    is_personal = subject is None or is_agent(subject.phrase)
    candidates = [c for c in clause.with_case("によって", "により") if _can_act(clause, c)]
    if verb.is_in("giving") or verb.is_in("telling") or verb.is_in("personal"):
        candidates += [c for c in clause.with_case("から") if is_agent(c.phrase) and not _takes_away(clause)]
    if not verb.is_in("spontaneous") and not verb.is_in("creation"):
        datives = [c for c in clause.with_case("に") if kinds(c.phrase)[0] is not Kind.TIME]
        is_recipient = (verb.is_in("giving") or verb.is_in("telling")) and not is_personal
        is_goal = verb.is_in("placing") and not verb.is_in("personal") and len(datives) < 2
        if not (is_recipient or is_goal or _may_be_potential(clause) or _may_be_honorific(clause, subject)):
            candidates += [c for c in datives if _is_doer(verb, c.phrase, is_personal, len(datives) == 1)]
    return next((c for c in candidates if c.is_sure), None)


def _is_doer(verb: Verb, noun: Phrase, acts_on_person: bool, is_only_dative: bool) -> bool:
    if is_agent(noun):
        # One is approved by a hospital, but sent or carried to one.
        is_deciding = verb.lemma.endswith("する") or verb.is_in("personal")
        return Kind.PLACE not in kinds(noun) or (is_deciding and not verb.is_in("giving") and not verb.is_in("placing"))
    # A loanword in -er that the lexicon lacks is a person more often than not.
    is_unknown = not categories(noun.content[-1]) and kinds(noun) == (Kind.ABSTRACT,)
    return is_only_dative and (
        verb.is_in("physical") or (acts_on_person and is_unknown and noun.core.surface.endswith("ー"))
    )


def _can_act(clause: Clause, constituent: Constituent) -> bool:
    """によって also gives means and grounds, which make poor subjects unless they force the outcome."""
    return is_agent(constituent.phrase) or (
        clause.verb.is_transitive
        and not clause.verb.is_in("creation")
        and (
            constituent.phrase.core.lemma not in ("事", "場合", "方法", "手段") and not clause.verb.is_in("spontaneous")
        )
    )


def _takes_away(clause: Clause) -> bool:
    return clause.verb.lemma in ("奪う", "盗む", "取る")


def _may_be_potential(clause: Clause) -> bool:
    """子どもには食べられない: a 一段 verb's られる after には or にも."""
    return clause.verb.tail[0].lemma == "られる" and any(c.focus for c in clause.with_case("に"))


def _may_be_honorific(clause: Clause, subject: Constituent | None) -> bool:
    """先生が生徒に話された: the に-phrase is one that the active verb would have anyway."""
    takes_ni = any(map(clause.verb.is_in, ("giving", "telling", "addressing", "dative_object")))
    return takes_ni and subject is not None and any(map(word_list("nouns.esteemed").has, subject.phrase.content))


def _demoted(clause: Clause, subject: Constituent) -> Constituent | None:
    verb = clause.verb
    also = "も" if subject.focus == "も" else ""
    if not (subject.case or subject.focus):
        return None
    has_object = bool(clause.with_case("を"))
    quotes = any(clause.parse.text[c.start : c.end].endswith("と") for c in clause.constituents)
    is_addressed = (verb.is_in("telling") or verb.is_in("giving")) and is_agent(subject.phrase)
    only_tells = (verb.is_in("asking") or verb.is_in("addressing")) and not verb.is_in("approaching")
    if is_addressed and (has_object or (verb.is_in("telling") and (quotes or only_tells))):
        return subject.marked(f"に{also}")
    if has_object:
        theme = clause.with_case("を")[-1]
        is_owner = is_agent(subject.phrase) and theme.start == clause.parse.chunk_opener(theme.phrase).start
        return subject.marked("の") if is_owner and not also else None
    if verb.is_in("dative_object") and not (
        verb.is_transitive and is_agent(subject.phrase) and verb.lemma.endswith("する")
    ):
        return subject.marked(f"に{also}")
    return subject.marked(also or "を")
