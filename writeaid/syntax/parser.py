"""From a normalised sentence to its phrases and their dependencies."""

from collections.abc import Sequence
from pathlib import Path

from writeaid.syntax.graphs import Graph, Inputs
from writeaid.syntax.parse import Encoding, Parse
from writeaid.syntax.phrases import NAME_CLASSES, Phrase, group_words
from writeaid.syntax.traits import anchor_words, phrase_traits
from writeaid.syntax.vocabulary import VOCABULARY_FILE, Vocabulary
from writeaid.syntax.words import Word, split_words

WORDS_GRAPH, PHRASES_GRAPH = "words.onnx", "phrases.onnx"


class Parser:
    def __init__(self, models: Path) -> None:
        self._vocabulary = Vocabulary(models / VOCABULARY_FILE)
        self._words = Graph(models / WORDS_GRAPH)
        self._phrases = Graph(models / PHRASES_GRAPH)

    def parse(self, texts: Sequence[str]) -> list[Parse]:
        """Each step takes all the sentences in turn, which keeps its weights in the processor's cache."""
        split = [split_words(text) for text in texts]
        read = self._words.on_each(self._word_inputs([words for words, _ in split]))
        grouped = [
            group_words(words, starts, boundaries[: len(words)].tolist())
            for (words, starts), (_, boundaries) in zip(split, read, strict=True)
        ]
        encoded = self._phrases.on_each(
            [{"anchors": states.take(anchor_words(own), 0)} for (states, _), own in zip(read, grouped, strict=True)]
        )
        parses = []
        for text, (words, starts), phrases, padded in zip(texts, split, grouped, encoded, strict=True):
            count = len(phrases)
            # Copies, since a view would keep its whole batch alive.
            states, keys, tree, tags = (array[:count].copy() for array in padded)
            tree = tree[:, :count]
            for phrase, (coordinated, predicate, name_class) in zip(phrases, tags.tolist(), strict=True):
                phrase.is_coordinated, phrase.is_predicate = bool(coordinated), bool(predicate)
                phrase.name_class = NAME_CLASSES[name_class]
            _attach(phrases, tree.tolist())
            parses.append(
                Parse(text, words, starts, phrases, Encoding(states, keys, phrase_traits(text, phrases), tree))
            )
        return parses

    def _word_inputs(self, sentences: Sequence[list[Word]]) -> list[Inputs]:
        return [{"rows": self._vocabulary.encode(words)} for words in sentences]


def _attach(phrases: list[Phrase], probabilities: list[list[float]]) -> None:
    """From the right, each phrase takes the likeliest head that it can reach without crossing an arc."""
    reachable = [len(phrases) - 1]
    for phrase in phrases[-2::-1]:
        row = probabilities[phrase.index]
        phrase.head = max(reachable, key=row.__getitem__)
        phrase.head_probability = row[phrase.head]
        modifier = phrases[phrase.head]
        # In 時計の本と工具の本, the first 本 is listed with the second.
        if phrase.is_coordinated and modifier.particles == "の" and phrases[modifier.head].core is phrase.core:
            phrase.head = max(phrase.head, modifier.head)
        phrases[phrase.head].children.insert(0, phrase.index)
        reachable[reachable.index(phrase.head) + 1 :] = [phrase.index]
