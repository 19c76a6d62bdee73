#!/usr/bin/env python3
"""Times `report` on twenty runs at a tenth of the paper's scale, at that scale, and at ten times it.

The tables are a small generated benchmark's, repeated under new chart names; the results are random, and have the
columns that real models fill.
The floor is reading the same Arrow files with pyarrow.
"""
import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.feather as feather

import harness

CHARTS_PER_PARADIGM = 2
MODELS, EDITORS = 7, 6  # Each model has a text-only control too.
FIXED_HEAP_MIB, HEAP_PER_TABLE = 256, 3
NAMING_A_CHART = "id", "chart", "twins", "matched", "image", "input", "reference", "order_decoy", "binding_decoy"
READ_ALL = "import sys, pathlib, pyarrow.feather as f; [f.read_table(p) for p in pathlib.Path(sys.argv[1]).rglob('*.arrow')]"


def write(table: pa.Table, file: Path) -> None:
    feather.write_feather(table, file, compression="uncompressed")


def repeated(table: pa.Table, copies: int) -> pa.Table:
    def renamed(copy: int) -> pa.Table:
        result = table
        for index, name in enumerate(table.column_names):
            if name in NAMING_A_CHART:
                column = pc.replace_substring_regex(table[name], r"-\d{4}", rf"\0-{copy}", max_replacements=1)
                result = result.set_column(index, name, column)
        return result

    return pa.concat_tables(renamed(copy) for copy in range(copies))


def store(folder: Path, name: str, kind: str, model: str, settings: dict, tags: dict, columns: dict) -> None:
    run = folder / "runs" / name
    run.mkdir(parents=True)
    count = len(columns["id"])
    write(pa.table(columns | {"status": ["ok"] * count}), run / "results.arrow")
    fingerprint = json.loads((folder / "manifest.json").read_text())["fingerprint"]
    (run / "run.json").write_text(json.dumps(dict(
        format=1, kind=kind, spec=model, model={"name": model}, settings=settings, benchmark=fingerprint, items=count, tags=tags)))


def repeat(small: Path, folder: Path, copies: int) -> tuple[pa.Table, pa.Table]:
    """Writes a benchmark that has each chart many times, and gives its questions and edits."""
    shutil.copytree(small, folder)
    for chart in list((folder / "charts").iterdir()):
        for copy in range(copies):
            chart.with_name(f"{chart.name}-{copy}").symlink_to(chart.name)
    questions, edits = (repeated(feather.read_table(small / f"{name}.arrow"), copies) for name in ("questions", "edits"))
    write(questions, folder / "questions.arrow")
    write(edits, folder / "edits.arrow")
    return questions, edits


def enlarged(small: Path, folder: Path, copies: int) -> str:
    random = np.random.default_rng(0)
    questions, edits = repeat(small, folder, copies)
    answer, choices = questions["answer"].to_numpy(), pc.list_value_length(questions["choices"]).to_numpy()
    for number in range(MODELS):
        for condition, skill in (("image", 0.3 + number / 15), ("text-only", 0.1)):
            choice = np.where(random.random(len(answer)) < skill, answer, random.integers(0, choices)).astype(np.int32)
            store(folder, f"model-{number}-{condition}", "questions", f"model-{number}", {"condition": condition},
                  {"step": str(1000 * number)},
                  dict(id=questions["id"], question=questions["id"], response=["ABCD"[one] for one in choice], choice=choice,
                       correct=choice == answer, rotation=np.zeros_like(choice), cut_off=np.zeros(len(choice), bool),
                       seconds=random.random(len(choice)), prompt_tokens=random.integers(480, 560, len(choice), np.int32),
                       reply_tokens=np.ones_like(choice), logprobs=[-random.exponential(2, count) for count in choices]))
    for number in range(EDITORS):
        scores = {name: random.uniform(0, 20 + 10 * number, len(edits))
                  for name in ("miou", "edit_accuracy", "preservation_accuracy", "ssim", "ssim_no_edit", "seconds")}
        size = {"width": np.full(len(edits), 1184, np.int32), "height": np.full(len(edits), 880, np.int32)}
        outcomes = {name: random.choice(["kept", "broken", "not made"], len(edits)) for name in ("order", "binding")}
        store(folder, f"editor-{number}", "edits", f"editor-{number}", {}, {},
              dict(id=edits["id"], prediction=edits["reference"], **scores, **outcomes, **size))
    return f"{len(questions):,} questions and {len(edits):,} edits"


def main() -> None:
    harness.build()
    with harness.scratch() as scratch:
        small = Path(scratch, "small")
        harness.timed(harness.CHARTLAYERS, "generate", small, "--charts-per-paradigm", CHARTS_PER_PARADIGM)
        for charts in map(int, sys.argv[1:] or (20, 200, 2000)):
            folder = Path(scratch, str(charts))
            size = enlarged(small, folder, charts // CHARTS_PER_PARADIGM)
            ours = harness.InHeap(FIXED_HEAP_MIB + HEAP_PER_TABLE * harness.tables_mib(folder), "report", folder)
            ours.ended(wait=True)
            megabytes = (folder / "report.html").stat().st_size / 1e6
            ours.show(f"report ({megabytes:.1f} MB), 20 runs on {size}", folder)
            harness.show("  reading the same files with pyarrow", harness.timed(harness.PYTHON, "-c", READ_ALL, folder))


if __name__ == "__main__":
    main()
