#!/usr/bin/env python3
"""Times `chartlayers score` beside NumPy and scikit-image, on Matplotlib charts with noisy predictions.

Every item has a reference and a prediction of its own, and ten share an input.
"""
import argparse
import csv
import io
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from harness import CHARTLAYERS, PYTHON, REFERENCE, SMALL_HEAP, build, compare, median, require, scratch, timed

EDITS_PER_CHART = 10
BOUND = 0.01
# The size of the predictions, and the share of the items to score at it.
WORK = {(1024, 768): 1, (1184, 880): 1 / 2, (4096, 3072): 1 / 16}


def predict(item: int, folder: Path, size: tuple[int, int]) -> str:
    chart, edit = divmod(item, EDITS_PER_CHART)
    reference, prediction = f"{chart}.edit{edit}.png", f"{item}-{size[0]}.png"
    pixels = np.asarray(Image.open(folder / reference).convert("RGB").resize(size, Image.Resampling.BICUBIC))
    noise = np.random.default_rng(item).standard_normal(pixels.shape, np.float32) * (1 + item % 4)
    Image.fromarray((pixels + noise).round().clip(0, 255).astype(np.uint8)).save(folder / prediction)
    return f"{item},{chart}.png,{reference},{prediction}\n"


def manifest(folder: Path, size: tuple[int, int], items: int) -> Path:
    with ProcessPoolExecutor() as pool:
        rows = pool.map(partial(predict, folder=folder, size=size), range(items))
    file = folder / f"{size[0]}.csv"
    file.write_text("id,input,reference,prediction\n" + "".join(rows))
    return file


def scores(text: str) -> np.ndarray:
    return np.array(list(csv.reader(io.StringIO(text)))[1:], dtype=float)


def check(ours: np.ndarray, peer: np.ndarray, rows: Path) -> None:
    """NumPy's float32 cube root differs between processors, which can move a colour across a tolerance: see docs/scoring.md."""
    apart = np.flatnonzero(np.abs(ours - peer).max(axis=1) > BOUND)
    if apart.size:
        header, *lines = rows.read_text().splitlines(keepends=True)
        again = rows.with_name("apart.csv")
        again.write_text(header + "".join(lines[item] for item in apart))
        gap = np.abs(ours[apart] - scores(timed(PYTHON, REFERENCE / "score_edits_portably.py", again).stdout)).max()
        require(gap <= BOUND, f"a score is {gap:.4f} points off")
        print(f"{apart.size} of {len(ours)} items are up to {np.abs(ours - peer).max():.3f} points off, "
              f"and {gap:.6f} once NumPy's powers are rounded correctly")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=320)
    items = parser.parse_args().items
    build()
    with scratch() as name:
        folder = Path(name)
        charts = -(-items // EDITS_PER_CHART)
        timed(PYTHON, REFERENCE / "layered_charts.py", folder, "--charts", charts, "--edits", EDITS_PER_CHART)
        for (width, height), share in WORK.items():
            count = max(1, round(items * share))
            rows = manifest(folder, (width, height), count)
            ours = median(timed(CHARTLAYERS, "score", rows, env=SMALL_HEAP) for _ in range(3))
            peer = timed(PYTHON, REFERENCE / "score_edits.py", rows)
            check(scores(ours.stdout), scores(peer.stdout), rows)
            compare(f"Score {count} noisy {width}x{height} predictions", ours, peer, "scikit-image")


if __name__ == "__main__":
    main()
