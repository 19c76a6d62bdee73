"""Works at the paper's scale and at ten times it. Generating takes over half an hour on two cores."""
import argparse
import json
import re
import shutil
import threading
import time
from pathlib import Path

from PIL import Image

from harness import CHARTLAYERS, PYTHON, REFERENCE, SMALL_HEAP, build, scratch, show, timed

SETTLED_SECONDS = 60
PAPERS_TEST_EDITS = 4614


def prune(charts: Path, finished: threading.Event) -> None:
    """The larger benchmark would fill 100 GB, so a chart's folder is deleted once it has been left alone for a while."""
    while not finished.wait(SETTLED_SECONDS / 2):
        for chart in charts.glob("[!.]*"):
            if time.time() - chart.stat().st_mtime > SETTLED_SECONDS:
                shutil.rmtree(chart)


def generate(folder: Path) -> None:
    """First in a 1 GiB heap, then with only the tables' growth added to it."""
    heap = 1024
    for charts_per_paradigm in 200, 2000:
        bench, log, finished = folder / str(charts_per_paradigm), folder / "gc.log", threading.Event()
        pruner = threading.Thread(target=prune, args=(bench / "charts", finished), daemon=True)
        pruner.start()
        options = {"CHARTLAYERS_JAVA_OPTIONS": f"-Xmx{heap}m -Xlog:gc:file={log}"}
        ours = timed(CHARTLAYERS, "generate", bench, "--charts-per-paradigm", charts_per_paradigm, env=options)
        finished.set()
        pruner.join()
        counts = json.loads((bench / "manifest.json").read_bytes())["counts"]
        show(f"generate {counts['charts']:,} charts, {counts['questions']:,} questions and {counts['edits']:,} edits", ours)
        live = max(map(int, re.findall(r"Pause Full.*->(\d+)M", log.read_text())), default=0)
        tables = sum(file.stat().st_size for file in bench.glob("*.arrow")) >> 20
        print(f"  at most {live} of {heap} MiB of heap after a full collection; the tables take {tables} MiB", flush=True)
        heap += 9 * tables
        shutil.rmtree(bench)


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
    works = {"score": score, "generate": generate}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=works)
    only = parser.parse_args().only
    build()
    for name in [only] if only else works:
        with scratch() as folder:
            works[name](Path(folder))


if __name__ == "__main__":
    main()
