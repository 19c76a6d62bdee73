"""Works at the paper's scale and at ten times it. On two cores, generate takes over half an hour and edit 12 minutes."""
import argparse
import json
import shutil
import threading
import time
from pathlib import Path

from PIL import Image

import report
from harness import CHARTLAYERS, PYTHON, REFERENCE, SMALL_HEAP, InHeap, build, scratch, show, tables_mib, timed

SETTLED_SECONDS = 60
TURN_SECONDS = 2
PAPERS_CHARTS = 200
PAPERS_TEST_EDITS = 4614
HEAP_MIB = 1024


def in_turns(tables: int, small: list, large: list) -> tuple[InHeap, InHeap]:
    """Runs two commands turn about, since a shared machine's pace drifts by more than the margin to be measured.

    The larger has turns ten times as long, and a heap that adds only the growth of the smaller's tables.
    """
    turns = {}
    try:
        for heap_mib, arguments, seconds in (HEAP_MIB, small, TURN_SECONDS), (HEAP_MIB + 9 * tables, large, 10 * TURN_SECONDS):
            process = InHeap(heap_mib, *arguments)
            process.pause()
            turns[process] = seconds
        while waiting := [process for process in turns if not process.timing]:
            for process in waiting:
                process.resume()
                while not process.ended():
                    if time.perf_counter() - process.resumed > turns[process]:
                        process.pause()
                        break
                    time.sleep(0.02)
    finally:
        for process in turns:
            process.child.kill()
    first, second = turns
    print(f"{small[0]}: ten times the work takes {second.timing.seconds / first.timing.seconds:.2f} times as long")
    return first, second


def prune(folder: Path, finished: threading.Event) -> None:
    """The larger benchmark would fill 100 GB, so a chart's folder is deleted once it has been left alone for a while."""
    while not finished.wait(SETTLED_SECONDS / 2):
        for chart in folder.glob("*/charts/[!.]*"):
            if time.time() - chart.stat().st_mtime > SETTLED_SECONDS:
                shutil.rmtree(chart)


def generate(folder: Path) -> None:
    timed(CHARTLAYERS, "generate", folder / "tenth", "--charts-per-paradigm", PAPERS_CHARTS // 10)
    benches = {folder / str(charts): charts for charts in (PAPERS_CHARTS, 10 * PAPERS_CHARTS)}
    finished = threading.Event()
    pruner = threading.Thread(target=prune, args=(folder, finished), daemon=True)
    pruner.start()
    commands = (["generate", bench, "--charts-per-paradigm", charts] for bench, charts in benches.items())
    processes = in_turns(10 * tables_mib(folder / "tenth"), *commands)
    finished.set()
    pruner.join()
    for process, bench in zip(processes, benches):
        counts = json.loads((bench / "manifest.json").read_bytes())["counts"]
        process.show(f"generate {counts['charts']:,} charts, {counts['questions']:,} questions and {counts['edits']:,} edits", bench)


def edit(folder: Path) -> None:
    """Scores the test split's edits with OCR and decoys, on ten charts of each paradigm repeated under new names."""
    timed(CHARTLAYERS, "generate", folder / "ten", "--charts-per-paradigm", 10)
    benches = folder / "paper", folder / "tenfold"
    for bench, charts in zip(benches, (PAPERS_CHARTS, 10 * PAPERS_CHARTS)):
        report.repeat(folder / "ten", bench, charts // 10)
    processes = in_turns(tables_mib(benches[0]), *(["edit", bench, "--editor", "no-edit"] for bench in benches))
    for process, bench in zip(processes, benches):
        items = json.loads(next(bench.glob("runs/*/run.json")).read_bytes())["items"]
        process.show(f"edit and score {items:,} edits", bench)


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
