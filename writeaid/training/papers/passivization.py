"""Tables 3 and 4 of the passivization paper."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from rhoknp import Document
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MaxAbsScaler
from sklearn.svm import SVC

from writeaid.advice.voice_features import GROUPS, Features, paper_features
from writeaid.discourse.frames import active_frame, surface_frame
from writeaid.discourse.passage import Passage
from writeaid.discourse.voice import plain_clause
from writeaid.syntax.nouns import is_agent
from writeaid.syntax.voice.active import stated_agent
from writeaid.syntax.voice.clause import Clause
from writeaid.training.evaluation.counts import Counts
from writeaid.training.papers.gold import gold_sentences

PAPER_F1 = {
    "baseline 1: exophora": 0.395,
    "baseline 2: preference": 0.440,
    "ME: pred": 0.369,
    "ME: arg": 0.211,
    "ME: coref": 0.159,
    "ME: pred+arg": 0.494,
    "ME: pred+coref": 0.590,
    "ME: arg+coref": 0.381,
    "ME: pred+arg+coref": 0.604,
    "SVM, degree 1": 0.579,
    "SVM, degree 2": 0.758,
    "SVM, degree 3": 0.730,
}
_THRESHOLDS = 12


class Instance(NamedTuple):
    features: Features
    is_passive: bool


def gold_instances(documents: Iterable[Document]) -> Iterator[Instance]:
    for sentences in map(gold_sentences, documents):
        for index, sentence in enumerate(sentences):
            passage = Passage.around(sentences, index)
            for clause in filter(None, (plain_clause(sentence, phrase) for phrase in sentence.parse.phrases)):
                if any(surface_frame(passage, clause)) and not _is_potential_or_honorific(passage, clause):
                    yield Instance(paper_features(passage, clause, active_frame(passage, clause)), clause.verb.has_reru)


def _is_potential_or_honorific(passage: Passage, clause: Clause) -> bool:
    """The corpora do not say which れる is meant. With these two, a person stays the subject and no one else acts."""
    subject, theme, dative = surface_frame(passage, clause)
    is_personal = isinstance(subject, int) or (subject is not None and is_agent(subject.phrase))
    keeps_frame = (theme is not None or not clause.verb.is_transitive) and dative is None
    return clause.verb.has_reru and is_personal and keeps_frame and stated_agent(clause) is None


def tally(decisions: Iterable[bool], instances: Sequence[Instance]) -> Counts:
    counts = Counts()
    for decision, instance in zip(decisions, instances, strict=True):
        counts.decide(bool(decision), instance.is_passive)
    return counts


def preference_table(instances: Sequence[Instance], thresholds: Iterable[float]) -> dict[float, Counts]:
    return {theta: tally((one.features["pred score"] >= theta for one in instances), instances) for theta in thresholds}


def threshold_range(instances: Sequence[Instance]) -> list[float]:
    """Equation 1 can exceed 1, so the paper's 0.1 to 0.9 would be too narrow."""
    highest = max(one.features["pred score"] for one in instances)
    return [float(theta) for theta in np.geomspace(0.1, highest, _THRESHOLDS).round(2)]


def decide(classifier: Any, groups: Sequence[str], train: Sequence[Instance], test: Sequence[Instance]) -> Counts:
    def chosen(instances: Sequence[Instance]) -> list[Features]:
        return [{name: value for name, value in one.features.items() if name.split()[0] in groups} for one in instances]

    # libsvm takes only 32-bit indices.
    narrow = FunctionTransformer(
        lambda rows: type(rows)((rows.data, rows.indices.astype(np.int32), rows.indptr.astype(np.int32)), rows.shape)
    )
    model = make_pipeline(DictVectorizer(), MaxAbsScaler(), narrow, classifier)
    model.fit(chosen(train), [one.is_passive for one in train])
    return tally(model.predict(chosen(test)), test)


def polynomial_svm(degree: int) -> SVC:
    """With SVMlight's kernel, (x·y + 1) to the degree."""
    return SVC(kernel="poly", degree=degree, gamma=1, coef0=1, C=0.1 ** (degree - 1), cache_size=2000)


def model_table(train: Sequence[Instance], test: Sequence[Instance], theta: float) -> dict[str, Counts]:
    table = {
        "baseline 1: exophora": tally(("coref ga exo" in one.features for one in test), test),
        "baseline 2: preference": preference_table(test, [theta])[theta],
    }
    for groups in (chosen for size in (1, 2, 3) for chosen in combinations(GROUPS, size)):
        table[f"ME: {'+'.join(groups)}"] = decide(LogisticRegression(C=10, max_iter=1000), groups, train, test)
    return table | {
        f"SVM, degree {degree}": decide(polynomial_svm(degree), GROUPS, train, test) for degree in (1, 2, 3)
    }
