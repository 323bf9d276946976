"""Run by speed.py, in GiNZA's own environment: parses a warm-up file, then times a second one."""

import json
import resource
import sys
import time
from pathlib import Path

import spacy

warm_up, paragraphs = (Path(name).read_text("utf-8").split("\n") for name in sys.argv[1:3])
nlp = spacy.load("ja_ginza", disable=["ner"])
list(nlp.pipe(warm_up))
start = time.perf_counter()
for _ in nlp.pipe(paragraphs):
    pass
seconds = time.perf_counter() - start
print(json.dumps({"seconds": seconds, "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}))
