"""From launch to the first value, beside the JDK's own jshell with nothing preloaded."""
import os
import re
from pathlib import Path

from harness import CHARTLAYERS, build, compare, median, require, scratch, timed

ROUNDS = 7
JSHELL = Path(os.environ["JAVA_HOME"], "bin", "jshell") if os.environ.get("JAVA_HOME") else "jshell"
CHART = 'chart("Ships").x("Quarter", "Q1", "Q2", "Q3", "Q4").add(bars("Cargo", 32, 41, 38, 50))\n'


def main() -> None:
    build()
    with scratch() as folder:
        temporary = {"CHARTLAYERS_JAVA_OPTIONS": f"-Djava.io.tmpdir={folder}"}
        rounds = [
            (
                timed(JSHELL, stdin="1+1\n"),
                timed(CHARTLAYERS, stdin="1+1\n"),
                timed(CHARTLAYERS, stdin=CHART, env=temporary),
            )
            for _ in range(ROUNDS)
        ]
        peer, value, chart = map(median, zip(*rounds))
        require("$1 ==> 2" in peer.stdout and value.stdout.strip() == "2", f"{peer.stdout!r} and {value.stdout!r}")
        saved = re.search("saved as (.*)", chart.stdout)
        require(bool(saved) and Path(saved[1]).read_bytes()[1:4] == b"PNG", f"no chart in {chart.stdout!r}")
    compare("REPL, launch to the first value", value, peer, "jshell")
    compare("REPL, launch to the first chart", chart, peer, "jshell's first value")


if __name__ == "__main__":
    main()
