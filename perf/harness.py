"""What every comparison shares: timing whole processes side by side, and one line for each result."""
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHARTLAYERS = ROOT / "chartlayers"
REFERENCE = ROOT / "perf" / "reference"
PYTHON = sys.executable

# Neither side may call home, and an OpenBLAS pinned to old kernels would flatter us.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")} | {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "ORT_DISABLE_TELEMETRY": "1",
}
SMALL_HEAP = {"CHARTLAYERS_JAVA_OPTIONS": "-Xmx1g"}


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float
    peak_mib: float  # of the largest process
    stdout: str


def timed(*command, stdin="", env=None, cwd=None) -> Timing:
    """Runs a command to its end, and stops the benchmark if it fails."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        given.write(stdin)
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(words, stdin=given, stdout=out, stderr=err, cwd=cwd, env=ENVIRONMENT | (env or {}))
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(words)} exited {process.returncode}:\n{err.read()[-3000:]}")
        peak = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        return Timing(seconds, usage.ru_utime + usage.ru_stime, peak, out.read())


def timed_in_heap(mib: int, *arguments) -> tuple[Timing, str]:
    """Runs a command of ours in a heap of this size, and says how much of that it held."""
    with tempfile.NamedTemporaryFile("r") as log:
        timing = timed(CHARTLAYERS, *arguments, env={"CHARTLAYERS_JAVA_OPTIONS": f"-Xmx{mib}m -Xlog:gc:file={log.name}::filecount=0"})
        held = max(map(int, re.findall(r"Pause Full.*->(\d+)M", log.read())), default=None)
    return timing, f"a heap of {mib:,} MiB, " + (f"at most {held:,} of it held after a full collection" if held else "never collected in full")


def tables_mib(folder: Path) -> int:
    """The size of a benchmark's tables and its runs'."""
    return sum(file.stat().st_size for pattern in ("*.arrow", "runs/*/*.arrow") for file in folder.glob(pattern)) >> 20


def median(timings) -> Timing:
    """The run of median time."""
    timings = list(timings)
    middle = statistics.median_low(timing.seconds for timing in timings)
    return next(timing for timing in timings if timing.seconds == middle)


def build() -> None:
    """Builds first, so that no timing includes Maven."""
    timed(CHARTLAYERS, "--version")


def scratch() -> tempfile.TemporaryDirectory:
    return tempfile.TemporaryDirectory(prefix="chartlayers-perf-")


def require(same: bool, difference: str) -> None:
    """A ratio counts only if both sides gave the same results."""
    if not same:
        sys.exit(f"results differ: {difference}")


def compare(work: str, ours: Timing, peer: Timing, peer_name: str, our_units=1, peer_units=1) -> None:
    """Prints the ratio of the times, for each unit of work where the two sides did different amounts."""
    ratio = (peer.seconds / peer_units) / (ours.seconds / our_units)
    print(f"{work}: {ratio:.1f}x {peer_name}  (ours {_cost(ours)}; {peer_name} {_cost(peer)})", flush=True)


def show(work: str, ours: Timing) -> None:
    """Prints a time that has no peer."""
    print(f"{work}: {_cost(ours)}", flush=True)


def _cost(timing: Timing) -> str:
    return f"{timing.seconds:.2f} s, {timing.cpu_seconds:.1f} CPU s, {timing.peak_mib:.0f} MiB"
