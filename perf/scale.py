"""Works at the paper's scale and at ten times it. On two cores, generate takes 35 minutes and edit 12."""
import argparse
import json
import shutil
import threading
import time
from pathlib import Path

import numpy as np
from PIL import Image

import report
from harness import CHARTLAYERS, PYTHON, REFERENCE, SMALL_HEAP, Timing, build, scratch, show, tables_mib, timed, timed_in_heap

SETTLED_SECONDS = 60
PAPERS_CHARTS = 200
PAPERS_TEST_EDITS = 4614
HEAP_MIB = 1024


def prune(charts: Path, settled_seconds: float) -> list[float]:
    """Deletes the charts that have been left alone for so long, and gives the times at which they were made."""
    made = []
    for chart in charts.glob("[!.]*"):
        if time.time() - (written := chart.stat().st_mtime) > settled_seconds:
            shutil.rmtree(chart)
            made.append(written)
    return made


def generated(bench: Path, charts_per_paradigm: int, heap_mib: int) -> tuple[Timing, int]:
    """Gives the time and the tables' size. The larger benchmark would fill 100 GB, so charts are deleted as it goes."""
    made, finished = [], threading.Event()

    def keep_pruning() -> None:
        while not finished.wait(SETTLED_SECONDS / 2):
            made.extend(prune(bench / "charts", SETTLED_SECONDS))

    pruner = threading.Thread(target=keep_pruning, daemon=True)
    pruner.start()
    ours, heap = timed_in_heap(heap_mib, "generate", bench, "--charts-per-paradigm", charts_per_paradigm)
    finished.set()
    pruner.join()
    made += prune(bench / "charts", 0)
    counts, tables = json.loads((bench / "manifest.json").read_bytes())["counts"], tables_mib(bench)
    show(f"generate {counts['charts']:,} charts, {counts['questions']:,} questions and {counts['edits']:,} edits", ours)
    tenths = np.diff(np.quantile(made, np.linspace(0, 1, 11)))
    print(f"  {tables} MiB of tables in {heap}\n  seconds for each tenth of the charts:", *tenths.round(1), flush=True)
    shutil.rmtree(bench)
    return ours, tables


def generate(folder: Path) -> None:
    """A machine's pace drifts over half an hour, so the paper's scale is timed both before and after."""
    before, tables = generated(folder / "bench", PAPERS_CHARTS, HEAP_MIB)
    large, _ = generated(folder / "bench", 10 * PAPERS_CHARTS, HEAP_MIB + 9 * tables)
    after, _ = generated(folder / "bench", PAPERS_CHARTS, HEAP_MIB)
    print(f"ten times the charts take {2 * large.seconds / (before.seconds + after.seconds):.1f} times as long")


def edit(folder: Path) -> None:
    """Scores the test split's edits with OCR and decoys, on ten charts of each paradigm repeated under new names."""
    timed(CHARTLAYERS, "generate", folder / "small", "--charts-per-paradigm", 10)
    heap_mib = HEAP_MIB
    for charts in PAPERS_CHARTS, 10 * PAPERS_CHARTS:
        bench = folder / str(charts)
        _, edits = report.repeat(folder / "small", bench, charts // 10)
        ours, heap = timed_in_heap(heap_mib, "edit", bench, "--editor", "no-edit")
        show(f"edit and score {edits['split'].to_pylist().count('test'):,} of {len(edits):,} edits", ours)
        print(f"  {tables_mib(bench)} MiB of tables in {heap}", flush=True)
        heap_mib += 9 * tables_mib(bench)


def score(folder: Path) -> None:
    """In a 1 GiB heap, on images so small that any cost of having many rows would show."""
    timed(PYTHON, REFERENCE / "layered_charts.py", folder, "--charts", 10, "--edits", 10)
    for file in folder.glob("*.png"):
        Image.open(file).reduce(4).save(file)
    for rows in PAPERS_TEST_EDITS, 10 * PAPERS_TEST_EDITS:
        lines = (f"{row},{row // 10 % 10}.png,{row // 10 % 10}.edit{row % 10}.png,{row // 10 % 10}.png\n" for row in range(rows))
        (folder / "rows.csv").write_text("id,input,reference,prediction\n" + "".join(lines))
        show(f"score {rows:,} edits of 256x192", timed(CHARTLAYERS, "score", folder / "rows.csv", env=SMALL_HEAP))


def main() -> None:
    works = {"score": score, "edit": edit, "generate": generate}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=works)
    only = parser.parse_args().only
    build()
    for name in [only] if only else works:
        with scratch() as folder:
            works[name](Path(folder))


if __name__ == "__main__":
    main()
