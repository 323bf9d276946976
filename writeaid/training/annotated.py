"""KWDLC and the Wikipedia Annotated Corpus."""

import logging
import tarfile
from collections.abc import Iterator
from pathlib import Path

from rhoknp import BasePhrase, Document
from rhoknp.cohesion import ExophoraReferent, ExophoraReferentType

from writeaid.discourse.roles import READER, THING, UNSPECIFIED, WRITER

CORPORA = {"KWDLC": "id/split_for_pas", "WikipediaAnnotatedCorpus": "id"}
EXOPHORS = {
    ExophoraReferentType.WRITER: WRITER,
    ExophoraReferentType.READER: READER,
    ExophoraReferentType.UNSPECIFIED_PERSON: UNSPECIFIED,
}
_PREDICATE_SUFFIXES = ("形容詞性述語接尾辞", "形容詞性名詞接尾辞", "動詞性接尾辞")


def read_documents(corpora: Path, name: str, split: str) -> Iterator[Document]:
    """Each without its asides, which the corpora store as further sentences.

    rhoknp keeps entities in a class-level table, so finish with one document before taking the next.
    """
    # It warns of every relation that points into an aside.
    logging.getLogger("rhoknp").setLevel(logging.ERROR)
    files = _read_files(corpora, name)
    by_id = {Path(path).stem: content for path, content in files.items() if path.endswith(".knp")}
    for document_id in files[f"{name}/{CORPORA[name]}/{split}.id"].split():
        sentences = by_id[document_id].split("EOS\n")[:-1]
        kept = [sentence for sentence in sentences if "括弧始" not in sentence.partition("\n")[0]]
        yield Document.from_knp("".join(f"{sentence}EOS\n" for sentence in kept))


def _read_files(corpora: Path, name: str) -> dict[str, str]:
    """From a clone if there is one, or else from its archive."""
    suffixes = (".knp", ".id")
    if (corpora / name).is_dir():
        paths = (path for path in (corpora / name).rglob("*") if path.suffix in suffixes)
        return {path.relative_to(corpora).as_posix(): path.read_text("utf-8") for path in paths}
    with tarfile.open(corpora / f"{name}.tar.gz") as archive:
        members = ((member.name, archive.extractfile(member)) for member in archive if member.name.endswith(suffixes))
        return {path: file.read().decode() for path, file in members if file}


def outside_choice(referent: ExophoraReferent) -> int:
    return EXOPHORS.get(referent.type, THING)


def is_predicate(phrase: BasePhrase) -> bool:
    """A verb, adjective or copula, or a noun that ends its sentence in place of one."""
    return phrase.parent_index == -1 or any(
        morpheme.pos in ("動詞", "形容詞", "判定詞") or morpheme.subpos in _PREDICATE_SUFFIXES
        for morpheme in phrase.morphemes
    )
