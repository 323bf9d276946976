"""ねじれ: a topic that promises a definition, as 私の夢は does, and an ending that gives none."""

from collections.abc import Iterator

from writeaid.advice.rules import Advice, Fix, Rule
from writeaid.discourse.passage import Passage
from writeaid.discourse.salience import stated_subject
from writeaid.messages import Message
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.voice.verbs import Verb, find_verb
from writeaid.text.revisions import Place, Replacement

RULE = Rule(
    "twisted-sentence",
    "style",
    Message("Topic and ending do not match"),
    Message("“{topic}” leads the reader to expect an ending like “{ending}”."),
)

_CLOSERS = frozenset({"事", "物", "から", "為", "の", "点", "訳", "所"})


def check(passage: Passage) -> Iterator[Advice]:
    sentence = passage.current
    parse = sentence.parse
    topic = stated_subject(sentence)
    if topic is None or topic.particles != "は" or not parse.is_finished:
        return
    is_reason = word_list("nouns.reasons").has(topic.core)
    if not (is_reason or word_list("nouns.aims").has(topic.core)):
        return
    predicate = _stated_act(parse)
    if topic.head not in (parse.root.index, predicate.index):
        return
    verb = find_verb(parse, predicate)
    if verb is None or verb.has_reru or any(word.lemma in _CLOSERS for word in (*verb.tail, *parse.root.words)):
        return
    if not _has_another_doer(parse, predicate, verb, topic):
        return
    is_polite = any(word.lemma in ("です", "ます") for word in parse.root.words)
    ending = ("から" if is_reason else "こと") + ("です" if is_polite else "だ")
    fixes: tuple[Fix, ...] = ()
    if plain := _plain_form(verb, keeps_wish=is_reason):
        fixes = (Fix((Replacement(Place(0, verb.start, parse.root.end), (plain + ending,)),)),)
    parameters = {"topic": f"{parse.noun(topic)}は", "ending": f"〜{ending}"}
    yield Advice(RULE, Place(0, predicate.start, parse.root.end), parameters, fixes, (passage.mention(topic).place,))


def _stated_act(parse: Parse) -> Phrase:
    """The なりたい of なりたいと思います, or else the last phrase."""
    before = parse.phrases[parse.root.index - 1]
    is_wrapped = parse.root.core.lemma in ("思う", "考える") and parse.text[: before.end].endswith("たいと")
    return before if is_wrapped else parse.root


def _has_another_doer(parse: Parse, predicate: Phrase, verb: Verb, topic: Phrase) -> bool:
    """A dream can come true, and can be what one wants to fulfil, but it cannot want to become a teacher."""
    others = [other for other in parse.dependents(predicate) if other is not topic]
    has_object = any(other.particles == "を" for other in others)
    if any(word.lemma == "たい" for word in verb.tail):
        return has_object or not (verb.is_transitive or verb.lemma.endswith("する") or verb.lemma == "為る")
    return (
        has_object
        and (verb.is_in("human") or verb.is_in("pastimes"))
        and topic.core.lemma in word_list("nouns.personal_aims")
    )


def _plain_form(verb: Verb, keeps_wish: bool) -> str | None:
    """None where tense, aspect or negation would be lost."""
    lemmas = [word.lemma for word in verb.tail if word.pos != "補助記号"]
    if not set(lemmas) <= {"たい", "です", "ます", "と"}:
        return None
    return f"{verb.word.surface}たい" if keeps_wish and "たい" in lemmas else verb.word.base
