"""Generates at the paper's scale in a 1 GiB heap, then ten times that with only the tables' growth added to the heap.

It takes over half an hour on two cores. The larger would fill 100 GB, so in both a chart's folder is deleted once it has
been left alone for a while.
"""
import json
import re
import shutil
import threading
import time
from pathlib import Path

from harness import CHARTLAYERS, build, scratch, show, timed

SETTLED_SECONDS = 60


def prune(charts: Path, finished: threading.Event) -> None:
    while not finished.wait(SETTLED_SECONDS / 2):
        for chart in charts.glob("[!.]*"):
            if time.time() - chart.stat().st_mtime > SETTLED_SECONDS:
                shutil.rmtree(chart)


build()
heap = 1024
for charts_per_paradigm in 200, 2000:
    with scratch() as folder:
        bench, log, finished = Path(folder, "bench"), Path(folder, "gc.log"), threading.Event()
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
