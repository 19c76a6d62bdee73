"""What every comparison shares: timing whole processes side by side, and one line for each result."""
import os
import re
import signal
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


class Process:
    """A command that is timed from its start, for as long as it is not paused. Its failure stops the benchmark."""

    def __init__(self, *command, stdin="", env=None, cwd=None):
        self.words = [str(word) for word in command]
        self.out, self.err = tempfile.TemporaryFile("w+"), tempfile.TemporaryFile("w+")
        self.timing, self.seconds = None, 0
        with tempfile.TemporaryFile("w+") as given:
            given.write(stdin)
            given.seek(0)
            self.resumed = time.perf_counter()
            self.child = subprocess.Popen(
                self.words, stdin=given, stdout=self.out, stderr=self.err, cwd=cwd, env=ENVIRONMENT | (env or {}))

    def pause(self) -> None:
        os.kill(self.child.pid, signal.SIGSTOP)
        self.seconds += time.perf_counter() - self.resumed

    def resume(self) -> None:
        self.resumed = time.perf_counter()
        os.kill(self.child.pid, signal.SIGCONT)

    def ended(self, wait=False) -> bool:
        """Sets the timing once it has ended."""
        pid, status, usage = os.wait4(self.child.pid, 0 if wait else os.WNOHANG)
        if not pid:
            return False
        seconds = self.seconds + time.perf_counter() - self.resumed
        self.child.returncode = os.waitstatus_to_exitcode(status)
        with self.out, self.err:
            self.out.seek(0)
            self.err.seek(0)
            if self.child.returncode:
                sys.exit(f"{' '.join(self.words)} exited {self.child.returncode}:\n{self.err.read()[-3000:]}")
            peak = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
            self.timing = Timing(seconds, usage.ru_utime + usage.ru_stime, peak, self.out.read())
        return True


def timed(*command, **options) -> Timing:
    """Runs a command to its end."""
    process = Process(*command, **options)
    process.ended(wait=True)
    return process.timing


class InHeap(Process):
    """A command of ours in a heap of a given size."""

    def __init__(self, mib: int, *arguments):
        self.mib, self.log = mib, tempfile.NamedTemporaryFile("r")
        options = f"-Xmx{mib}m -Xlog:gc:file={self.log.name}::filecount=0"
        super().__init__(CHARTLAYERS, *arguments, env={"CHARTLAYERS_JAVA_OPTIONS": options})

    def show(self, work: str, benchmark: Path) -> None:
        """Prints its time, and what it held beside the size of the tables."""
        held = [int(mib) for mib in re.findall(r"Pause Full.*->(\d+)M", self.log.read())]
        show(work, self.timing)
        print(f"  {tables_mib(benchmark):,} MiB of tables in a heap of {self.mib:,} MiB, "
              + (f"which held at most {max(held):,} after a full collection" if held else "never collected in full"), flush=True)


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
