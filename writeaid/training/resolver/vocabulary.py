"""Chooses the embedding table's rows: learned features first, then chiVe's word vectors."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from spacy.vocab import Vocab

from writeaid.syntax.vocabulary import VOCABULARY_FILE, fingerprint, vector_key, word_keys
from writeaid.syntax.words import split_words

VECTORS_FILE = "vectors.npz"
_LEARNED_ROWS = 12_000


def build_vocabulary(sentences: Iterable[str], chive: Path, work: Path) -> None:
    word_counts = Counter(word for sentence in sentences for word in split_words(sentence)[0])
    key_counts: Counter[str] = Counter()
    for word, count in word_counts.items():
        key_counts.update(dict.fromkeys(word_keys(word), count))
    rows = {fingerprint(key): row for row, (key, _) in enumerate(key_counts.most_common(_LEARNED_ROWS - 1), 1)}

    vocab = Vocab().from_disk(chive)
    for key, row in vocab.vectors.key2row.items():
        rows.setdefault(fingerprint(vector_key(vocab.strings[key])), _LEARNED_ROWS + row)

    fingerprints = sorted(rows)
    np.savez(
        work / VOCABULARY_FILE,
        fingerprints=np.array(fingerprints, dtype=np.uint64),
        rows=np.array([rows[key] for key in fingerprints], dtype=np.uint16),
    )
    vectors = vocab.vectors.data - vocab.vectors.data.mean(0)
    np.savez(work / VECTORS_FILE, vectors=vectors / np.linalg.norm(vectors, axis=1, keepdims=True), first=_LEARNED_ROWS)
