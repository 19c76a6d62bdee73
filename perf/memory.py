"""Follows resident memory through long runs. The heap is fixed and touched at the start, so any growth is native."""
import argparse
import subprocess
import sys
import time
from pathlib import Path

from harness import CHARTLAYERS, ENVIRONMENT, build, scratch, timed

FIXED_HEAP = {"CHARTLAYERS_JAVA_OPTIONS": "-Xms512m -Xmx512m -XX:+AlwaysPreTouch"}
REOPENING = """
for (int i = 0; i < 3000; i++) {
    var bench = benchmark("bench");
    bench.all().edits().size();
    bench.runs().size();
}
"""


def follow(work: str, folder: Path, *words) -> None:
    """Prints the greatest resident size in each fifth of the run."""
    command = [str(word) for word in (CHARTLAYERS, *words)]
    quiet = dict(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    start, sizes = time.perf_counter(), []
    with subprocess.Popen(command, cwd=folder, env=ENVIRONMENT | FIXED_HEAP, **quiet) as process:
        while process.poll() is None:
            sizes.append(int(subprocess.run(["ps", "-o", "rss=", "-p", str(process.pid)], capture_output=True).stdout or 0))
            time.sleep(0.25)
    if process.returncode:
        sys.exit(f"{' '.join(command)} exited {process.returncode}")
    fifths = [max(sizes[part * len(sizes) // 5:(part + 1) * len(sizes) // 5]) >> 10 for part in range(5)]
    print(f"{work}: {', '.join(map(str, fifths))} MiB over {time.perf_counter() - start:.0f} s", flush=True)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--model", default="HuggingFaceTB/SmolVLM-256M-Instruct", help="a name on the hub, or a folder")
model = [f"--model=onnx:{parser.parse_args().model}", "--set=longest-edge=512"]

build()
with scratch() as name:
    folder = Path(name)
    timed(CHARTLAYERS, "generate", "bench", "--charts-per-paradigm", 100, "--split", "test", cwd=folder)
    timed(CHARTLAYERS, "run", "bench", *model, "--text-only", "--limit=3", cwd=folder)  # Downloads and exports it.
    follow("OpenCV and Tesseract, scoring the edits of 140 charts", folder, "edit", "bench", "--editor", "perfect")
    follow("ONNX Runtime, asking 200 questions", folder, "run", "bench", *model, "--limit=200")
    (folder / "reopen.jsh").write_text(REOPENING)
    follow("Arrow, opening those tables 3,000 times", folder, "script", "reopen.jsh")
