"""Times writeaid beside GiNZA, and textlint if it is given, in one run and on one core each.

python benchmarks/speed.py PROSE.jsonl.gz --ginza PYTHON [--textlint FOLDER]
"""

import argparse
import gzip
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from writeaid import Analyzer

SIZES = (2_000, 20_000, 200_000)
EDITS = 100
REPEATS = 5
HERE = Path(__file__).parent


def seconds(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def milliseconds(timings):
    return f"{1000 * median(timings):.0f} ms, 95th percentile {1000 * quantiles(timings, n=20)[-1]:.0f} ms"


def run_script(python, name, *arguments):
    return json.loads(subprocess.run([python, HERE / name, *arguments], check=True, stdout=subprocess.PIPE).stdout)


def time_library(warm_up, text):
    analyzer = Analyzer()
    analyzer.analyze(warm_up)
    cold = seconds(analyzer.analyze, text)
    rng = random.Random(0)
    timings = {"edit": [], "rewrite": []}
    for _ in range(EDITS):
        offset = rng.randrange(len(text))
        text = f"{text[:offset]}とても{text[offset:]}"
        timings["edit"].append(seconds(analyzer.analyze, text))
        timings["rewrite"].append(seconds(analyzer.rewrite, text, offset, "passive"))
    timings["reorder"] = [seconds(analyzer.reorder, text, rng.randrange(len(text))) for _ in range(EDITS // 5)]
    return cold, timings


def time_process(command, folder=None):
    return median(seconds(subprocess.run, command, cwd=folder, stdout=subprocess.DEVNULL) for _ in range(REPEATS))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("prose", type=Path, help="a prose set; see docs/training.md")
    parser.add_argument("--ginza", required=True, help="a Python that has ja-ginza")
    parser.add_argument(
        "--textlint", type=Path, help="a folder with textlint and preset-ja-technical-writing installed"
    )
    options = parser.parse_args()
    with gzip.open(options.prose, "rt", encoding="utf-8") as lines:
        documents = sorted(map(json.loads, lines), key=lambda document: document["split"] != "test")
    prose = "\n".join(paragraph for document in documents for section in document["sections"] for paragraph in section)
    cores = os.sched_getaffinity(0)

    with TemporaryDirectory() as folder:
        warm_up, path = Path(folder, "warm-up.txt"), Path(folder, "text.txt")
        warm_up.write_text(prose[-2_000:], "utf-8")
        for size in SIZES:
            path.write_text(prose[:size], "utf-8")
            os.sched_setaffinity(0, {min(cores)})
            ginza = run_script(options.ginza, "ginza_parse.py", warm_up, path)
            cold, timings = time_library(prose[-2_000:], prose[:size])
            print(f"{size:,} characters")
            print(f"  GiNZA          {size / ginza['seconds']:,.0f} characters/s, {ginza['megabytes']:.0f} MB")
            print(f"  cold analysis  {size / cold:,.0f} characters/s, {ginza['seconds'] / cold:.1f} times GiNZA")
            for name, times in timings.items():
                print(f"  {name:14} {milliseconds(times)}")
            worth = quantiles(timings["edit"], n=20)[-1] * size / ginza["seconds"]
            print(f"                 the 95th percentile edit costs what GiNZA takes on {worth:.0f} characters")
            if size < SIZES[-1]:
                print(f"  writeaid check {time_process([sys.executable, '-m', 'writeaid', 'check', path]):.2f} s")
            if size < SIZES[-1] and options.textlint:
                command = ["node_modules/.bin/textlint", "--preset", "ja-technical-writing", path]
                print(f"  textlint       {time_process(command, options.textlint):.2f} s")
            os.sched_setaffinity(0, cores)
            for name, value in run_script(sys.executable, "editor_latency.py", path).items():
                print(f"  editor: {name} {value:.1f}", flush=True)


if __name__ == "__main__":
    main()
