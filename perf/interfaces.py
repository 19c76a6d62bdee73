"""The REPL and the Jupyter kernel as a user drives them: code goes in, and the clock stops when its value is displayed."""
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from jupyter_client.manager import start_new_kernel

from harness import CHARTLAYERS, ENVIRONMENT, SMALL_HEAP, timed


def environment(folder: Path) -> dict:
    """Without a terminal, the REPL saves each picture in the temporary folder."""
    return ENVIRONMENT | {name: f"{options} -Djava.io.tmpdir={folder}" for name, options in SMALL_HEAP.items()}


def stopwatch(evaluate):
    def seconds(code: str) -> float:
        start = time.perf_counter()
        evaluate(code)
        return time.perf_counter() - start

    return seconds


@contextmanager
def repl(folder: Path):
    """Gives a function from a line of code to its seconds."""
    with tempfile.TemporaryFile("w+") as errors:
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, text=True)
        with subprocess.Popen([CHARTLAYERS], cwd=folder, env=environment(folder), **pipes) as process:
            def evaluate(code: str) -> None:
                print(code, '"<end>"', sep="\n", file=process.stdin, flush=True)
                while process.stdout.readline() not in ("<end>\n", ""):
                    pass

            yield stopwatch(evaluate)
        if process.returncode:
            errors.seek(0)
            sys.exit(f"the REPL exited {process.returncode}:\n{errors.read()[-3000:]}")


@contextmanager
def kernel(folder: Path):
    """The same for a cell."""
    timed(CHARTLAYERS, "kernel", "install", "--prefix", folder)
    os.environ["JUPYTER_PATH"] = str(folder / "share" / "jupyter")
    manager, client = start_new_kernel(kernel_name="chartlayers", cwd=folder, env=environment(folder))

    def evaluate(code: str) -> None:
        reply = client.execute_interactive(code, timeout=900, output_hook=lambda message: None)["content"]
        if reply["status"] != "ok":
            sys.exit(f"{code} failed in the kernel: {reply}")

    try:
        yield stopwatch(evaluate)
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
