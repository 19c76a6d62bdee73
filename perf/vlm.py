"""A local vision-language model against transformers, on the named questions of a small benchmark's test split."""
import argparse
import json
from pathlib import Path

import pyarrow.feather as feather

from harness import CHARTLAYERS, PYTHON, REFERENCE, SMALL_HEAP, build, compare, require, scratch, timed

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--model", default="HuggingFaceTB/SmolVLM-256M-Instruct", help="a name on the hub, or a folder")
parser.add_argument("--paradigm", action="append", default=[], help="asks about its chart alone; all 14 take 13 minutes on two cores")
parser.add_argument("--limit", type=int, help="asks a sample, which leaves fewer questions to share each chart")
parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="such as longest-edge=1024")
arguments = parser.parse_args()

build()
with scratch() as folder:
    benchmark = Path(folder) / "bench"
    paradigms = [f"--paradigm={name}" for name in arguments.paradigm]
    timed(CHARTLAYERS, "generate", benchmark, "--charts-per-paradigm=10", "--split=test", "--no-edits", *paradigms)
    run = [CHARTLAYERS, "run", benchmark, f"--model=onnx:{arguments.model}", "--style=named"]
    run += [f"--set={setting}" for setting in arguments.set]
    # Downloading and exporting happen once for a model, not once for a run.
    timed(*run, "--name=first-use", "--text-only", "--limit=3")

    ours = timed(*run, "--name=timed", *([f"--limit={arguments.limit}"] if arguments.limit else []), env=SMALL_HEAP)
    peer = timed(PYTHON, REFERENCE / "ask_transformers.py", benchmark, "timed", arguments.model)

    results = {row["id"]: row for row in feather.read_table(benchmark / "runs/timed/results.arrow").to_pylist()}
    expected = [json.loads(line) for line in peer.stdout.splitlines()]
    require(len(expected) == len(results) > 0, f"{len(results)} replies against {len(expected)}")
    for theirs in expected:
        mine = {column: results[theirs["id"]][column] for column in theirs}
        require(mine == theirs, f"{mine} against {theirs}")
    questions = feather.read_table(benchmark / "questions.arrow").to_pylist()
    images = {row["image"] for row in questions if row["id"] in results}
    compare(f"Ask {len(results)} questions about {len(images)} images", ours, peer, "transformers")
