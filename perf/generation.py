"""Generating a benchmark in a 1 GiB heap, against drawing as many charts and edits with Matplotlib, per PNG written."""
import argparse
import json
from pathlib import Path

from harness import CHARTLAYERS, PYTHON, REFERENCE, SMALL_HEAP, build, compare, require, scratch, timed

SHEETS_COUNTED = 4


def pictures(chart: Path) -> int:
    """A chart's PNG files. The baseline has one sheet for each layer, so no more than four of ours count."""
    names = [file.name for file in chart.rglob("*.png")]
    sheets = sum(name[0].isdigit() for name in names)
    return len(names) - sheets + min(sheets, SHEETS_COUNTED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--charts-per-paradigm", type=int, default=40, help="200 is the paper's scale")
    parser.add_argument("--baseline-charts", type=int, default=140, help="its time grows in proportion to this")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    build()
    with scratch() as folder:
        bench, baseline = Path(folder) / "bench", Path(folder) / "baseline"
        ours = timed(
            CHARTLAYERS, "generate", bench, "--charts-per-paradigm", args.charts_per_paradigm, "--seed", args.seed,
            env=SMALL_HEAP)
        counts = json.loads((bench / "manifest.json").read_bytes())["counts"]
        written = sum(map(pictures, (bench / "charts").iterdir()))
        edits = round(counts["edits"] / counts["charts"])
        peer = timed(PYTHON, REFERENCE / "layered_charts.py", baseline, "--charts", args.baseline_charts, "--edits", edits)
        drawn = len(list(baseline.glob("*.png")))
        require(drawn == args.baseline_charts * (1 + SHEETS_COUNTED + edits), f"the baseline wrote {drawn} PNGs")
        work = f"generate {counts['charts']:,} charts, {counts['edits']:,} edits, {written:,} PNGs (baseline: {drawn:,})"
        compare(work, ours, peer, "Matplotlib", our_units=written, peer_units=drawn)


if __name__ == "__main__":
    main()
