"""Evidence for writing a clause in the passive. None of it can see which voice the clause is in."""

import math

import numpy as np
from numpy.typing import NDArray

from writeaid.discourse.coreference import corefer, is_given, is_pronoun
from writeaid.discourse.frames import Filler, Frame
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.roles import WRITER
from writeaid.discourse.salience import running_topic, salience_list, topic_after
from writeaid.syntax.lexicon import categories, word_list
from writeaid.syntax.nouns import determiner, is_agent, is_first_person, kinds
from writeaid.syntax.parse import MEANING_SIZE
from writeaid.syntax.voice.clause import Clause
from writeaid.syntax.voice.verbs import PASSIVE_AUXILIARIES

Features = dict[str, float]

GROUPS = ("pred", "arg", "coref")


def paper_features(passage: Passage, clause: Clause, frame: Frame) -> Features:
    """Table 1 of the passivization paper. Each name begins with its group."""
    head = clause.parse.head(clause.predicate)
    features = {
        "pred score": clause.verb.counts.passive_preference,
        f"pred lexical {clause.verb.lemma}": 1.0,
        "pred adnom": float(head is not None and head.is_nominal and not clause.predicate.particles),
        "pred first_sent": float(not passage.earlier),
        "pred last_sent": float(not passage.later),
        "pred sent_end": float(head is None),
    }
    features |= {f"pred func {word.lemma}": 1.0 for word in clause.verb.tail if word.lemma not in PASSIVE_AUXILIARIES}
    salient = salience_list(passage)
    for case, filler in frame._asdict().items():
        if isinstance(filler, int):
            features[f"coref {case} exo"] = 1.0
        elif filler:
            noun = filler.phrase
            features[f"arg {case} ne {noun.name_class}"] = 1.0
            features |= {f"arg {case} noun {name}": 1.0 for name in categories(noun.content[-1]) or (kinds(noun)[0],)}
            features[f"arg {case} embedded"] = float(noun is head)
            for rank, (slot, listed) in enumerate(salient):
                if corefer(passage, filler, listed):
                    features |= {f"coref {case} srl_order {slot.name}": 1.0, f"coref {case} srl_rank {rank}": 1.0}
                    break
            earlier = (other for offset in passage.earlier for other in passage.nouns(offset))
            features[f"coref {case} coref_num"] = float(sum(corefer(passage, filler, other) for other in earlier))
    return features


def viewpoint_features(passage: Passage, clause: Clause, frame: Frame) -> Features:
    """What the paper leaves out: whose story is being told before and after, and how the two parties are described."""
    counts = clause.verb.counts
    features = {
        "verb log odds": math.log((counts.passive + 0.5) / (counts.total - counts.passive + 3)),
        "opens paragraph": float(passage.current.opens_paragraph),
    }
    classes = ("creation", "personal", "physical", "giving", "telling", "placing", "dative_object")
    features |= {f"verb {name}": 1.0 for name in classes if clause.verb.is_in(name)}
    before, after = running_topic(passage), topic_after(passage, 1) if passage.later else None
    patient = frame.o or frame.ni
    for name, filler in (("agent", frame.ga), ("patient", patient), ("recipient", frame.o and frame.ni)):
        if isinstance(filler, Mention):
            noun, parse = filler.phrase, filler.parse
            facts = {
                "is topic": before is not None and before.is_named_by(passage, filler),
                "is next topic": bool(after and (after.is_named_by(passage, filler) or after.mention == filler)),
                "is given": filler.offset < 0 or is_given(passage, noun),
                "is writer": is_first_person(noun),
                "is pronoun": is_pronoun(noun),
                "is pointed at": determiner(parse, noun) is not None,
                "is indefinite": word_list("nouns.indefinite").has(noun.core),
                "is listed": any(other.is_coordinated for other in parse.dependents(noun)),
                "has clause": any(other.is_predicate for other in parse.dependents(noun)),
                kinds(noun)[0]: True,
            }
            features |= {f"{name} {fact}": 1.0 for fact, holds in facts.items() if holds}
            features[f"{name} length"] = math.log(noun.core_end - parse.leftmost(noun).start)
    features[f"animacy {_is_animate(frame.ga)} {_is_animate(patient)}"] = 1.0
    return features


def _is_animate(filler: Filler | None) -> bool:
    return is_agent(filler.phrase) if isinstance(filler, Mention) else filler == WRITER


def meanings(frame: Frame) -> NDArray[np.float32]:
    """Of the agent, then of the patient."""
    return np.concatenate(
        [
            filler.parse.encoding.meanings[filler.phrase.index]
            if isinstance(filler, Mention)
            else np.zeros(MEANING_SIZE, np.float32)
            for filler in (frame.ga, frame.o or frame.ni)
        ]
    )


def shipped_features(passage: Passage, clause: Clause, frame: Frame) -> Features:
    return paper_features(passage, clause, frame) | viewpoint_features(passage, clause, frame)
