"""Generating at the paper's scale on two one-core Spark workers, against one process with two threads in a 1 GiB heap.

It needs ./chartlayers build spark, and 10 GB of disk.
"""
import json
import shutil
from pathlib import Path

from harness import CHARTLAYERS, ROOT, SMALL_HEAP, build, require, scratch, show, timed

# Only the command is timed: a cluster is there already.
ON_CLUSTER = 'start=$(date +%s.%N); "$0" generate "$1" --master "$MASTER" >&2 && echo "$start $(date +%s.%N)"'

build()
with scratch() as folder:
    bench = Path(folder, "bench")
    alone = timed(CHARTLAYERS, "generate", bench, "--jobs", 2, env=SMALL_HEAP)
    manifest = json.loads((bench / "manifest.json").read_bytes())
    show(f"generate {manifest['counts']['charts']:,} charts and {manifest['counts']['edits']:,} edits", alone)
    shutil.rmtree(bench)
    start, end = map(float, timed(ROOT / "perf/cluster.sh", "sh", "-c", ON_CLUSTER, CHARTLAYERS, bench).stdout.split())
    require(json.loads((bench / "manifest.json").read_bytes()) == manifest, "the manifests and their fingerprints")
    print(f"The same on Spark: {end - start:.0f} s, {100 * ((end - start) / alone.seconds - 1):+.1f}%")
